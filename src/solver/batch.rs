//! Many inputs at once, on several threads.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use super::once::tables;
use super::processor::{prefetch, with_wide_vectors};
use super::product;
use super::second_half::Traces;
use super::tables::{Key, Meeting, Query, Tables, begin_traces};
use super::{HALF, RUNS};
use crate::dice::{Dice, DiceError, TURNS};
use crate::die::Die;

/// Rows whose plays are traced together, few enough to stay in the fastest cache.
const BLOCK_ROWS: usize = 512;

/// How many rows ahead of its use memory is asked for.
const AHEAD: usize = 32;

/// Rows that a thread takes at a time. A batch of no more starts no thread.
const TASK_ROWS: usize = 32_768;

/// The same for plays. The more rows take a turn together, the more each table is found cached.
const PLAY_TASK_ROWS: usize = 4 * TASK_ROWS;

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
    share_out(&mut scores.chunks_mut(TASK_ROWS), threads, &|tables, task, scores| {
        let first = task * TASK_ROWS;
        let rows = &rows[first..][..scores.len()];
        each_query(
            rows,
            first,
            #[inline(always)]
            |key| tables.query(key),
            #[inline(always)]
            |index, query| scores[index] = query.max_score(),
        )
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
    let mut tasks = scores.chunks_mut(PLAY_TASK_ROWS).zip(pieces.chunks_mut(PLAY_TASK_ROWS));
    share_out(&mut tasks, threads, &|tables, task, (scores, pieces)| {
        // A short block is filled up with whatever was there, which is traced for nothing.
        let mut meetings = [tables.meet(tables.query(Key::default())); BLOCK_ROWS];
        let mut blocks = Vec::with_capacity(scores.len().div_ceil(BLOCK_ROWS));
        for (first, scores) in
            (task * PLAY_TASK_ROWS..).step_by(BLOCK_ROWS).zip(scores.chunks_mut(BLOCK_ROWS))
        {
            let rows = &rows[first..][..scores.len()];
            with_wide_vectors(
                #[inline(always)]
                || {
                    each_query(
                        rows,
                        first,
                        #[inline(always)]
                        |key| tables.play_query(key),
                        #[inline(always)]
                        |index, query| meetings[index] = tables.meet(query),
                    )
                },
            )?;
            blocks.push(begin_block(&meetings, scores));
        }
        finish_blocks(tables, &mut blocks, pieces);
        Ok(())
    })
}

/// Writes every answer, in the order of [`Dice::all`].
///
/// # Panics
///
/// If the length of `scores` is not [`Dice::COUNT`].
pub fn all_scores(scores: &mut [u16], threads: Option<NonZeroUsize>) {
    assert_eq!(scores.len(), Dice::COUNT, "one score for each input");
    let mut rows: Vec<_> = scores.chunks_exact_mut(RUNS).collect();
    let mut tasks = tables()
        .bands()
        .iter()
        .map(|band| (band, band.runs.iter().map(|&run| std::mem::take(&mut rows[run])).collect()));
    let done = share_out(&mut tasks, threads, &|tables, _, (band, rows)| {
        with_wide_vectors(
            #[inline(always)]
            || product::fill_band(tables, band, rows),
        );
        Ok(())
    });
    debug_assert!(done.is_ok());
}

/// Checks each row and `ask`s for its tables. They have arrived by the time that it `answer`s.
///
/// Reading rows and looking them up share one loop, so that their waits for memory overlap.
#[inline(always)]
fn each_query<'a, T: Cell>(
    rows: &[[T; TURNS]],
    first_row: usize,
    ask: impl Fn(Key) -> Query<'a>,
    mut answer: impl FnMut(usize, Query<'a>),
) -> Result<(), RowError> {
    let mut waiting = [ask(Key::default()); AHEAD];
    for index in 0..rows.len() + AHEAD {
        if index >= AHEAD {
            answer(index - AHEAD, waiting[index % AHEAD]);
        }
        if let Some(row) = rows.get(index) {
            // A row can be longer than a cache line.
            prefetch(row.as_ptr().wrapping_add(AHEAD * TURNS));
            prefetch(row.as_ptr().wrapping_add(AHEAD * TURNS + HALF));
            let key = key_of(row).or_else(|_| explain(first_row + index, row))?;
            waiting[index % AHEAD] = ask(key);
        }
    }
    Ok(())
}

// These two are not inlined, or they would be compiled again for each type of cell.
#[inline(never)]
fn begin_block(meetings: &[Meeting<'_>; BLOCK_ROWS], scores: &mut [u16]) -> Traces<BLOCK_ROWS> {
    scores.iter_mut().zip(meetings).for_each(|(score, meeting)| *score = meeting.score);
    begin_traces(meetings)
}

#[inline(never)]
fn finish_blocks(tables: &Tables, blocks: &mut [Traces<BLOCK_ROWS>], pieces: &mut [[u8; TURNS]]) {
    with_wide_vectors(
        #[inline(always)]
        || {
            tables.finish(blocks);
            for (block, rows) in blocks.iter().zip(pieces.chunks_mut(BLOCK_ROWS)) {
                for (row, choices) in rows.iter_mut().zip(&block.choices) {
                    *row = choices.pieces().map(|piece| piece.index() as u8);
                }
            }
        },
    );
}

/// Fails with the index of the first cell that is no die.
#[inline(always)]
fn key_of<T: Cell>(row: &[T; TURNS]) -> Result<Key, usize> {
    let mut ranks = [0; 2];
    for (index, cell) in row.iter().enumerate() {
        if cell.die_index() >= Die::FACES as u64 {
            return Err(index);
        }
        ranks[index / HALF] = ranks[index / HALF] * Die::FACES as u64 + cell.die_index();
    }
    // Python lets another thread write to an array meanwhile; no such write can get past this.
    let rank = |half: usize| ranks[half].min(RUNS as u64 - 1) as u16;
    Ok(Key { first: rank(0), last: rank(1) })
}

/// Reads a bad row again, so that the usual case need not keep its cells for a message.
#[cold]
#[inline(never)]
fn explain<T: Cell>(row: usize, &cells: &[T; TURNS]) -> Result<Key, RowError> {
    key_of(&cells).map_err(|index| {
        let error = DiceError::Value { die: index + 1, found: format!("{:?}", cells[index]) };
        RowError { row, error }
    })
}

/// Does the numbered tasks on this thread and some others. Fails as the earliest task does.
///
/// The threads end with the call: a lasting pool would hang in the child of a `fork`.
fn share_out<Task: Send>(
    tasks: &mut (dyn ExactSizeIterator<Item = Task> + Send),
    threads: Option<NonZeroUsize>,
    work: &(dyn Fn(&Tables, usize, Task) -> Result<(), RowError> + Sync),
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
        // `all_scores` takes the widest vectors; this takes those that every processor has.
        for band in tables().bands() {
            let mut scores = vec![0; band.runs.len() * RUNS];
            product::fill_band(tables(), band, scores.chunks_mut(RUNS).collect());
            let row = |&run| (0..RUNS as u16).map(move |last| Key { first: run as u16, last });
            let keys = band.runs.iter().flat_map(row);
            assert!(keys.map(|key| tables().query(key).max_score()).eq(scores));
        }
    }

    #[test]
    fn a_single_task_stays_on_the_calling_thread() {
        let caller = thread::current().id();
        let outcome = share_out(&mut [()].into_iter(), NonZeroUsize::new(8), &|_, _, ()| {
            assert_eq!(thread::current().id(), caller);
            Ok(())
        });
        assert_eq!(outcome, Ok(()));
    }
}
