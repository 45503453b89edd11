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

/// A piece above two bits of its slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Pick(u8);

impl Pick {
    #[inline(always)]
    pub fn piece(self) -> Piece {
        Piece::from_low_bits(self.0 >> 2)
    }

    #[inline(always)]
    pub fn slot(self) -> usize {
        usize::from(self.0) % SLOTS
    }
}

/// A table of `$entry` for each lineup and each value of four bits.
macro_rules! table {
    (|$lineup:ident, $bits:ident| $entry:expr) => {{
        let mut table = [[0; 16]; 256];
        let mut cell = 0;
        while cell < 256 * 16 {
            let ($lineup, $bits) = (Lineup((cell / 16) as u8), cell % 16);
            table[cell / 16][$bits] = $entry;
            cell += 1;
        }
        table
    }};
}

static LOWEST: [[u8; 16]; 256] = table!(|lineup, slots| {
    let (mut slot, mut lowest) = (0, u8::MAX);
    while slot < SLOTS {
        let pick = (lineup.piece(slot) << 2) + slot as u8;
        if slots >> slot & 1 == 1 && pick < lowest {
            lowest = pick;
        }
        slot += 1;
    }
    lowest
});

static SHIFTED: [[u8; 16]; 256] = table!(|lineup, both| {
    let (from, to) = (both / SLOTS, both % SLOTS);
    let (below_from, below_to) = ((1 << (2 * from)) - 1, (1 << (2 * to)) - 1);
    let others = lineup.0 & below_from | lineup.0 >> 2 & !below_from;
    others & below_to | lineup.piece(from) << (2 * to) | (others & !below_to) << 2
});

impl Lineup {
    pub fn new(squares: &[Square; SLOTS]) -> Self {
        let mut pieces = Piece::ALL;
        pieces.sort_by_key(|piece| squares[piece.index()]);
        Self(pieces.iter().rev().fold(0, |bits, piece| bits << 2 | piece.index() as u8))
    }

    const fn piece(self, slot: usize) -> u8 {
        self.0 >> (2 * slot) & 3
    }

    /// Of the slots whose bits are set, the one with the lowest piece.
    #[inline(always)]
    pub fn lowest(self, slots: u8) -> Pick {
        Pick(LOWEST[usize::from(self.0)][usize::from(slots % 16)])
    }

    /// Takes the piece out of slot `from`, and puts it back so that it is in slot `to`.
    #[inline(always)]
    pub fn shift(self, from: usize, to: usize) -> Self {
        Self(SHIFTED[usize::from(self.0)][from * SLOTS + to])
    }
}
