//! A byte for each halfway position of a band. The compiler turns these loops into vector code.

use super::processor::prefetch;

/// The widest band has 92 positions. This is the next multiple of [`ALIGNMENT`].
pub(super) const WINDOW: usize = 96;

/// A window that begins at a multiple of this lies in two cache lines, and never in three.
pub(super) const ALIGNMENT: usize = 32;

pub(super) type Window = [u8; WINDOW];

/// Bytes that begin at a multiple of [`ALIGNMENT`].
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Aligned<const LENGTH: usize = WINDOW>(pub [u8; LENGTH]);

#[inline(always)]
pub(super) fn prefetch_window(window: &Window) {
    prefetch(&window[0]);
    prefetch(&window[WINDOW - 1]);
}

/// The most by which the total through any place beats the lead.
///
/// A gain that saturates at zero cannot win or tie, since the leader always earns more.
#[inline(always)]
pub(super) fn best_gain(rest: &Window, behind: &Window) -> u8 {
    let mut best = 0;
    for place in 0..WINDOW {
        best = rest[place].saturating_sub(behind[place]).max(best);
    }
    best
}

/// [`best_gain`], and the highest priority among the places that have it.
#[inline(always)]
pub(super) fn best_gain_and_priority(rest: &Window, behind: &Window, priority: &Window) -> [u8; 2] {
    let mut best = 0;
    for place in 0..WINDOW {
        let gain = rest[place].saturating_sub(behind[place]);
        best = (u16::from(gain) << 8 | u16::from(priority[place])).max(best);
    }
    best.to_be_bytes()
}
