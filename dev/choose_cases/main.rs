//! Chooses the checker's cases by greedy set cover, and prints them:
//!
//!     cargo run --release --example choose_cases > python/yut_dice/_check/cases.txt

mod every_answer;
mod faults;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter::repeat;

use every_answer::every_answer;
use faults::Fault;
use yut_dice::mistakes::{Mistake, Variation, random_dice};
use yut_dice::{Dice, Square, max_score};

/// The four samples, and three inputs that between them have caught 29 of 29 wrong programs.
const GIVEN: [&str; 7] = [
    "1234123412",
    "1111111111",
    "5123455324",
    "5555555555",
    "4522552142",
    "5555555342",
    "5554555352",
];

/// Inputs worth considering, such as the counterexamples that solvers have shared.
const KNOWN: &str = include_str!("../../tests/data/known_answers.txt");

/// For one thing that the cases should show, which inputs of the pool show it.
type Goal = Vec<bool>;

fn main() {
    let given = GIVEN.map(|dice| dice.parse().expect("ten dice"));
    let (common, mut others) = (Fault::common(), Fault::others());
    others.retain(|fault| !given.iter().any(|&dice| fault.is_exposed_by(dice)));

    let mut pool = Vec::from(given);
    pool.extend(KNOWN.lines().filter_map(|line| line.split_once(" = ")?.0.parse::<Dice>().ok()));
    pool.extend(random_dice(1).take(4000).chain(Dice::all().step_by(2_441)));
    for (fault, wanted) in common.iter().zip(repeat(50)).chain(others.iter().zip(repeat(1))) {
        if pool.iter().filter(|&&dice| fault.is_exposed_by(dice)).take(wanted).count() < wanted {
            let witnesses = fault.witnesses();
            eprintln!("{} changes {} answers", fault.name(), witnesses.len());
            pool.extend(witnesses.iter().step_by(witnesses.len() / 400 + 1));
        }
    }

    // These two call for different mends, but differ on only two inputs.
    let last = Square::from_name("outer 40").expect("a real square");
    let [missing, worthless] = [Mistake::LastSquareMissing, Mistake::WrongPoints(last, 0)]
        .map(|mistake| every_answer(&Variation::new(&[mistake])));
    let differing = Dice::all().zip(missing.iter().zip(&worthless)).filter(|(_, (a, b))| a != b);
    let telling: Vec<_> = differing.map(|(dice, _)| dice).collect();
    pool.extend(&telling);
    let mut distinct = HashSet::new();
    pool.retain(|&dice| distinct.insert(dice));

    let right: Vec<_> = pool.iter().map(|&dice| Some(max_score(dice))).collect();
    let answers = |fault: &Fault| pool.iter().map(|&dice| fault.answer(dice)).collect::<Vec<_>>();
    let differ = |a: &[_], b: &[_]| a.iter().zip(b).map(|(a, b)| a != b).collect::<Goal>();
    let common: Vec<_> = common.iter().map(answers).collect();
    let exposed: Vec<_> = common.iter().map(|wrong| differ(wrong, &right)).collect();
    let pairs = (0..common.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut told_apart: Vec<_> = pairs.map(|(a, b)| differ(&common[a], &common[b])).collect();
    told_apart.push(pool.iter().map(|dice| telling.contains(dice)).collect());
    let rest: Vec<_> = others.iter().map(|fault| differ(&answers(fault), &right)).collect();

    let mut chosen: Vec<usize> = (0..GIVEN.len()).collect();
    // A diagnosis needs two wrong answers, and the rarest mistakes have no second one near by.
    for (goals, times) in [(&exposed, 1), (&rest, 1), (&told_apart, 1), (&exposed, 2)] {
        cover(goals, times, &mut chosen);
        eprintln!("{} cases so far", chosen.len());
    }

    println!("# Written by the choose_cases tool. Dice only: the answers are computed.");
    for index in chosen {
        println!("{}", pool[index]);
    }
}

/// Adds the input that meets most open goals, until each is met so many `times`, if it can be.
fn cover(goals: &[Goal], times: usize, chosen: &mut Vec<usize>) {
    loop {
        let is_open = |goal: &&Goal| {
            let possible = goal.iter().filter(|&&meets| meets).count();
            chosen.iter().filter(|&&input| goal[input]).count() < times.min(possible)
        };
        let open: Vec<_> = goals.iter().filter(is_open).collect();
        let Some(first) = open.first() else { return };
        let met = |&input: &usize| Reverse(open.iter().filter(|goal| goal[input]).count());
        let best = (0..first.len()).filter(|input| !chosen.contains(input)).min_by_key(met);
        chosen.extend(best);
    }
}
