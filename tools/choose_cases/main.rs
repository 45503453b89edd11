//! Chooses the checker's cases by greedy set cover, and prints them:
//!
//!     cargo run --release --example choose_cases > python/yut_dice/_judge/cases.txt

mod faults;

use std::cmp::Reverse;
use std::collections::HashSet;

use faults::Fault;
use yut_dice::mistakes::random_dice;
use yut_dice::{Dice, max_score};

/// The first inputs of this file are the four samples, and then solvers' counterexamples.
const KNOWN: &str = include_str!("../../tests/data/known_answers.txt");
const SAMPLES: usize = 4;
const COUNTEREXAMPLES: usize = 8;

/// For one thing that the cases should show, which inputs of the pool show it.
type Goal = Vec<bool>;

fn main() {
    let (common, others) = (Fault::common(), Fault::others());
    let known = KNOWN.lines().filter_map(|line| line.split_once(" = ")?.0.parse().ok());
    let evenly_spread = Dice::all().step_by(19_541);
    let mut pool: Vec<Dice> = known.chain(random_dice(1).take(1000)).chain(evenly_spread).collect();
    for fault in common.iter().chain(&others) {
        if pool.iter().filter(|&&dice| fault.is_exposed_by(dice)).nth(1).is_none() {
            let witnesses = fault.witnesses();
            eprintln!("{} changes {} answers", fault.name(), witnesses.len());
            pool.extend(witnesses.iter().step_by(witnesses.len() / 40 + 1));
        }
    }

    let mut distinct = HashSet::new();
    pool.retain(|&dice| distinct.insert(dice));

    let right: Vec<_> = pool.iter().map(|&dice| Some(max_score(dice))).collect();
    let answers = |fault: &Fault| pool.iter().map(|&dice| fault.answer(dice)).collect::<Vec<_>>();
    let differ = |a: &[_], b: &[_]| a.iter().zip(b).map(|(a, b)| a != b).collect::<Goal>();
    let common: Vec<_> = common.iter().map(answers).collect();
    let exposed: Vec<_> = common.iter().map(|wrong| differ(wrong, &right)).collect();
    let pairs = (0..common.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let told_apart: Vec<_> = pairs.map(|(a, b)| differ(&common[a], &common[b])).collect();
    let rest: Vec<_> = others.iter().map(|fault| differ(&answers(fault), &right)).collect();

    let mut chosen: Vec<usize> = (0..SAMPLES).collect();
    // A diagnosis needs two wrong answers, and the rarest mistakes have no second one near by.
    for (goals, times) in [(&exposed, 1), (&rest, 1), (&told_apart, 1), (&exposed, 2)] {
        cover(goals, times, &mut chosen);
        eprintln!("{} cases so far", chosen.len());
    }
    // These have caught real programs, whose faults we may not have modelled.
    let shared: Vec<_> =
        (SAMPLES..SAMPLES + COUNTEREXAMPLES).filter(|i| !chosen.contains(i)).collect();
    chosen.extend(shared);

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
