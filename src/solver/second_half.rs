//! The backward pass: the best that each position can still earn from each run of later dice.

use rustc_hash::FxHashMap;

use super::lineup::Lineup;
use super::processor::prefetch;
use super::sweep::Choices;
use super::window::WINDOW;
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

    /// Frees the numbering, which is larger than the list.
    pub fn into_list(self) -> Vec<Position> {
        self.list
    }
}

/// A move's next position, and the slot that the moved piece has there.
#[derive(Clone, Copy, Default, PartialEq)]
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
    /// For each position and each run of this die and the later ones: a bit for each slot whose
    /// move loses nothing. Two such cells share a byte.
    best_slots: Vec<u8>,
    positions: u32,
}

/// The best moves of the last five turns.
pub(super) struct SecondHalf([Turn; TURNS - HALF]);

/// `N` best plays being traced through them.
pub(super) struct Traces<const N: usize> {
    pub choices: [Choices; N],
    pub lineups: [Lineup; N],
    pub positions: [u16; N],
    /// The rank of the dice not yet spent, among runs of their length.
    pub runs: [u16; N],
}

impl SecondHalf {
    /// Hands `take_row` what each halfway position, in turn, can earn from each run of dice.
    pub fn new(halfway: &[Position], take_row: &mut dyn FnMut(&[u8])) -> Self {
        let mut turns = Vec::new();
        solve_turns(halfway, TURNS - HALF, &mut turns, take_row);
        turns.reverse();
        Self(turns.try_into().unwrap_or_else(|_| unreachable!("one for each die")))
    }

    /// Plays each trace to the end, on every turn with the lowest piece that loses nothing.
    ///
    /// It goes turn by turn, not block by block, so that a turn's tables stay in the cache.
    #[inline(always)]
    pub fn finish<const N: usize>(&self, blocks: &mut [Traces<N>]) {
        let [sixth, seventh, eighth, ninth, tenth] = &self.0;
        sixth.play::<RUNS, N>(blocks);
        seventh.play::<{ RUNS / 5 }, N>(blocks);
        eighth.play::<{ RUNS / 25 }, N>(blocks);
        ninth.play::<{ RUNS / 125 }, N>(blocks);
        tenth.play::<{ RUNS / 625 }, N>(blocks);
    }

    /// Starts to fetch the sixth turn's best moves for a whole window.
    #[inline(always)]
    pub fn prefetch_window(&self, start: u16, run: u16) {
        let sixth = &self.0[0];
        for position in [start, start + WINDOW as u16 - 1] {
            let cell = sixth.cell(position, run, RUNS) as usize;
            prefetch(sixth.best_slots.as_ptr().wrapping_add(cell / 2));
        }
    }
}

impl Turn {
    /// On the sixth turn a run's cells lie together, so that a window of them can be fetched early.
    /// Later a position's do, so that the positions which good plays reach stay in the cache.
    #[inline(always)]
    fn cell(&self, position: u16, run: u16, runs: usize) -> u32 {
        let (position, run) = (u32::from(position), u32::from(run));
        if runs == RUNS { run * self.positions + position } else { position * runs as u32 + run }
    }

    /// Each line is a loop of its own. So the arithmetic becomes vector code, and the loops that
    /// read a table are short enough for many cache misses to be in flight at once.
    #[inline(always)]
    fn play<const RUNS_LEFT: usize, const N: usize>(&self, blocks: &mut [Traces<N>]) {
        let (best_slots, all_steps) = (self.best_slots.as_slice(), self.steps.as_flattened());
        for Traces { choices, lineups, positions, runs } in blocks {
            let cells: [_; N] = each(|i| self.cell(positions[i], runs[i], RUNS_LEFT));
            let pairs: [_; N] = each(|i| best_slots[cells[i] as usize / 2]);
            let slots: [_; N] =
                each(|i| if cells[i] % 2 == 0 { pairs[i] % 16 } else { pairs[i] / 16 });
            let picks: [_; N] = each(|i| lineups[i].lowest(slots[i]));
            *choices = each(|i| choices[i].then(picks[i].piece()));
            let later_runs = (RUNS_LEFT / Die::FACES) as u16;
            if later_runs > 1 {
                let moves: [_; N] =
                    each(|i| positions[i] * Die::FACES as u16 + runs[i] / later_runs);
                if N == 1 {
                    // Alone, a play cannot afford to wait for the slot first.
                    prefetch(&all_steps[usize::from(moves[0])]);
                }
                let steps: [_; N] = each(|i| all_steps[usize::from(moves[i])][picks[i].slot()]);
                *lineups = each(|i| lineups[i].shift(picks[i].slot(), steps[i].slot()));
                *positions = each(|i| steps[i].position() as u16);
                *runs = each(|i| runs[i] % later_runs);
            }
        }
    }
}

/// As `array::from_fn`, but sure to be inlined.
#[inline(always)]
pub(super) fn each<T: Copy + Default, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
    let mut values = [T::default(); N];
    for (index, slot) in values.iter_mut().enumerate() {
        *slot = value(index);
    }
    values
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
        let next = next.into_list();
        best_after = Vec::with_capacity(next.len() * later_runs);
        solve_turns(&next, dice_left - 1, turns, &mut |row| best_after.extend_from_slice(row));
    }

    let runs = Die::FACES * later_runs;
    let best_slots = vec![0; (positions.len() * runs).div_ceil(2)];
    let mut turn = Turn { steps, best_slots, positions: positions.len() as u32 };
    let (mut best, mut marks) = (vec![0; runs], vec![0_u8; runs]);
    for (id, position) in positions.iter().enumerate() {
        // Nothing follows the last turn, so its results need not be told apart.
        let steps = turn.steps.get(id).copied().unwrap_or_else(|| steps_from(position, |_| 0));
        let cells = best.chunks_exact_mut(later_runs).zip(marks.chunks_exact_mut(later_runs));
        for ((die, steps), (best, marks)) in Die::ALL.into_iter().zip(steps).zip(cells) {
            let legal = (0..Piece::COUNT).filter(|&slot| steps[slot] != Step::REFUSED);
            let totals = |slot: usize| {
                // Five turns of at most 40 points fit in a byte.
                let points = position[slot].destination(die).points() as u8;
                let after = &best_after[steps[slot].position() * later_runs..][..later_runs];
                after.iter().map(move |rest| points + rest)
            };
            best.fill(0);
            marks.fill(0);
            for slot in legal.clone() {
                best.iter_mut().zip(totals(slot)).for_each(|(best, t)| *best = t.max(*best));
            }
            for slot in legal {
                let bit = 1 << slot;
                for ((mark, best), total) in marks.iter_mut().zip(&*best).zip(totals(slot)) {
                    *mark |= if total == *best { bit } else { 0 };
                }
            }
        }
        take_row(&best);
        for (run, mark) in marks.iter().enumerate() {
            let cell = turn.cell(id as u16, run as u16, runs) as usize;
            turn.best_slots[cell / 2] |= mark << (cell % 2 * Piece::COUNT);
        }
    }
    turns.push(turn);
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
