//! The two halves, joined.

use super::first_half::{ABSENT, Band, FirstHalf, ROW, Summary, Way};
use super::processor::prefetch;
use super::second_half::{SecondHalf, Traces, each};
use super::sweep::Choices;
use super::window::{Aligned, WINDOW, Window, best_gain, best_gain_and_priority, prefetch_window};
use super::{ByRun, HALF, by_run};
use crate::dice::Dice;
use crate::die::Die;

/// An input, as the ranks of its first and last five dice.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    pub first: u16,
    pub last: u16,
}

impl From<&Dice> for Key {
    #[inline]
    fn from(dice: &Dice) -> Self {
        let rank = |run: &[Die]| run.iter().fold(0, |rank, die| rank * Die::FACES + die.index());
        Self { first: rank(&dice[..HALF]) as u16, last: rank(&dice[HALF..]) as u16 }
    }
}

pub(super) struct Tables {
    first_half: FirstHalf,
    /// `[run of the last five dice][halfway position]`: the most still to be earned.
    rest: ByRun<Aligned<ROW>>,
    second_half: SecondHalf,
}

impl Tables {
    pub fn new() -> Self {
        // The first half is quick to make twice, and not holding it meanwhile lowers the peak.
        let halfway = FirstHalf::new().positions;
        let mut rest = by_run(Aligned([0; ROW]));
        let mut position = 0;
        let second_half = SecondHalf::new(&halfway, &mut |column| {
            rest.iter_mut().zip(column).for_each(|(row, best)| row.0[position] = *best);
            position += 1;
        });
        Self { first_half: FirstHalf::new(), rest, second_half }
    }

    /// The most that a run of the first five dice earns, and how far behind each of its places is.
    #[inline(always)]
    pub fn scores(&self, first: usize) -> (u16, Vec<(u8, u8)>) {
        let behind = &self.first_half.behind[first].0;
        let count = behind.iter().map(|&behind| u8::from(behind != ABSENT)).sum::<u8>();
        let places = self.first_half.ways[first][..count.into()].iter().map(|way| way.place);
        let reached = places.map(|place| (place, behind[usize::from(place)])).collect();
        (self.first_half.summaries[first].lead, reached)
    }

    /// What each position of a window can earn from one run of the last five dice.
    #[inline(always)]
    pub fn rest(&self, last: usize, window_start: usize) -> &Window {
        self.rest[last].0[window_start..window_start + WINDOW].try_into().expect("a whole window")
    }

    pub fn bands(&self) -> &[Band] {
        &self.first_half.bands
    }

    /// Finds what a score needs, and starts to fetch it.
    #[inline(always)]
    pub fn query(&self, key: Key) -> Query<'_> {
        let summary = self.first_half.summaries[usize::from(key.first)];
        let behind = &self.first_half.behind[usize::from(key.first)].0;
        let rest = self.rest(key.last.into(), summary.window_start.into());
        prefetch_window(rest);
        prefetch_window(behind);
        Query { key, summary, rest, behind }
    }

    /// The same for a play.
    #[inline(always)]
    pub fn play_query(&self, key: Key) -> Query<'_> {
        let query = self.query(key);
        prefetch_window(&self.first_half.priorities[usize::from(key.first)].0);
        query
    }

    /// One play's choices and score. A batch takes the same steps, each for many rows.
    #[inline(always)]
    pub fn solve(&self, key: Key) -> (Choices, u16) {
        let query = self.play_query(key);
        // With no other rows to work on meanwhile, it pays to fetch all that might be needed.
        self.second_half.prefetch_window(query.summary.window_start, key.last);
        let ways = &self.first_half.ways[usize::from(key.first)];
        prefetch(&ways[0]);
        prefetch(&ways[ways.len() / 2]);
        let meeting = self.meet(query);
        let mut block = [begin_traces(&[meeting])];
        self.finish(&mut block);
        (block[0].choices[0], meeting.score)
    }

    /// Where the two halves of the best play meet.
    #[inline(always)]
    pub fn meet(&self, Query { key, summary, rest, behind }: Query<'_>) -> Meeting<'_> {
        let priorities = &self.first_half.priorities[usize::from(key.first)].0;
        let [gain, priority] = best_gain_and_priority(rest, behind, priorities);
        let way = &self.first_half.ways[usize::from(key.first)][usize::from(u8::MAX - priority)];
        prefetch(way);
        Meeting {
            score: summary.lead + u16::from(gain),
            way,
            window_start: summary.window_start,
            last: key.last,
        }
    }

    #[inline(always)]
    pub fn finish<const N: usize>(&self, blocks: &mut [Traces<N>]) {
        self.second_half.finish(blocks);
    }
}

/// The first half of the best play through each meeting.
#[inline(always)]
pub(super) fn begin_traces<const N: usize>(meetings: &[Meeting<'_>; N]) -> Traces<N> {
    let ways: [_; N] = each(|i| *meetings[i].way);
    Traces {
        choices: each(|i| Choices(ways[i].choices.into())),
        lineups: each(|i| ways[i].lineup),
        positions: each(|i| meetings[i].window_start + u16::from(ways[i].place)),
        runs: each(|i| meetings[i].last),
    }
}

/// An input whose windows are on their way from memory.
#[derive(Clone, Copy)]
pub(super) struct Query<'a> {
    key: Key,
    summary: Summary,
    rest: &'a Window,
    behind: &'a Window,
}

impl Query<'_> {
    #[inline(always)]
    pub fn max_score(self) -> u16 {
        self.summary.lead + u16::from(best_gain(self.rest, self.behind))
    }
}

/// A score, and the way to the halfway position through which it is earned.
#[derive(Clone, Copy)]
pub(super) struct Meeting<'a> {
    pub score: u16,
    way: &'a Way,
    window_start: u16,
    last: u16,
}
