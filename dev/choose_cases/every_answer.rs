//! A wrong rule set's answer to every input, to find its rarest faults or show that it has none.

use rustc_hash::FxHashMap;
use yut_dice::mistakes::Position;
use yut_dice::{Dice, Die, TURNS};

/// The points and the result of each move allowed from a position, on a turn counted from 0.
pub type Moves<'a> = &'a dyn Fn(usize, Position, Die) -> Vec<(u16, Position)>;

/// Stands for no legal play: it stays below zero whatever a game adds to it.
const NO_PLAY: i16 = i16::MIN;

const HALF: usize = TURNS / 2;

/// The answer to one input.
pub fn answer(moves: Moves, dice: Dice) -> Option<u16> {
    let opening = vec![(0, Position::OPENING)];
    let turns = dice.iter().enumerate();
    let ends = turns.fold(opening, |lines, (turn, &die)| advance(moves, &lines, turn, die));
    ends.into_iter().map(|(score, _)| score).max()
}

/// The answer to each of [`Dice::all`], or a negative number where there is no legal play.
pub fn every_answer(moves: Moves) -> Vec<i16> {
    let mut first_halves = vec![vec![(0, Position::OPENING)]];
    for turn in 0..HALF {
        let longer = |lines: &Vec<_>| Die::ALL.map(|die| advance(moves, lines, turn, die));
        first_halves = first_halves.iter().flat_map(longer).collect();
    }
    let (mut answers, mut memo) = (vec![NO_PLAY; Dice::COUNT], Memo::default());
    for (lines, row) in
        first_halves.iter().zip(answers.chunks_mut(Dice::COUNT / first_halves.len()))
    {
        for &(score, position) in lines {
            raise(row, score, best_for_each_run(moves, position, HALF, &mut memo));
        }
    }
    answers
}

/// The positions one turn on, each with its best score.
fn advance(moves: Moves, lines: &[(u16, Position)], turn: usize, die: Die) -> Vec<(u16, Position)> {
    let mut next = FxHashMap::default();
    for &(score, from) in lines {
        for (points, to) in moves(turn, from, die) {
            let best = next.entry(to.key()).or_insert((0, to));
            best.0 = best.0.max(score + points);
        }
    }
    next.into_values().collect()
}

type Memo = FxHashMap<(u32, usize), Vec<i16>>;

fn best_for_each_run<'m>(
    moves: Moves,
    from: Position,
    turn: usize,
    memo: &'m mut Memo,
) -> &'m [i16] {
    if turn == TURNS {
        return &[0];
    }
    let key = (from.key(), turn);
    if !memo.contains_key(&key) {
        let later_runs = Die::FACES.pow((TURNS - turn - 1) as u32);
        let mut best = vec![NO_PLAY; Die::FACES * later_runs];
        for (die, cells) in Die::ALL.into_iter().zip(best.chunks_mut(later_runs)) {
            for (points, to) in moves(turn, from, die) {
                raise(cells, points, best_for_each_run(moves, to, turn + 1, memo));
            }
        }
        memo.insert(key, best);
    }
    &memo[&key]
}

fn raise(cells: &mut [i16], points: u16, later: &[i16]) {
    for (cell, rest) in cells.iter_mut().zip(later) {
        *cell = (*cell).max(rest.wrapping_add_unsigned(points));
    }
}
