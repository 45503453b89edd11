//! Bugs in the search itself, which no rule set describes.

use rustc_hash::FxHashSet;
use yut_dice::{Dice, Die, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    ThreePieces,
    NineDice,
    /// Undoing a move does not mark the piece's old square as occupied again.
    FlagNotRestored,
    /// Undoing a move leaves its end marked as occupied.
    FlagNotCleared,
    /// A square stays marked after its piece has moved on.
    TrailBlocks,
    /// A position is searched once, even if another branch reaches it with a higher score.
    SharedVisitedSet,
    /// The collision test leaves out the last piece to start.
    LastPieceUnseen,
    /// Only the move that earns most right now is tried.
    Greedy,
    /// The first of these pieces, in the order of starting, does not see the second.
    Blind(usize, usize),
    /// This piece is not tried on this turn.
    PieceSkipped(usize, usize),
    /// A `break` after a move from this square keeps the later pieces from being tried.
    StopsAt(Square),
    /// A branch is dropped unless it would win with these points on every turn left.
    LowBound(u16),
    /// A branch is dropped if it is more than these points behind another on the same turn.
    Beam(u16),
}

impl Slip {
    pub const COMMON: [Self; 8] = [
        Self::ThreePieces,
        Self::NineDice,
        Self::FlagNotRestored,
        Self::FlagNotCleared,
        Self::TrailBlocks,
        Self::SharedVisitedSet,
        Self::LastPieceUnseen,
        Self::Greedy,
    ];

    pub fn rarer() -> impl Iterator<Item = Self> {
        let pairs = |count| (0..4).flat_map(move |piece| (0..count).map(move |n| (piece, n)));
        let blind = pairs(4).filter(|(a, b)| a != b).map(|(a, b)| Self::Blind(a, b));
        let skipped = pairs(10).filter(|(piece, turn)| piece <= turn);
        blind
            .chain(skipped.map(|(piece, turn)| Self::PieceSkipped(piece, turn)))
            .chain(Square::all().map(Self::StopsAt))
            .chain((25..40).map(Self::LowBound))
            .chain((10..=80).step_by(10).map(Self::Beam))
    }

    pub fn answer(self, dice: Dice) -> Option<u16> {
        let mut search = Search {
            slip: self,
            dice: &dice[..dice.len() - usize::from(self == Self::NineDice)],
            occupied: [false; Square::COUNT],
            visited: FxHashSet::default(),
            best_by_turn: [None; 11],
        };
        search.extend([Square::START; 4], 0, 0);
        search.best_by_turn[search.dice.len()]
    }
}

/// Backtracking with a flag on each square, as most programs do it, and one slip.
struct Search<'a> {
    slip: Slip,
    dice: &'a [Die],
    occupied: [bool; Square::COUNT],
    visited: FxHashSet<(usize, [Square; 4])>,
    best_by_turn: [Option<u16>; 11],
}

impl Search<'_> {
    fn extend(&mut self, squares: [Square; 4], turn: usize, score: u16) {
        self.best_by_turn[turn] = self.best_by_turn[turn].max(Some(score));
        let Some(&die) = self.dice.get(turn) else { return };
        let is_dropped = match self.slip {
            Slip::SharedVisitedSet => !self.visited.insert((turn, squares)),
            Slip::LowBound(most) => {
                Some(score + most * (10 - turn as u16)) <= self.best_by_turn[10]
            }
            // This bound is sound, and only saves time.
            Slip::StopsAt(_) => Some(score + 40 * (10 - turn as u16)) <= self.best_by_turn[10],
            Slip::Beam(width) => Some(score + width) < self.best_by_turn[turn],
            _ => false,
        };
        if is_dropped {
            return;
        }
        let mut pieces = [0, 1, 2, 3];
        if self.slip == Slip::Greedy {
            pieces.sort_by_key(|&piece| !squares[piece].destination(die).points());
        }
        // For the others, it matters that each waiting piece gets its try.
        let starts_in_order = matches!(
            self.slip,
            Slip::LastPieceUnseen
                | Slip::Blind(..)
                | Slip::PieceSkipped(..)
                | Slip::LowBound(_)
                | Slip::Beam(_)
        );
        for piece in pieces {
            let (from, to) = (squares[piece], squares[piece].destination(die));
            let is_taken = match self.slip {
                _ if starts_in_order && squares[..piece].contains(&Square::START) => continue,
                Slip::ThreePieces if piece == 3 => continue,
                Slip::PieceSkipped(skipped, when) if (skipped, when) == (piece, turn) => continue,
                Slip::LastPieceUnseen => squares[..3].contains(&to),
                Slip::Blind(mover, unseen) => {
                    (0..4).any(|other| (piece, other) != (mover, unseen) && squares[other] == to)
                }
                _ => self.occupied[to.index()],
            };
            if from == Square::FINISH || (to != Square::FINISH && is_taken) {
                continue;
            }
            let mut after = squares;
            after[piece] = to;
            self.occupied[from.index()] = self.slip == Slip::TrailBlocks;
            self.occupied[to.index()] = true;
            self.extend(after, turn + 1, score + to.points());
            self.occupied[to.index()] = self.slip == Slip::FlagNotCleared;
            self.occupied[from.index()] = self.slip != Slip::FlagNotRestored;
            if self.slip == Slip::Greedy || self.slip == Slip::StopsAt(from) {
                break;
            }
        }
    }
}
