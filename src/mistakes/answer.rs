//! A wrong rule set's answer, by branch and bound.
//!
//! A diagnosis tries tens of thousands of rule sets, and mostly asks only whether an answer is
//! below, at or above a known one. That prunes far more than the solver's forward pass can.

use std::array::from_fn;
use std::cmp::Ordering;

use super::routes::Routed;
use super::variation::{Position, Variation};
use crate::board::Square;
use crate::dice::{Dice, TURNS};
use crate::rules::{Piece, Rules, distinct_pieces};

/// For each of the last eight turns, the most that one piece could earn on it.
type Hopes = [i16; 8];

/// Nothing is pruned before this turn.
const FIRST_HOPE: usize = TURNS - 8;

impl Variation {
    /// What such a program answers, or `None` if it finds no legal play.
    pub fn answer(&self, dice: Dice) -> Option<u16> {
        self.answer_between(dice, 0, u16::MAX)
    }

    /// How its answer compares with `score`. Having no legal play is below every score.
    pub fn compare(&self, dice: Dice, score: u16) -> Ordering {
        self.answer_between(dice, score, score).cmp(&Some(score))
    }

    /// `None` for an answer below `low`, and any score above `high` for an answer above that.
    fn answer_between(&self, dice: Dice, low: u16, high: u16) -> Option<u16> {
        let mut hopes = [[Hopes::default(); Square::COUNT]; TURNS + 1];
        for (turn, &die) in dice.iter().enumerate().skip(FIRST_HOPE).rev() {
            let now: Hopes = from_fn(|lane| (lane + FIRST_HOPE == turn).into());
            for square in Square::all() {
                let landing = self.landing(Routed { square, route: 0 }, die);
                let later = &hopes[turn + 1];
                let later = higher(later[square.index()], later[landing.place.square.index()]);
                hopes[turn][square.index()] =
                    from_fn(|n| later[n] + now[n] * landing.points as i16);
            }
        }
        let (best, high) = (i32::from(low) - 1, high.into());
        let mut search = Search { rules: self, dice, hopes: &hopes, best, high };
        search.extend(Position::OPENING.0, 0, 0);
        (search.best > best).then_some(search.best as u16)
    }
}

#[inline]
fn higher(a: Hopes, b: Hopes) -> Hopes {
    from_fn(|lane| a[lane].max(b[lane]))
}

struct Search<'a> {
    rules: &'a Variation,
    dice: Dice,
    /// By turn and square: what a piece that stands there then can hope for, other pieces aside.
    hopes: &'a [[Hopes; Square::COUNT]; TURNS + 1],
    best: i32,
    high: i32,
}

impl Search<'_> {
    fn extend(&mut self, places: [Routed; Piece::COUNT], turn: usize, score: i32) {
        let hope = |piece: usize| self.hopes[turn][places[piece].square.index()];
        let hope: i16 = higher(higher(hope(0), hope(1)), higher(hope(2), hope(3))).iter().sum();
        if (turn >= FIRST_HOPE && score + i32::from(hope) <= self.best) || self.best > self.high {
            return;
        }
        let Some(&die) = self.dice.get(turn) else {
            self.best = score;
            return;
        };
        for piece in distinct_pieces(places) {
            if let Some(landing) = self.rules.outcome(&places, piece, die) {
                let mut after = places;
                after[piece.index()] = landing.place;
                self.extend(after, turn + 1, score + i32::from(landing.points));
            }
        }
    }
}
