//! A wrong rule set's answer to every input, to find its rarest faults or show that it has none.

use rustc_hash::FxHashMap;
use yut_dice::mistakes::{Position, Variation};
use yut_dice::{Die, TURNS};

type Memo = FxHashMap<(u32, u32), Vec<Option<u16>>>;

/// [`Variation::answer`] for each of [`Dice::all`](yut_dice::Dice::all).
pub fn every_answer(rules: &Variation) -> Vec<Option<u16>> {
    best_for_each_run(rules, Position::OPENING, TURNS as u32, &mut Memo::default()).to_vec()
}

fn best_for_each_run<'m>(
    rules: &Variation,
    from: Position,
    dice_left: u32,
    memo: &'m mut Memo,
) -> &'m [Option<u16>] {
    if dice_left == 0 {
        return &[Some(0)];
    }
    let key = (from.key(), dice_left);
    if !memo.contains_key(&key) {
        let later_runs = Die::FACES.pow(dice_left - 1);
        let mut best = vec![None; Die::FACES * later_runs];
        for (die, cells) in Die::ALL.into_iter().zip(best.chunks_mut(later_runs)) {
            for (points, to) in rules.moves(from, die) {
                let later = best_for_each_run(rules, to, dice_left - 1, memo);
                for (cell, rest) in cells.iter_mut().zip(later) {
                    *cell = (*cell).max(rest.map(|rest| rest + points));
                }
            }
        }
        memo.insert(key, best);
    }
    &memo[&key]
}
