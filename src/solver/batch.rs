//! Many inputs at once, on several threads.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use arrayvec::ArrayVec;
use pulp::Arch;

use super::once::tables;
use super::product::Product;
use super::tables::{Key, Tables};
use super::{HALF, RUNS};
use crate::dice::{Dice, DiceError, TURNS};
use crate::die::Die;

/// Rows checked and then solved together, few enough to stay in the fastest cache.
const BLOCK_ROWS: usize = 256;

/// Rows that a thread takes at a time. A batch of no more starts no thread.
const TASK_ROWS: usize = 32_768;

/// A number type that rows may hold.
pub trait Cell: Copy + Sync + fmt::Debug {
    /// The value minus one if it is a die, and otherwise something above 4.
    fn die_index(self) -> u64;
}

macro_rules! integer_cells {
    ($($integer:ty)*) => {$(
        impl Cell for $integer {
            #[inline(always)]
            fn die_index(self) -> u64 {
                (self as u64).wrapping_sub(1)
            }
        }
    )*};
}
integer_cells!(i8 i16 i32 i64 u8 u16 u32 u64);

impl Cell for f64 {
    #[inline(always)]
    fn die_index(self) -> u64 {
        let whole = self as i32;
        if f64::from(whole) == self { whole.die_index() } else { u64::MAX }
    }
}

impl Cell for f32 {
    #[inline(always)]
    fn die_index(self) -> u64 {
        f64::from(self).die_index()
    }
}

/// The first row of a batch that is not ten dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowError {
    /// Its index, from 0.
    pub row: usize,
    /// What is wrong with it.
    pub error: DiceError,
}

impl fmt::Display for RowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}: {}", self.row, self.error)
    }
}

impl std::error::Error for RowError {}

/// Writes the answer for each row. `threads` is an upper limit; `None` means every core.
///
/// ```
/// let mut scores = [0; 2];
/// yut_dice::max_scores(&[[1; 10], [5; 10]], &mut scores, None)?;
/// assert_eq!(scores, [133, 130]);
/// # Ok::<(), yut_dice::RowError>(())
/// ```
///
/// # Panics
///
/// If `scores` is not as long as `rows`.
pub fn max_scores<T: Cell>(
    rows: &[[T; TURNS]],
    scores: &mut [u16],
    threads: Option<NonZeroUsize>,
) -> Result<(), RowError> {
    assert_eq!(rows.len(), scores.len(), "one score for each row");
    let tasks = rows.chunks(TASK_ROWS).zip(scores.chunks_mut(TASK_ROWS));
    share_out(tasks, threads, |tables, task, (rows, scores)| {
        each_block(rows, task * TASK_ROWS, |offset, keys| {
            score_block(tables, keys, &mut scores[offset..]);
        })
    })
}

/// Writes the score and the piece numbers of [`solve`](crate::solve)'s play for each row.
///
/// # Panics
///
/// If `scores` or `pieces` is not as long as `rows`.
pub fn solve_many<T: Cell>(
    rows: &[[T; TURNS]],
    scores: &mut [u16],
    pieces: &mut [[u8; TURNS]],
    threads: Option<NonZeroUsize>,
) -> Result<(), RowError> {
    assert!(rows.len() == scores.len() && rows.len() == pieces.len(), "one play for each row");
    let outputs = scores.chunks_mut(TASK_ROWS).zip(pieces.chunks_mut(TASK_ROWS));
    share_out(rows.chunks(TASK_ROWS).zip(outputs), threads, |tables, task, (rows, outputs)| {
        each_block(rows, task * TASK_ROWS, |offset, keys| {
            solve_block(tables, keys, &mut outputs.0[offset..], &mut outputs.1[offset..]);
        })
    })
}

/// Writes every answer, in the order of [`Dice::all`].
///
/// # Panics
///
/// If the length of `scores` is not [`Dice::COUNT`].
pub fn all_scores(scores: &mut [u16], threads: Option<NonZeroUsize>) {
    fill_space(Arch::new(), scores, threads);
}

fn fill_space(arch: Arch, scores: &mut [u16], threads: Option<NonZeroUsize>) {
    assert_eq!(scores.len(), Dice::COUNT, "one score for each input");
    let mut rows: Vec<_> = scores.chunks_exact_mut(RUNS).collect();
    let tasks = tables()
        .bands()
        .iter()
        .map(|band| (band, band.runs.iter().map(|&run| std::mem::take(&mut rows[run])).collect()));
    let done = share_out(tasks, threads, |tables, _, (band, rows)| {
        arch.dispatch(Product { tables, band, rows });
        Ok(())
    });
    debug_assert!(done.is_ok());
}

#[inline(never)]
fn score_block(tables: &Tables, keys: &[Key], scores: &mut [u16]) {
    for (score, &key) in scores.iter_mut().zip(keys) {
        *score = tables.max_score(key);
    }
}

#[inline(never)]
fn solve_block(tables: &Tables, keys: &[Key], scores: &mut [u16], pieces: &mut [[u8; TURNS]]) {
    let mut traces: ArrayVec<_, BLOCK_ROWS> =
        keys.iter().map(|&key| tables.begin_trace(key)).collect();
    tables.finish(&mut traces);
    for ((trace, score), pieces) in traces.iter().zip(scores).zip(pieces) {
        *score = trace.score;
        *pieces = trace.choices.pieces().map(|piece| piece.index() as u8);
    }
}

/// Checks `rows` a block at a time, and hands on each block's offset and keys.
fn each_block<T: Cell>(
    rows: &[[T; TURNS]],
    first_row: usize,
    mut solve: impl FnMut(usize, &[Key]),
) -> Result<(), RowError> {
    let mut keys = [Key::default(); BLOCK_ROWS];
    for (block, rows) in rows.chunks(BLOCK_ROWS).enumerate() {
        let offset = block * BLOCK_ROWS;
        for (index, (key, row)) in keys.iter_mut().zip(rows).enumerate() {
            *key = key_of(*row)
                .map_err(|error| RowError { row: first_row + offset + index, error })?;
        }
        solve(offset, &keys[..rows.len()]);
    }
    Ok(())
}

#[inline(always)]
fn key_of<T: Cell>(row: [T; TURNS]) -> Result<Key, DiceError> {
    let mut ranks = [0; 2];
    for (index, cell) in row.into_iter().enumerate() {
        if cell.die_index() >= Die::FACES as u64 {
            return Err(bad_cell(index, cell));
        }
        ranks[index / HALF] = ranks[index / HALF] * Die::FACES as u64 + cell.die_index();
    }
    // Python lets another thread write to an array meanwhile; no such write can get past this.
    let [first, last] = ranks.map(|rank| rank.min(RUNS as u64 - 1) as u16);
    Ok(Key { first, last })
}

#[cold]
fn bad_cell(index: usize, cell: impl Cell) -> DiceError {
    DiceError::Value { die: index + 1, found: format!("{cell:?}") }
}

/// Does the numbered tasks on this thread and some others. Fails as the earliest task does.
///
/// The threads end with the call: a lasting pool would hang in the child of a `fork`.
fn share_out<Task: Send>(
    tasks: impl ExactSizeIterator<Item = Task> + Send,
    threads: Option<NonZeroUsize>,
    work: impl Fn(&Tables, usize, Task) -> Result<(), RowError> + Sync,
) -> Result<(), RowError> {
    let helpers = match tasks.len() {
        0 => return Ok(()),
        1 => 0,
        count => {
            let wanted = threads.or_else(|| thread::available_parallelism().ok());
            wanted.map_or(1, NonZeroUsize::get).min(count) - 1
        }
    };
    let tables = tables();
    let queue = Mutex::new(tasks.enumerate());
    let take = || queue.lock().expect("nothing panics while taking a task").next();
    let drain = || std::iter::from_fn(take).try_for_each(|(n, task)| work(tables, n, task));
    thread::scope(|scope| {
        // Where the system refuses a thread, the rest do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, drain).ok();
        let helpers: Vec<_> = (0..helpers).map_while(spawn).collect();
        let own = drain();
        let others = helpers.into_iter().map(|helper| helper.join().expect("tasks do not panic"));
        let errors = others.chain([own]).filter_map(Result::err);
        errors.min_by_key(|error| error.row).map_or(Ok(()), Err)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_vector_width_agrees_with_single_lookups() {
        let mut widths = vec![Arch::Scalar, Arch::new()];
        #[cfg(target_arch = "x86_64")]
        widths.extend(pulp::x86::V3::try_new().map(Arch::V3));
        let expected: Vec<_> = Dice::all().map(|dice| tables().max_score((&dice).into())).collect();
        for arch in widths {
            let mut scores = vec![0; Dice::COUNT];
            fill_space(arch, &mut scores, None);
            assert!(scores == expected, "{arch:?} differs");
        }
    }

    #[test]
    fn a_single_task_stays_on_the_calling_thread() {
        let caller = thread::current().id();
        let outcome = share_out([()].into_iter(), NonZeroUsize::new(8), |_, _, ()| {
            assert_eq!(thread::current().id(), caller);
            Ok(())
        });
        assert_eq!(outcome, Ok(()));
    }
}
