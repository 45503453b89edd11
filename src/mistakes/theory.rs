//! A set of mistakes, and what a changed copy of a program that makes them may answer.

use super::catalogue::{Arrow, Mistake, Role, non_empty_subsets};
use super::cost::plain_moves_under;
use super::routes::blue_squares;
use super::suspects::others_after;
use super::variation::Variation;
use crate::board::Square;
use crate::dice::{Dice, TURNS};

/// Some mistakes, and the rules that a program with them follows. With none, the real rules.
#[derive(Clone)]
pub struct Theory {
    /// The mistakes.
    pub mistakes: Vec<Mistake>,
    /// The rules.
    pub rules: Variation,
    /// How many of the dice are played: all, unless the program was cut short.
    turns: usize,
}

impl Theory {
    /// A whole game under `rules`, which these mistakes give.
    pub fn new(mistakes: Vec<Mistake>, rules: Variation) -> Self {
        Self { mistakes, rules, turns: TURNS }
    }

    /// The real rules.
    pub fn right() -> Self {
        Self::new(Vec::new(), Variation::new(&[]))
    }

    /// Each way in which a program with these mistakes may behave.
    pub fn all(mistakes: Vec<Mistake>) -> impl Iterator<Item = Self> {
        Variation::all(&mistakes).map(move |rules| Self::new(mistakes.clone(), rules))
    }

    /// No mistake, each named rule, and each two of them, the simplest first.
    pub fn common() -> Vec<Self> {
        let named = Mistake::named_rules();
        let mut sets = vec![Vec::new()];
        sets.extend(named.chunks(1).map(<[_]>::to_vec));
        for (index, first) in named.iter().enumerate() {
            let others = others_after(&named, index).into_iter();
            sets.extend(others.map(|second| vec![first.clone(), second]));
        }
        sets.into_iter().flat_map(Self::all).collect()
    }

    /// The same program, changed to stop after so many turns.
    pub fn shortened(&self, turns: usize) -> Self {
        Self { turns: turns.min(TURNS), ..self.clone() }
    }

    /// What such a program answers, or `None` if it finds no legal play.
    pub fn answer(&self, dice: Dice) -> Option<u16> {
        self.rules.answer_to(&dice[..self.turns])
    }

    /// How many moves a plain search makes under these rules.
    pub fn plain_moves(&self, dice: Dice) -> u32 {
        plain_moves_under(&self.rules, &dice[..self.turns])
    }

    /// What may be left once the mistake at `index` is mended: the others, and one that it hid.
    ///
    /// A mistake hides another if adding that one changes no answer to `cases`. A blocked move
    /// that spends its die hides a finished piece that does.
    pub fn after_mending(&self, index: usize, cases: &[Dice]) -> Vec<Self> {
        let mut others = self.mistakes.clone();
        others.remove(index);
        let mut sets = vec![others.clone()];
        for rule in Mistake::named_rules() {
            if !self.mistakes.contains(&rule) && self.hides(std::slice::from_ref(&rule), cases) {
                sets.push([&[rule], others.as_slice()].concat());
            }
        }
        sets.into_iter().flat_map(Self::all).collect()
    }

    /// Whether making these mistakes as well would change no answer to `cases`.
    pub fn hides(&self, mistakes: &[Mistake], cases: &[Dice]) -> bool {
        let new = mistakes.iter().filter(|mistake| !self.mistakes.contains(mistake));
        let together: Vec<_> = new.chain(&self.mistakes).cloned().collect();
        Variation::all(&together)
            .any(|rules| cases.iter().all(|&dice| rules.answer(dice) == self.rules.answer(dice)))
    }

    /// The same program, were this part of it right.
    pub fn without(&self, role: Role) -> Self {
        let others = self.mistakes.iter().filter(|mistake| mistake.role() != Some(role));
        let mistakes: Vec<_> = others.cloned().collect();
        let rules = Variation::new(&mistakes);
        Self::new(mistakes, rules)
    }

    /// What the same program may do with its test for this role switched off.
    ///
    /// Each blue square may have a test of its own. The other roles have no rules without them.
    pub fn knocked_out(&self, role: Role) -> Vec<Self> {
        let absences = match role {
            Role::CollisionTest => vec![vec![Mistake::NoBlocking]],
            Role::Shortcut => non_empty_subsets(blue_squares().collect())
                .map(|squares| squares.into_iter().filter_map(no_shortcut).collect())
                .collect(),
            Role::FinishedTest | Role::EndOfRoute | Role::Board => Vec::new(),
        };
        let others = self.without(role).mistakes;
        let sets = absences.into_iter().map(|absence| [others.clone(), absence].concat());
        sets.flat_map(Self::all).collect()
    }
}

fn no_shortcut(from: Square) -> Option<Mistake> {
    Some(Mistake::WrongArrow(from, Arrow::Blue, from.red_arrow()?))
}
