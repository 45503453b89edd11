//! Infers a program's mistakes from its answers.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::catalogue::Mistake;
use super::evidence::Evidence;
use super::variation::{Beliefs, Variation};
use crate::board::Square;
use crate::dice::{Dice, TURNS};
use crate::die::Die;
use crate::solver::max_score;

/// A wrong number is looked for below this, which allows for a digit typed twice.
const POINTS_LIMIT: u16 = 1000;

/// Wrong answers that a suspect should predict before we stop testing it.
const WRONG_ANSWERS_WANTED: usize = 8;

/// Among thousands of suspects, one will match a single wrong answer by chance.
const WRONG_ANSWERS_NEEDED: usize = 2;

/// Limits on the search for telling cases. They count work, not time, so that reports repeat.
const PREDICTIONS_ALLOWED: usize = 2_500;
const EXTRA_CASES_ALLOWED: usize = 32;
const CASES_PER_ROUND: usize = 4;

/// Seeded dice, each with an even chance of being a five: fives reach the merged squares.
pub fn random_dice(seed: u64) -> impl Iterator<Item = Dice> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || [(); TURNS].map(|()| roll(&mut rng, 8)).into())
}

/// Faces past the fifth count as fives.
fn roll(rng: &mut Rng, faces: u8) -> Die {
    Die::ALL[usize::from(rng.u8(..faces)).min(Die::FACES - 1)]
}

struct Suspect {
    mistakes: Vec<Mistake>,
    rules: Variation,
}

impl Suspect {
    fn all(mistakes: Vec<Mistake>) -> impl Iterator<Item = Self> {
        Variation::all(&mistakes).map(move |rules| Self { rules, mistakes: mistakes.clone() })
    }

    /// With no legal play, a program prints 0 or crashes.
    fn predicts(&self, dice: Dice, got: Option<u16>) -> bool {
        let answer = self.rules.answer(dice);
        answer == got || (answer.is_none() && got == Some(0))
    }

    /// Lower is preferred: fewer mistakes, then a named rule, and a table of moves last.
    fn complexity(&self) -> (usize, u8) {
        let rarity = match self.mistakes[0] {
            Mistake::WrongJump(..) => 2,
            Mistake::WrongPoints(..) | Mistake::WrongArrow(..) | Mistake::LastSquareMissing => 1,
            _ => 0,
        };
        (self.mistakes.len(), rarity)
    }
}

/// The mistakes that fit everything seen of one program.
pub struct Diagnosis {
    seen: Vec<(Dice, Option<u16>)>,
    failures: Vec<Dice>,
    /// Failures other than a crash or a 0, which any broken program may give.
    wrong_answers: usize,
    /// Empty until the first failure.
    suspects: Vec<Suspect>,
    rng: Rng,
    predictions: usize,
    extra_cases: usize,
}

impl Default for Diagnosis {
    fn default() -> Self {
        Self {
            seen: Vec::new(),
            failures: Vec::new(),
            wrong_answers: 0,
            suspects: Vec::new(),
            rng: Rng::with_seed(17825),
            predictions: 0,
            extra_cases: 0,
        }
    }
}

impl Diagnosis {
    /// Takes in one answer. `None` is a crash.
    pub fn observe(&mut self, dice: Dice, got: Option<u16>) {
        let failed = got != Some(max_score(dice));
        if failed && self.failures.is_empty() {
            let fits = |suspect: &Suspect| {
                suspect.predicts(dice, got)
                    && self.seen.iter().all(|&(dice, got)| suspect.predicts(dice, got))
            };
            self.suspects = candidates(dice, got).flat_map(Suspect::all).filter(fits).collect();
        } else {
            self.suspects.retain(|suspect| suspect.predicts(dice, got));
        }
        self.seen.push((dice, got));
        if failed && !self.failures.contains(&dice) {
            self.failures.push(dice);
            self.wrong_answers += usize::from(got > Some(0));
        }
    }

    /// Whether the program has failed in a way that no known mistake explains.
    pub fn is_hopeless(&self) -> bool {
        !self.failures.is_empty() && self.suspects.is_empty()
    }

    /// A few inputs that would tell the suspects apart or put them to the test. None when done.
    pub fn telling_cases(&mut self) -> Vec<Dice> {
        let mut cases = Vec::new();
        while cases.len() < CASES_PER_ROUND
            && self.predictions < PREDICTIONS_ALLOWED
            && self.extra_cases < EXTRA_CASES_ALLOWED
        {
            let unconfirmed = self.wrong_answers + cases.len() < WRONG_ANSWERS_WANTED;
            if self.suspects.is_empty() || (self.suspects.len() == 1 && !unconfirmed) {
                break;
            }
            let dice = self.near_a_failure();
            self.predictions += self.suspects.len();
            if cases.contains(&dice) || self.seen.iter().any(|seen| seen.0 == dice) {
                continue;
            }
            let mut answers = self.suspects.iter().map(|suspect| suspect.rules.answer(dice));
            let first = answers.next().flatten();
            if (unconfirmed && first.is_some_and(|answer| answer != max_score(dice)))
                || answers.any(|other| other != first)
            {
                cases.push(dice);
                self.extra_cases += 1;
            }
        }
        cases
    }

    /// Some mistakes show on one input in 100,000, but those inputs lie close together.
    fn near_a_failure(&mut self) -> Dice {
        let mut dice = *self.failures[self.rng.u32(..self.failures.len() as u32) as usize];
        for _ in 0..[1, 1, 2, 3, 8, 20][usize::from(self.rng.u8(..6))] {
            dice[usize::from(self.rng.u8(..TURNS as u8))] = roll(&mut self.rng, 6);
        }
        dice.into()
    }

    fn simplest(&self) -> impl Iterator<Item = &Suspect> {
        let least = self.suspects.iter().map(Suspect::complexity).min();
        // Some wrong arrows give one answer to every input, but so does `print(20)`.
        let heeds_the_dice = self.seen.iter().any(|seen| seen.1 != self.seen[0].1);
        let least = least.filter(|_| heeds_the_dice && self.wrong_answers >= WRONG_ANSWERS_NEEDED);
        self.suspects.iter().filter(move |suspect| Some(suspect.complexity()) == least)
    }

    /// The simplest sets of mistakes that fit, each an alternative to the others.
    pub fn alternatives(&self) -> Vec<Vec<Mistake>> {
        let mut found: Vec<_> = self.simplest().map(|suspect| suspect.mistakes.clone()).collect();
        found.dedup();
        found
    }

    /// The mistakes of each alternative, with the rules that a program with them follows.
    pub fn rule_sets(&self) -> impl Iterator<Item = (&[Mistake], &Variation)> {
        self.simplest().map(|suspect| (suspect.mistakes.as_slice(), &suspect.rules))
    }

    /// How the first alternative goes wrong on the first failure.
    pub fn evidence(&self) -> Option<Evidence> {
        self.simplest().next()?.rules.evidence(*self.failures.first()?)
    }
}

/// Every single mistake and every pair of named rules that might explain one wrong answer.
fn candidates(dice: Dice, got: Option<u16>) -> impl Iterator<Item = Vec<Mistake>> {
    let named = Mistake::named_rules();
    let pairs: Vec<_> = (0..named.len())
        .flat_map(|second| (0..second).map(move |first| (first, second)))
        .map(|(first, second)| vec![named[first].clone(), named[second].clone()])
        .collect();
    let numbers = got.into_iter().flat_map(move |got| wrong_numbers(dice, got));
    let singles = named.into_iter().chain(numbers).chain(Mistake::wrong_arrows());
    let mut distinct = FxHashSet::default();
    let all = singles.map(|mistake| vec![mistake]).chain(pairs);
    all.filter(move |mistakes| distinct.insert(Beliefs::new(mistakes)))
}

/// The wrong numbers that give `got`. An answer never falls as a square's points rise, so
/// bisection finds them.
fn wrong_numbers(dice: Dice, got: u16) -> impl Iterator<Item = Mistake> {
    Square::all().flat_map(move |square| {
        let answer = move |&points: &u16| {
            Variation::new(&[Mistake::WrongPoints(square, points)]).answer(dice)
        };
        let range =
            if got > max_score(dice) { square.points()..POINTS_LIMIT } else { 0..square.points() };
        let values: Vec<u16> = range.collect();
        let too_low = values.partition_point(|points| answer(points) < Some(got));
        let fitting = values.into_iter().skip(too_low).take_while(move |p| answer(p) == Some(got));
        fitting.map(move |points| Mistake::WrongPoints(square, points))
    })
}
