//! Which piece is which, in a position that has forgotten.
//!
//! The tables keep a position as four sorted squares, its slots. A tie goes to the lowest piece,
//! so a play being traced must also know who stands in each slot.

use crate::board::Square;
use crate::rules::Piece;

const SLOTS: usize = Piece::COUNT;

/// The piece in each slot, two bits each, with slot 0 lowest.
#[derive(Clone, Copy, Default)]
pub(super) struct Lineup(u8);

/// `[lineup][set of slots]`: the slot of that set which holds the lowest piece.
static LOWEST: [[u8; 1 << SLOTS]; 256] = {
    let mut table = [[0; 1 << SLOTS]; 256];
    let mut cell = 0;
    while cell < 256 << SLOTS {
        let (lineup, set) = (Lineup((cell >> SLOTS) as u8), cell % (1 << SLOTS));
        let (mut slot, mut lowest) = (0, SLOTS);
        while slot < SLOTS {
            if set >> slot & 1 == 1 && lineup.piece(slot).index() < lowest {
                lowest = lineup.piece(slot).index();
                table[lineup.0 as usize][set] = slot as u8;
            }
            slot += 1;
        }
        cell += 1;
    }
    table
};

impl Lineup {
    pub fn new(squares: &[Square; SLOTS]) -> Self {
        let mut pieces = Piece::ALL;
        pieces.sort_by_key(|piece| squares[piece.index()]);
        Self(pieces.iter().rev().fold(0, |bits, piece| bits << 2 | piece.index() as u8))
    }

    #[inline(always)]
    pub const fn piece(self, slot: usize) -> Piece {
        Piece::ALL[(self.0 >> (2 * slot)) as usize % SLOTS]
    }

    /// Of the slots whose bits are set, the one with the lowest piece.
    #[inline(always)]
    pub fn lowest(self, slots: u8) -> usize {
        usize::from(LOWEST[usize::from(self.0)][usize::from(slots) % (1 << SLOTS)]) % SLOTS
    }

    /// Takes the piece out of slot `from`, and puts it back so that it is in slot `to`.
    #[inline(always)]
    pub fn shift(self, from: usize, to: usize) -> Self {
        let below = |slot: usize| (1_u8 << (2 * slot)) - 1;
        let others = self.0 & below(from) | self.0 >> 2 & !below(from);
        let moved = (self.piece(from).index() as u8) << (2 * to);
        Self(others & below(to) | moved | (others & !below(to)) << 2)
    }
}
