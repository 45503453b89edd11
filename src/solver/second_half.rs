//! The backward pass: the best that each position can still earn from each run of later dice.

use rustc_hash::FxHashMap;

use super::lineup::Lineup;
use super::sweep::Choices;
use super::{HALF, RUNS};
use crate::board::Square;
use crate::dice::TURNS;
use crate::die::Die;
use crate::rules::{Piece, Rules, Standard, position_key};

/// Four squares in sorted order. Here a [`Piece`] stands for a slot of this array.
pub(super) type Position = [Square; Piece::COUNT];

/// Numbers positions in the order they are met.
#[derive(Default)]
pub(super) struct Positions {
    ids: FxHashMap<u32, u16>,
    pub list: Vec<Position>,
}

impl Positions {
    pub fn id(&mut self, mut squares: [Square; Piece::COUNT]) -> usize {
        let id = self.ids.entry(position_key(&squares)).or_insert_with(|| {
            squares.sort_unstable();
            self.list.push(squares);
            self.list.len() as u16 - 1
        });
        usize::from(*id)
    }
}

/// A move's next position, and the slot that the moved piece has there.
#[derive(Clone, Copy, PartialEq)]
struct Step(u16);

impl Step {
    const REFUSED: Self = Self(u16::MAX);

    fn new(position: usize, slot: usize) -> Self {
        Self((position * Piece::COUNT + slot).try_into().expect("at most 12,300 positions"))
    }

    #[inline(always)]
    fn position(self) -> usize {
        usize::from(self.0) / Piece::COUNT
    }

    #[inline(always)]
    fn slot(self) -> usize {
        usize::from(self.0) % Piece::COUNT
    }
}

/// `[die][slot]`.
type Steps = [[Step; Piece::COUNT]; Die::FACES];

/// One of the last five turns.
struct Turn {
    /// For each position. The last turn needs none.
    steps: Vec<Steps>,
    /// `[position / 2][run of this die and the later ones]`: a bit for each slot whose move
    /// loses nothing. Two positions share a byte.
    best_slots: Vec<u8>,
}

/// The best moves of the last five turns.
pub(super) struct SecondHalf(Vec<Turn>);

/// A best play being traced through them.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    pub score: u16,
    pub choices: Choices,
    pub lineup: Lineup,
    pub position: u16,
    /// The rank of the dice not yet spent, among runs of their length.
    pub run: u16,
}

impl SecondHalf {
    /// Hands `take_row` what each halfway position, in turn, can earn from each run of dice.
    pub fn new(halfway: &[Position], take_row: &mut dyn FnMut(&[u8])) -> Self {
        let mut turns = Vec::new();
        solve_turns(halfway, TURNS - HALF, &mut turns, take_row);
        turns.reverse();
        Self(turns)
    }

    /// Plays each trace to the end, on every turn with the lowest piece that loses nothing.
    ///
    /// It goes turn by turn, not trace by trace, so that many cache misses are in flight at once.
    #[inline(always)]
    pub fn finish(&self, traces: &mut [Trace]) {
        self.0[0].play::<RUNS>(traces);
        self.0[1].play::<{ RUNS / 5 }>(traces);
        self.0[2].play::<{ RUNS / 25 }>(traces);
        self.0[3].play::<{ RUNS / 125 }>(traces);
        self.0[4].play::<{ RUNS / 625 }>(traces);
    }
}

impl Turn {
    #[inline(always)]
    fn play<const RUNS_LEFT: usize>(&self, traces: &mut [Trace]) {
        let later_runs = RUNS_LEFT / Die::FACES;
        let (best_slots, all_steps) = (self.best_slots.as_slice(), self.steps.as_slice());
        for trace in traces {
            let (position, run) = (usize::from(trace.position), usize::from(trace.run));
            let pair = best_slots[position / 2 * RUNS_LEFT + run];
            let (piece, slot) = trace.lineup.lowest(pair >> (position % 2 * Piece::COUNT));
            trace.choices = trace.choices.then(piece);
            if later_runs > 1 {
                // All four are fetched, so that this need not wait for the slot.
                let steps = all_steps[position][run / later_runs];
                let packed =
                    steps.iter().rev().fold(0, |bits, step| bits << 16 | u64::from(step.0));
                let step = Step((packed >> (16 * slot)) as u16);
                trace.lineup = trace.lineup.shift(slot, step.slot());
                (trace.position, trace.run) = (step.position() as u16, (run % later_runs) as u16);
            }
        }
    }
}

/// Pushes the last `dice_left` turns, the last first, and hands on each position's best scores.
fn solve_turns(
    positions: &[Position],
    dice_left: usize,
    turns: &mut Vec<Turn>,
    take_row: &mut dyn FnMut(&[u8]),
) {
    let later_runs = Die::FACES.pow(dice_left as u32 - 1);
    let (mut steps, mut best_after) = (Vec::new(), vec![0]);
    if dice_left > 1 {
        let mut next = Positions::default();
        steps = positions.iter().map(|from| steps_from(from, |to| next.id(to))).collect();
        let Positions { list: next, .. } = { next };
        best_after = Vec::with_capacity(next.len() * later_runs);
        solve_turns(&next, dice_left - 1, turns, &mut |row| best_after.extend_from_slice(row));
    }

    let mut best = vec![0; Die::FACES * later_runs];
    let mut best_slots = vec![0; positions.len().div_ceil(2) * best.len()];
    for (id, position) in positions.iter().enumerate() {
        // Nothing follows the last turn, so its results need not be told apart.
        let steps = steps.get(id).copied().unwrap_or_else(|| steps_from(position, |_| 0));
        let marks = best_slots[id / 2 * best.len()..].chunks_exact_mut(later_runs);
        let cells = best.chunks_exact_mut(later_runs).zip(marks);
        for ((die, steps), (best, marks)) in Die::ALL.into_iter().zip(steps).zip(cells) {
            let legal = (0..Piece::COUNT).filter(|&slot| steps[slot] != Step::REFUSED);
            let totals = |slot: usize| {
                // Five turns of at most 40 points fit in a byte.
                let points = position[slot].destination(die).points() as u8;
                let after = &best_after[steps[slot].position() * later_runs..][..later_runs];
                after.iter().map(move |rest| points + rest)
            };
            best.fill(0);
            for slot in legal.clone() {
                best.iter_mut().zip(totals(slot)).for_each(|(best, t)| *best = t.max(*best));
            }
            for slot in legal {
                let bit = 1 << (id % 2 * Piece::COUNT + slot);
                for ((mark, best), total) in marks.iter_mut().zip(&*best).zip(totals(slot)) {
                    *mark |= if total == *best { bit } else { 0 };
                }
            }
        }
        take_row(&best);
    }
    turns.push(Turn { steps, best_slots });
}

fn steps_from(position: &Position, mut id: impl FnMut([Square; Piece::COUNT]) -> usize) -> Steps {
    Die::ALL.map(|die| {
        Piece::ALL.map(|slot| {
            let Some(landing) = Standard.outcome(position, slot, die) else {
                return Step::REFUSED;
            };
            let mut after = *position;
            after[slot.index()] = landing.place;
            Step::new(id(after), after.iter().filter(|&&other| other < landing.place).count())
        })
    })
}
