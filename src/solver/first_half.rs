//! The forward pass for every run of the first five dice.
//!
//! Runs with the same sum reach nearly the same few positions. So the halfway positions are
//! numbered in bands, one for each sum, and all that a run can reach lies in one short window.

use std::ops::Range;

use super::lineup::Lineup;
use super::second_half::{Position, Positions};
use super::sweep::{Line, advance};
use super::window::WINDOW;
use super::{HALF, RUNS};
use crate::board::Square;
use crate::die::Die;
use crate::rules::Standard;

/// Marks a position that the run does not reach: too far behind to win, and no real choices.
pub(super) const ABSENT: u8 = u8::MAX;

/// What one run earns on the way to each position of its window.
pub(super) struct Scores {
    /// The most that it can earn.
    pub lead: u8,
    /// Measured from the lead, totals fit in bytes: twice as many to a vector.
    pub behind: [u8; WINDOW],
}

/// The first-sorting best way there. Kept apart, since a score alone does not need it.
pub(super) struct Ways {
    /// The first pick is always piece 0, so five fit in a byte.
    pub choices: [u8; WINDOW],
    pub lineups: [Lineup; WINDOW],
}

/// The runs with one sum, and the positions that they reach.
pub(super) struct Band {
    pub runs: Vec<usize>,
    pub positions: Range<usize>,
}

pub(super) struct FirstHalf {
    pub scores: Vec<Scores>,
    pub ways: Vec<Ways>,
    /// Small enough to stay in the cache, so that both halves can be fetched at once.
    pub window_starts: Vec<u16>,
    pub bands: Vec<Band>,
    /// A position that is in several bands stands here once for each.
    pub positions: Vec<Position>,
}

impl FirstHalf {
    pub fn new() -> Self {
        let mut half = Self {
            scores: Vec::with_capacity(RUNS),
            ways: Vec::with_capacity(RUNS),
            window_starts: vec![0; RUNS],
            bands: Vec::new(),
            positions: Vec::new(),
        };
        let mut by_sum: Vec<(Vec<usize>, Positions)> = Vec::new();
        by_sum.resize_with(HALF * (Die::FACES - 1) + 1, Default::default);
        each_run(vec![Line::opening()], HALF, 0, &mut |lines, sum| {
            by_sum[sum].0.push(half.scores.len());
            half.add_run(lines, &mut by_sum[sum].1);
        });
        for (runs, reached) in by_sum {
            let start = half.positions.len();
            half.positions.extend(reached.list);
            runs.iter().for_each(|&run| half.window_starts[run] = start as u16);
            half.bands.push(Band { runs, positions: start..half.positions.len() });
        }
        half
    }

    fn add_run(&mut self, lines: Vec<Line<Square>>, band: &mut Positions) {
        let lead = lines.iter().map(|line| line.score).fold(0, u16::max);
        let mut scores = Scores { lead: lead as u8, behind: [ABSENT; WINDOW] };
        let mut ways = Ways { choices: [ABSENT; WINDOW], lineups: [Lineup::default(); WINDOW] };
        for Line { places, choices, score } in lines {
            let place = band.id(places);
            scores.behind[place] = (lead - score) as u8;
            ways.choices[place] = choices.0 as u8;
            ways.lineups[place] = Lineup::new(&places);
        }
        self.scores.push(scores);
        self.ways.push(ways);
    }
}

/// Calls `visit` for every run of `dice_left` more dice, in sorted order, with the lines that it
/// leads to and how far its sum is above the least.
fn each_run(
    lines: Vec<Line<Square>>,
    dice_left: usize,
    sum: usize,
    visit: &mut impl FnMut(Vec<Line<Square>>, usize),
) {
    if dice_left == 0 {
        return visit(lines, sum);
    }
    for die in Die::ALL {
        each_run(advance(&Standard, &lines, die), dice_left - 1, sum + die.index(), visit);
    }
}
