//! The two halves, joined: lookups for one input, and the product for all.

use super::second_half::{Positions, SecondHalf, Trace};
use super::sweep::{Line, advance};
use super::{HALF, RUNS};
use crate::board::Square;
use crate::dice::Dice;
use crate::die::Die;
use crate::rules::Standard;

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

/// A halfway position, as the start of its row in the second half, and the score on reaching it.
#[derive(Clone, Copy)]
struct Opening(u32);

impl Opening {
    fn new(position: u16, score: u16) -> Self {
        Self((u32::from(position) * RUNS as u32) << 8 | u32::from(score))
    }

    #[inline(always)]
    fn row(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline(always)]
    fn score(self) -> u8 {
        self.0 as u8
    }
}

pub(super) struct Tables {
    /// The openings of the first-half run with rank `r` are `bounds[r]..bounds[r + 1]`.
    bounds: Vec<u32>,
    /// Sorted by choices within each run, so the first that ties is the one to take.
    openings: Vec<Opening>,
    /// How each opening is reached. Kept apart, since a score alone does not need it.
    lines: Vec<Line<Square>>,
    second_half: SecondHalf,
}

/// Calls `visit` with the lines of every run of `dice_left` more dice, in sorted order.
fn each_run(lines: Vec<Line<Square>>, dice_left: usize, visit: &mut impl FnMut(Vec<Line<Square>>)) {
    if dice_left == 0 {
        return visit(lines);
    }
    for die in Die::ALL {
        each_run(advance(&Standard, &lines, die), dice_left - 1, visit);
    }
}

impl Tables {
    pub fn new() -> Self {
        let mut halfway = Positions::default();
        let (mut bounds, mut openings, mut lines) = (vec![0], Vec::new(), Vec::new());
        each_run(vec![Line::opening()], HALF, &mut |mut run| {
            run.sort_unstable_by_key(|line| line.choices);
            openings
                .extend(run.iter().map(|line| Opening::new(halfway.id(line.places), line.score)));
            lines.extend(run);
            bounds.push(lines.len() as u32);
        });
        Self { bounds, openings, lines, second_half: SecondHalf::new(halfway) }
    }

    #[inline(always)]
    fn span(&self, first: usize) -> std::ops::Range<usize> {
        self.bounds[first] as usize..self.bounds[first + 1] as usize
    }

    #[inline(always)]
    fn totals(&self, key: Key) -> impl Iterator<Item = u16> {
        let column = &self.second_half.best[usize::from(key.last)..];
        self.openings[self.span(key.first.into())]
            .iter()
            .map(|opening| u16::from(opening.score()) + u16::from(column[opening.row()]))
    }

    #[inline(always)]
    pub fn max_score(&self, key: Key) -> u16 {
        self.totals(key).fold(0, u16::max)
    }

    /// The first half of the best play, with the final score already in place.
    #[inline(always)]
    pub fn begin_trace(&self, key: Key) -> Trace {
        let ranked = self.totals(key).zip(0..).map(|(total, i)| u32::from(total) << 8 | (255 - i));
        let best = ranked.fold(0, u32::max);
        let winner = self.span(key.first.into()).start + usize::from(255 - best as u8);
        Trace {
            line: Line { score: (best >> 8) as u16, ..self.lines[winner] },
            position: (self.openings[winner].row() / RUNS) as u16,
            run: key.last,
        }
    }

    #[inline(always)]
    pub fn finish(&self, traces: &mut [Trace]) {
        self.second_half.finish(traces);
    }

    /// Writes the answers of all inputs that begin with the run of rank `first`.
    #[inline(always)]
    pub fn fill_row(&self, first: usize, scores: &mut [u16]) {
        // Measured from the leading opening, totals fit in bytes: twice as many to a vector.
        // One that saturates at zero could not have beaten the leader, which loses nothing.
        let openings = &self.openings[self.span(first)];
        let lead = openings.iter().map(|opening| opening.score()).fold(0, u8::max);
        let mut gains = [0_u8; RUNS];
        for opening in openings {
            let behind = lead - opening.score();
            for (gain, rest) in
                gains.iter_mut().zip(&self.second_half.best[opening.row()..][..RUNS])
            {
                *gain = (*gain).max(rest.saturating_sub(behind));
            }
        }
        for (score, gain) in scores.iter_mut().zip(gains) {
            *score = u16::from(lead) + u16::from(gain);
        }
    }
}
