//! The two halves, joined.

use super::first_half::{Band, FirstHalf, Scores};
use super::second_half::{SecondHalf, Trace};
use super::sweep::Choices;
use super::window::{WINDOW, Window};
use super::{HALF, RUNS};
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
    rest: Vec<u8>,
    second_half: SecondHalf,
}

impl Tables {
    pub fn new() -> Self {
        let first_half = FirstHalf::new();
        let positions = first_half.positions.len();
        // The last window reaches past the last position.
        let mut rest = vec![0; RUNS * positions + WINDOW];
        let mut position = 0;
        let second_half = SecondHalf::new(&first_half.positions, &mut |row| {
            let column = rest[position..].iter_mut().step_by(positions);
            column.zip(row).for_each(|(cell, best)| *cell = *best);
            position += 1;
        });
        Self { first_half, rest, second_half }
    }

    #[inline(always)]
    pub fn scores(&self, first: usize) -> &Scores {
        &self.first_half.scores[first]
    }

    /// What each position of a window can earn from one run of the last five dice.
    #[inline(always)]
    pub fn rest(&self, last: usize, window_start: usize) -> &[u8] {
        &self.rest[last * self.first_half.positions.len() + window_start..][..WINDOW]
    }

    pub fn bands(&self) -> &[Band] {
        &self.first_half.bands
    }

    /// The first half's lead, and by how much the total through each position beats it.
    ///
    /// A gain that saturates at zero cannot win or tie, since the leader always earns more.
    #[inline(always)]
    fn gains(&self, Key { first, last }: Key) -> (u16, Window) {
        let scores = self.scores(first.into());
        let rest = self.rest(last.into(), self.first_half.window_starts[usize::from(first)].into());
        (scores.lead.into(), Window::load(rest).saturating_sub(Window::load(&scores.behind)))
    }

    #[inline(always)]
    pub fn max_score(&self, key: Key) -> u16 {
        let (lead, gains) = self.gains(key);
        lead + u16::from(gains.max())
    }

    /// The first half of the best play, with the final score already in place.
    #[inline(always)]
    pub fn begin_trace(&self, key: Key) -> Trace {
        let (lead, gains) = self.gains(key);
        let best = gains.max();
        let ways = &self.first_half.ways[usize::from(key.first)];
        let choices = Window::load(&ways.choices);
        let first_sorting = choices.min_where(gains, best);
        let place = choices.find(first_sorting);
        Trace {
            score: lead + u16::from(best),
            choices: Choices(first_sorting.into()),
            lineup: ways.lineups[place],
            position: self.first_half.window_starts[usize::from(key.first)] + place as u16,
            run: key.last,
        }
    }

    #[inline(always)]
    pub fn finish(&self, traces: &mut [Trace]) {
        self.second_half.finish(traces);
    }
}
