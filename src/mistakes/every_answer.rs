//! A wrong rule set's answer to every input, to find its rarest faults or show that it has none.

use rustc_hash::FxHashMap;

use super::variation::{Routed, Variation};
use crate::dice::TURNS;
use crate::die::Die;
use crate::rules::{Piece, position_key};
use crate::solver::sweep::Line;

type Memo = FxHashMap<(u32, u32), Vec<Option<u16>>>;

impl Variation {
    /// [`answer`](Self::answer) for each of [`Dice::all`](crate::Dice::all).
    pub fn every_answer(&self) -> Vec<Option<u16>> {
        self.best_for_each_run(Line::opening().places, TURNS as u32, &mut Memo::default()).to_vec()
    }

    fn best_for_each_run<'m>(
        &self,
        places: [Routed; Piece::COUNT],
        dice_left: u32,
        memo: &'m mut Memo,
    ) -> &'m [Option<u16>] {
        if dice_left == 0 {
            return &[Some(0)];
        }
        let key = (position_key(&places), dice_left);
        if !memo.contains_key(&key) {
            let later_runs = Die::FACES.pow(dice_left - 1);
            let mut best = vec![None; Die::FACES * later_runs];
            for (die, cells) in Die::ALL.into_iter().zip(best.chunks_mut(later_runs)) {
                for child in Line::at(places).children(self, die) {
                    let later = self.best_for_each_run(child.places, dice_left - 1, memo);
                    for (cell, rest) in cells.iter_mut().zip(later) {
                        *cell = (*cell).max(rest.map(|rest| rest + child.score));
                    }
                }
            }
            memo.insert(key, best);
        }
        &memo[&key]
    }
}
