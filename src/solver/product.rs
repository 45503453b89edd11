//! All answers of one band at once: a (max, +) product of its two halves.

use arrayvec::ArrayVec;

use super::RUNS;
use super::first_half::{ABSENT, Band};
use super::tables::Tables;
use super::window::WINDOW;

/// The side of the squares of bytes in which a band is transposed.
const TILE: usize = 16;

/// Answers worked on together: few enough to stay in registers.
const STRIP: usize = 14 * TILE;

/// What one halfway position can earn from each run of the last five dice.
type Column = [u8; RUNS.next_multiple_of(STRIP)];

/// Writes a row of answers for each run of the band. It is compiled once for each vector width.
#[inline(always)]
pub(super) fn fill_band(tables: &Tables, band: &Band, rows: Vec<&mut [u16]>) {
    let columns = columns(tables, band);
    for (&run, row) in band.runs.iter().zip(rows) {
        let (lead, behind) = tables.scores(run);
        let reached = behind.iter().copied().zip(&columns);
        let reached: ArrayVec<_, WINDOW> = reached.filter(|way| way.0 != ABSENT).collect();
        for (strip, answers) in row.chunks_mut(STRIP).enumerate() {
            for (answer, gain) in answers.iter_mut().zip(&best_gains(&reached, strip)) {
                *answer = lead + u16::from(*gain);
            }
        }
    }
}

/// By how much the best total beats the lead, for one strip of the runs of the last five dice.
#[inline(always)]
fn best_gains(reached: &[(u8, &Column)], strip: usize) -> [u8; STRIP] {
    let mut gains = [0; STRIP];
    for &(behind, column) in reached {
        for (gain, rest) in gains.iter_mut().zip(&column[strip * STRIP..][..STRIP]) {
            *gain = rest.saturating_sub(behind).max(*gain);
        }
    }
    gains
}

/// Turned on its side, a band lets one vector serve many inputs, and still fits in the cache.
#[inline(always)]
fn columns(tables: &Tables, band: &Band) -> Vec<Column> {
    let mut columns = vec![[0; size_of::<Column>()]; band.width.next_multiple_of(TILE)];
    for first_run in (0..RUNS).step_by(TILE) {
        for (tile, columns) in columns.chunks_exact_mut(TILE).enumerate() {
            let mut square = [[0; TILE]; TILE];
            for (line, run) in square.iter_mut().zip(first_run..RUNS) {
                line.copy_from_slice(&tables.rest(run, band.window_start)[tile * TILE..][..TILE]);
            }
            transpose(&mut square);
            for (column, line) in columns.iter_mut().zip(&square) {
                column[first_run..][..TILE].copy_from_slice(line);
            }
        }
    }
    columns
}

/// A riffle rotates each byte's index by a bit, so four swap its row and column.
#[inline(always)]
fn transpose(square: &mut [[u8; TILE]; TILE]) {
    for _ in 0..TILE.ilog2() {
        let before = *square;
        let (top, bottom) = before.as_flattened().split_at(TILE * TILE / 2);
        let pairs = square.as_flattened_mut().chunks_exact_mut(2);
        for ((pair, &a), &b) in pairs.zip(top).zip(bottom) {
            pair.copy_from_slice(&[a, b]);
        }
    }
}
