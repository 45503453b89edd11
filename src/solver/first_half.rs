//! The forward pass for every run of the first five dice.
//!
//! Runs with the same sum reach nearly the same few positions. So the halfway positions are
//! numbered in bands, one for each sum, and all that a run can reach lies in one short window.

use super::lineup::Lineup;
use super::second_half::{Position, Positions};
use super::sweep::{Line, advance};
use super::window::{ALIGNMENT, Aligned, WINDOW};
use super::{ByRun, HALF, by_run};
use crate::board::Square;
use crate::die::Die;
use crate::rules::Standard;

/// Marks a position that the run does not reach: too far behind to win.
pub(super) const ABSENT: u8 = u8::MAX;

/// All the bands end to end, up to a multiple of [`ALIGNMENT`]. No window reaches past this.
pub(super) const ROW: usize = 864;

/// The most positions that one run reaches is 39.
const MOST_WAYS: usize = 40;

/// The first-sorting of a run's best ways to one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    /// The first pick is always piece 0, so five fit in a byte.
    pub choices: u8,
    pub lineup: Lineup,
    /// Where the position is in the window.
    pub place: u8,
}

/// The runs with one sum, and the positions that they reach.
pub(super) struct Band {
    pub runs: Vec<usize>,
    pub window_start: usize,
    /// How much of the window it takes to hold them.
    pub width: usize,
}

/// What a query needs first: small enough to stay in the cache.
#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    /// The most that the run can earn.
    pub lead: u16,
    pub window_start: u16,
}

pub(super) struct FirstHalf {
    pub summaries: ByRun<Summary>,
    /// How far each place is behind the lead. So measured, totals fit in bytes.
    pub behind: ByRun<Aligned>,
    /// Which place wins a tie: the one with the highest priority, whose way sorts first.
    pub priorities: ByRun<Aligned>,
    /// From the highest priority, 255, down.
    pub ways: ByRun<[Way; MOST_WAYS]>,
    pub bands: Vec<Band>,
    /// A position that is in several bands stands here once for each.
    pub positions: Vec<Position>,
}

impl FirstHalf {
    pub fn new() -> Self {
        let mut half = Self {
            summaries: by_run(Summary::default()),
            behind: by_run(Aligned([ABSENT; WINDOW])),
            priorities: by_run(Aligned([0; WINDOW])),
            ways: by_run([Way::default(); MOST_WAYS]),
            bands: Vec::new(),
            positions: Vec::new(),
        };
        let mut by_sum = vec![Vec::new(); HALF * (Die::FACES - 1) + 1];
        let mut runs = 0..;
        each_run(vec![Line::opening()], HALF, 0, &mut |mut lines, sum| {
            lines.sort_unstable_by_key(|line| line.choices);
            lines.shrink_to_fit();
            by_sum[sum].extend(runs.next().map(|run| (run, lines)));
        });
        by_sum.iter().for_each(|runs| half.add_band(runs));
        half
    }

    fn add_band(&mut self, runs: &[(usize, Vec<Line<Square>>)]) {
        let mut reached = Positions::default();
        for line in runs.iter().flat_map(|(_, lines)| lines) {
            reached.id(line.places);
        }
        // The window begins among the positions of the band before, unless that leaves no room.
        let mut offset = self.positions.len() % ALIGNMENT;
        if offset + reached.list.len() > WINDOW {
            self.positions.resize(self.positions.len() + ALIGNMENT - offset, reached.list[0]);
            offset = 0;
        }
        let window_start = (self.positions.len() - offset).min(ROW - WINDOW);
        let offset = self.positions.len() - window_start;
        for (run, lines) in runs {
            let lead = lines.iter().map(|line| line.score).fold(0, u16::max);
            self.summaries[*run] = Summary { lead, window_start: window_start as u16 };
            for (rank, &Line { places, choices, score }) in lines.iter().enumerate() {
                let place = offset + reached.id(places);
                self.behind[*run].0[place] = (lead - score) as u8;
                self.priorities[*run].0[place] = u8::MAX - rank as u8;
                self.ways[*run][rank] = Way {
                    choices: choices.0 as u8,
                    lineup: Lineup::new(&places),
                    place: place as u8,
                };
            }
        }
        let runs = runs.iter().map(|&(run, _)| run).collect();
        self.bands.push(Band { runs, window_start, width: offset + reached.list.len() });
        self.positions.extend(reached.list);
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
