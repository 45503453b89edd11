//! What one turn does, and why it may be refused.

use crate::board::Square;
use crate::die::Die;

/// One of the four pieces, numbered 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    /// How many pieces there are.
    pub const COUNT: usize = 4;
    /// Every piece, in order.
    pub const ALL: [Self; Self::COUNT] = [Self(0), Self(1), Self(2), Self(3)];

    /// The piece with this number, if that is 0 to 3.
    pub fn new(number: impl TryInto<usize>) -> Option<Self> {
        Self::ALL.get(number.try_into().ok()?).copied()
    }

    #[inline(always)]
    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        Self(bits % Self::COUNT as u8)
    }

    /// The piece's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Why a piece cannot be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is on the finish.
    Finished,
    /// Its move would end where another piece stands.
    Occupied {
        /// Where the move would end.
        square: Square,
        /// The piece that is there.
        by: Piece,
    },
}

/// All that a rule set remembers about one piece. In the real rules, that is its square.
pub(crate) trait Place: Copy + Eq {
    const START: Self;

    fn square(self) -> Square;

    /// Differs between any two places.
    fn code(self) -> u8;
}

impl Place for Square {
    const START: Self = Square::START;

    fn square(self) -> Square {
        self
    }

    fn code(self) -> u8 {
        self.index() as u8
    }
}

/// The same for two positions if they differ only in which piece is which.
#[inline]
pub(crate) fn position_key<P: Place>(places: &[P; Piece::COUNT]) -> u32 {
    let mut codes = places.map(Place::code);
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (codes[a], codes[b]) = (codes[a].min(codes[b]), codes[a].max(codes[b]));
    }
    u32::from_le_bytes(codes)
}

/// The pieces worth trying: of those in one place, the lowest stands for all.
#[inline]
pub(crate) fn distinct_pieces<P: Place>(places: [P; Piece::COUNT]) -> impl Iterator<Item = Piece> {
    Piece::ALL
        .into_iter()
        .filter(move |piece| !places[..piece.index()].contains(&places[piece.index()]))
}

/// Where a move ends and what it earns.
#[derive(Clone, Copy)]
pub(crate) struct Landing<P> {
    pub place: P,
    pub points: u16,
}

/// The shape of a turn. [`Standard`] fills it in rightly, and each modelled mistake wrongly.
pub(crate) trait Rules {
    type Place: Place;

    /// Where a piece would end on an empty board.
    fn landing(&self, from: Self::Place, die: Die) -> Landing<Self::Place>;

    /// Whether a move may not end on `end` while another piece is on `other`.
    fn blocks(&self, other: Self::Place, end: Self::Place) -> bool;

    /// Whether the square that a piece is leaving counts as occupied.
    #[inline]
    fn mover_blocks_itself(&self) -> bool {
        false
    }

    /// Plays one turn.
    #[inline(always)]
    fn step(
        &self,
        places: &[Self::Place; Piece::COUNT],
        piece: Piece,
        die: Die,
    ) -> Result<Landing<Self::Place>, Refusal> {
        let from = places[piece.index()];
        if from.square() == Square::FINISH {
            return Err(Refusal::Finished);
        }
        let landing = self.landing(from, die);
        let in_the_way = |other: &Piece| {
            (*other != piece || self.mover_blocks_itself())
                && self.blocks(places[other.index()], landing.place)
        };
        match Piece::ALL.into_iter().find(in_the_way) {
            Some(by) => Err(Refusal::Occupied { square: landing.place.square(), by }),
            None => Ok(landing),
        }
    }

    /// What picking a piece leads to, if it may be picked.
    ///
    /// It must be the piece's `landing`, or its own place for no points: the search's ceiling
    /// counts on that.
    #[inline]
    fn outcome(
        &self,
        places: &[Self::Place; Piece::COUNT],
        piece: Piece,
        die: Die,
    ) -> Option<Landing<Self::Place>> {
        self.step(places, piece, die).ok()
    }
}

/// The rules of the puzzle.
pub(crate) struct Standard;

impl Rules for Standard {
    type Place = Square;

    #[inline]
    fn landing(&self, from: Square, die: Die) -> Landing<Square> {
        let place = from.destination(die);
        Landing { place, points: place.points() }
    }

    #[inline]
    fn blocks(&self, other: Square, end: Square) -> bool {
        other == end && end != Square::FINISH
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashMap;

    use super::*;

    #[test]
    fn positions_reachable_after_each_turn() {
        let mut positions = vec![[Square::START; Piece::COUNT]];
        for expected in [5, 23, 85, 261, 719, 1_776, 3_841, 7_322, 12_300, 18_463] {
            let mut next = FxHashMap::default();
            for (squares, die) in positions.iter().flat_map(|p| Die::ALL.map(|die| (p, die))) {
                for piece in Piece::ALL {
                    if let Some(landing) = Standard.outcome(squares, piece, die) {
                        let mut after = *squares;
                        after[piece.index()] = landing.place;
                        next.insert(position_key(&after), after);
                    }
                }
            }
            positions = next.into_values().collect();
            assert_eq!(positions.len(), expected);
        }
    }
}
