//! The backward pass: the best that each position can still earn from each run of later dice.

use rustc_hash::FxHashMap;

use super::sweep::Line;
use super::{HALF, RUNS};
use crate::board::Square;
use crate::dice::TURNS;
use crate::die::Die;
use crate::rules::{Piece, Rules, Standard, distinct_pieces, position_key};

type Squares = [Square; Piece::COUNT];

/// Marks a move that the rules refuse.
const REFUSED: u16 = u16::MAX;

/// Numbers the positions that can occur after some turn.
#[derive(Default)]
pub(super) struct Positions {
    ids: FxHashMap<u32, u16>,
    squares: Vec<Squares>,
}

impl Positions {
    pub fn id(&mut self, squares: Squares) -> u16 {
        *self.ids.entry(position_key(&squares)).or_insert_with(|| {
            self.squares.push(squares);
            self.squares.len() as u16 - 1
        })
    }
}

/// One of the last five turns.
struct Turn {
    /// `[position][die][slot]`: the position that a move leads to.
    moves: Vec<[[u16; Piece::COUNT]; Die::FACES]>,
    /// `[that next position][run of the dice after this turn]`: the most still to be earned.
    best_after: Vec<u8>,
}

pub(super) struct SecondHalf {
    /// `[halfway position][run of the last five dice]`: the most still to be earned.
    pub best: Vec<u8>,
    turns: Vec<Turn>,
}

/// A best play being traced through the last five turns.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    pub line: Line<Square>,
    pub position: u16,
    /// The rank of the dice not yet spent, among runs of their length.
    pub run: u16,
}

/// How many pieces stand on lower squares: a name for a piece that survives renumbering.
#[inline(always)]
fn slot(squares: &Squares, piece: Piece) -> usize {
    squares.iter().filter(|&&other| other < squares[piece.index()]).count()
}

impl SecondHalf {
    pub fn new(halfway: Positions) -> Self {
        let mut turns = Vec::new();
        let best = fill(&halfway.squares, TURNS - HALF, &mut turns);
        turns.reverse();
        Self { best, turns }
    }

    /// Plays each trace to the end, on every turn with the lowest piece that loses nothing.
    ///
    /// It goes turn by turn, not trace by trace, so that many cache misses are in flight at once.
    #[inline(always)]
    pub fn finish(&self, traces: &mut [Trace]) {
        self.play_turn::<0, { RUNS / 5 }>(traces);
        self.play_turn::<1, { RUNS / 25 }>(traces);
        self.play_turn::<2, { RUNS / 125 }>(traces);
        self.play_turn::<3, { RUNS / 625 }>(traces);
        self.play_turn::<4, 1>(traces);
    }

    #[inline(always)]
    fn play_turn<const TURN: usize, const LATER_RUNS: usize>(&self, traces: &mut [Trace]) {
        let Turn { moves, best_after } = &self.turns[TURN];
        for trace in traces {
            let run = usize::from(trace.run);
            let (die, later) = (Die::ALL[run / LATER_RUNS], run % LATER_RUNS);
            let moves = &moves[usize::from(trace.position)][die.index()];
            let squares = trace.line.places;
            let mut best = 0;
            for piece in Piece::ALL {
                let next = moves[slot(&squares, piece)];
                let legal = next != REFUSED;
                let row = if legal { usize::from(next) } else { 0 };
                let worth = squares[piece.index()].destination(die).points()
                    + u16::from(best_after[row * LATER_RUNS + later]);
                let key = u32::from(worth + 1) << 18 | (3 - piece.index() as u32) << 16;
                best = best.max((key | u32::from(next)) * u32::from(legal));
            }
            let piece = Piece::ALL[3 - (best >> 16) as usize % 4];
            trace.line.places[piece.index()] = squares[piece.index()].destination(die);
            trace.line.choices = trace.line.choices.then(piece);
            (trace.position, trace.run) = (best as u16, later as u16);
        }
    }
}

/// Returns `[position][run of `dice_left` dice]`, and pushes those turns, the last first.
fn fill(positions: &[Squares], dice_left: usize, turns: &mut Vec<Turn>) -> Vec<u8> {
    let mut next = Positions::default();
    let mut moves = vec![[[REFUSED; Piece::COUNT]; Die::FACES]; positions.len()];
    for (squares, moves) in positions.iter().zip(&mut moves) {
        for piece in distinct_pieces(*squares) {
            for die in Die::ALL {
                if let Some(landing) = Standard.outcome(squares, piece, die) {
                    let mut after = *squares;
                    after[piece.index()] = landing.place;
                    // Nothing follows the last turn, so its results need not be told apart.
                    let id = if dice_left == 1 { 0 } else { next.id(after) };
                    moves[die.index()][slot(squares, piece)] = id;
                }
            }
        }
    }
    let Positions { squares: next, .. } = { next };
    let best_after = if dice_left == 1 { vec![0] } else { fill(&next, dice_left - 1, turns) };

    let later_runs = Die::FACES.pow(dice_left as u32 - 1);
    let mut best = vec![0; positions.len() * Die::FACES * later_runs];
    let rows = best.chunks_exact_mut(Die::FACES * later_runs);
    for ((squares, moves), row) in positions.iter().zip(&moves).zip(rows) {
        for piece in distinct_pieces(*squares) {
            let slot = slot(squares, piece);
            for (die, cells) in Die::ALL.into_iter().zip(row.chunks_exact_mut(later_runs)) {
                let next = moves[die.index()][slot];
                if next != REFUSED {
                    // Five turns of at most 40 points fit in a byte.
                    let points = squares[piece.index()].destination(die).points() as u8;
                    let after = &best_after[usize::from(next) * later_runs..][..later_runs];
                    for (cell, &rest) in cells.iter_mut().zip(after) {
                        *cell = (*cell).max(points + rest);
                    }
                }
            }
        }
    }
    turns.push(Turn { moves, best_after });
    best
}
