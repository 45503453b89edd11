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
pub(super) struct Product<'a> {
    pub tables: &'a Tables,
    pub band: &'a Band,
    pub rows: Vec<&'a mut [u16]>,
}

impl pulp::WithSimd for Product<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) {
        let columns = columns(self.tables, self.band);
        for (&run, row) in self.band.runs.iter().zip(self.rows) {
            let scores = self.tables.scores(run);
            let reached = scores.behind.into_iter().zip(&columns);
            let reached: ArrayVec<_, WINDOW> = reached.filter(|way| way.0 != ABSENT).collect();
            for (strip, answers) in row.chunks_mut(STRIP).enumerate() {
                let mut gains = [0_u8; STRIP];
                for &(behind, column) in &reached {
                    for (gain, rest) in gains.iter_mut().zip(&column[strip * STRIP..][..STRIP]) {
                        *gain = (*gain).max(rest.saturating_sub(behind));
                    }
                }
                for (answer, &gain) in answers.iter_mut().zip(&{ gains }) {
                    *answer = u16::from(scores.lead) + u16::from(gain);
                }
            }
        }
    }
}

/// Turned on its side, a band lets one vector serve many inputs, and still fits in the cache.
#[inline(always)]
fn columns(tables: &Tables, band: &Band) -> Vec<Column> {
    let mut columns = vec![[0; _]; band.positions.len().next_multiple_of(TILE)];
    for first_run in (0..RUNS).step_by(TILE) {
        for (tile, columns) in columns.chunks_exact_mut(TILE).enumerate() {
            let mut square = [[0; TILE]; TILE];
            for (line, run) in square.iter_mut().zip(first_run..RUNS) {
                line.copy_from_slice(
                    &tables.rest(run, band.positions.start)[tile * TILE..][..TILE],
                );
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
        let pairs = square.as_flattened_mut().as_chunks_mut().0;
        for ((pair, &a), &b) in pairs.iter_mut().zip(top).zip(bottom) {
            *pair = [a, b];
        }
    }
}
