//! All answers of one band at once: a (max, +) product of its two halves.

use super::RUNS;
use super::first_half::Band;
use super::processor::prefetch;
use super::tables::Tables;
use super::window::{Aligned, WINDOW};

const CACHE_LINE: usize = 64;

/// The side of the squares of bytes in which a band is transposed.
const TILE: usize = 16;

/// Answers worked on together: few enough to stay in registers.
const STRIP: usize = 14 * TILE;

/// What each halfway position of a window can earn from one strip of the runs of the last five dice.
type Columns = [Aligned<STRIP>; WINDOW];

/// Writes a row of answers for each run of the band. It is compiled once for each vector width.
///
/// It goes strip by strip, not row by row, so that the columns stay in the fastest cache.
#[inline(always)]
pub(super) fn fill_band(tables: &Tables, band: &Band, mut rows: Vec<&mut [u16]>) {
    let runs: Vec<_> = band.runs.iter().map(|&run| tables.scores(run)).collect();
    let mut columns = [Aligned([0; STRIP]); WINDOW];
    for first in (0..RUNS).step_by(STRIP) {
        fill_columns(&mut columns, tables, band, first);
        for (index, (lead, reached)) in runs.iter().enumerate() {
            // The processor cannot foresee writes that hop from row to row.
            if let Some(later) = rows.get(index + 2) {
                for line in (0..STRIP).step_by(CACHE_LINE / size_of::<u16>()) {
                    prefetch(later.as_ptr().wrapping_add(first + line));
                }
            }
            for (answer, gain) in
                rows[index][first..].iter_mut().zip(&best_gains(&columns, reached))
            {
                *answer = lead + u16::from(*gain);
            }
        }
    }
}

/// By how much the best total beats the lead, for each run of the strip.
#[inline(always)]
fn best_gains(columns: &Columns, reached: &[(u8, u8)]) -> [u8; STRIP] {
    let mut gains = [0; STRIP];
    for &(place, behind) in reached {
        for (gain, rest) in gains.iter_mut().zip(&columns[usize::from(place)].0) {
            *gain = rest.saturating_sub(behind).max(*gain);
        }
    }
    gains
}

/// Turned on its side, a band lets one vector serve many inputs.
#[inline(always)]
fn fill_columns(columns: &mut Columns, tables: &Tables, band: &Band, first_run: usize) {
    let columns = &mut columns[..band.width.next_multiple_of(TILE)];
    for offset in (0..STRIP).step_by(TILE) {
        for (tile, columns) in columns.chunks_exact_mut(TILE).enumerate() {
            let mut square = [[0; TILE]; TILE];
            for (line, run) in square.iter_mut().zip(first_run + offset..RUNS) {
                prefetch(&tables.rest((run + 2 * TILE) % RUNS, band.window_start)[tile * TILE]);
                line.copy_from_slice(&tables.rest(run, band.window_start)[tile * TILE..][..TILE]);
            }
            transpose(&mut square);
            for (column, line) in columns.iter_mut().zip(&square) {
                column.0[offset..][..TILE].copy_from_slice(line);
            }
        }
    }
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
