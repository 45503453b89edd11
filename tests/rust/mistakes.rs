//! The modelled mistakes against figures measured on real programs, and the checker's cases.

use yut_dice::mistakes::Mistake::{self, *};
use yut_dice::mistakes::{Arrow, Diagnosis, Variation};
use yut_dice::{Dice, Die, Square, max_score};

use crate::faults::{Fault, Slip};
use crate::reference;

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

fn split(names: &[&str]) -> Mistake {
    SplitByRoute(names.iter().map(|name| square(name)).collect())
}

fn cases() -> Vec<Dice> {
    let lines = include_str!("../../python/yut_dice/_check/cases.txt").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| line.parse().unwrap()).collect()
}

fn answers_changed(mistake: Mistake) -> usize {
    Fault::rules(mistake).next().unwrap().witnesses().len()
}

#[test]
fn no_mistakes_make_the_real_rules() {
    let rules = Variation::new(&[]);
    for dice in reference::inputs(2, 100) {
        let (score, _) = reference::search([reference::START; 4], &dice.values());
        assert_eq!(rules.answer(dice), Some(score), "{dice}");
        assert!(rules.evidence(dice).is_none());
    }
}

#[test]
fn each_model_gives_the_answer_seen_from_real_programs() {
    for (mistake, dice, mistaken) in [
        (FinishedPieceMoves, "5555555342", 161),
        (split(&["inner 30"]), "4522552142", 242),
        (ExactFinishRefused, "5554555352", 211),
        (split(&["inner 30", "inner 35"]), "4522552142", 242),
        (split(&["inner 25", "inner 30", "inner 35", "outer 40"]), "4522552142", 258),
        (SplitFromTrack(square("outer 40")), "4522552142", 258),
        (SplitFromLastLane(square("inner 30")), "5343133352", 225),
        (BlueSquaresShared(vec![square("outer 30")]), "1144322544", 174),
        (BlockedMoveSpendsDie, "5555555342", 161),
        (SameNumberBlocks, "4352353323", 220),
        (Inner30IsBlue, "5555555342", 260),
        (BlueTurnsInPassing, "4522552142", 218),
        (FinishHoldsOne, "5555515543", 177),
        (NoBlocking, "5555555342", 229),
    ] {
        let (rules, dice) = (Variation::new(std::slice::from_ref(&mistake)), dice.parse().unwrap());
        assert_eq!(rules.answer(dice), Some(mistaken), "{mistake:?}");
        let shown = rules.evidence(dice).unwrap().path[9].total;
        assert_eq!(shown, mistaken.max(max_score(dice)), "{mistake:?}");
    }
}

#[test]
fn the_rarest_mistakes_change_as_many_answers_as_were_counted() {
    assert_eq!(answers_changed(FinishedPieceMoves), 127);
    assert_eq!(answers_changed(BlueSquaresShared(vec![square("outer 30")])), 131);
}

#[test]
fn the_first_ten_cases_expose_every_named_mistake() {
    for fault in Fault::common() {
        assert!(cases()[..10].iter().any(|&dice| fault.is_exposed_by(dice)), "{}", fault.name());
    }
}

#[test]
fn the_cases_expose_every_other_fault_that_changes_an_answer() {
    let cases = cases();
    assert!(cases.len() <= 40);
    for fault in Fault::others() {
        let is_exposed = cases.iter().any(|&dice| fault.is_exposed_by(dice));
        assert!(is_exposed || fault.witnesses().is_empty(), "{}", fault.name());
    }
}

fn diagnose(program: impl Fn(Dice) -> Option<u16>) -> Vec<Vec<Mistake>> {
    let (mut diagnosis, mut next) = (Diagnosis::default(), cases());
    while !next.is_empty() {
        next.iter().for_each(|&dice| diagnosis.observe(dice, program(dice)));
        next = diagnosis.telling_cases();
    }
    diagnosis.alternatives()
}

#[test]
fn every_named_mistake_is_told_from_all_others() {
    for mistake in Mistake::named_rules() {
        let mistakes = [mistake];
        for rules in Variation::all(&mistakes) {
            assert_eq!(diagnose(|dice| rules.answer(dice)), std::slice::from_ref(&mistakes));
        }
    }
}

#[test]
fn a_program_that_ignores_the_dice_gets_no_diagnosis() {
    for answer in [None, Some(0), Some(20), Some(190), Some(400)] {
        assert!(diagnose(|_| answer).is_empty(), "{answer:?}");
    }
}

#[test]
fn typos_and_pairs_are_found() {
    for mistakes in [
        vec![WrongPoints(square("inner 27"), 72)],
        vec![WrongArrow(square("outer 38"), Arrow::Red, Square::FINISH)],
        vec![WrongArrow(square("outer 20"), Arrow::Blue, square("inner 24"))],
        vec![LastSquareMissing],
        vec![WrongPoints(square("outer 40"), 0)],
        vec![WrongJump(square("outer 8"), Die::ALL[2], square("outer 16"))],
        vec![FinishedPieceMoves, SameNumberBlocks],
    ] {
        let rules = Variation::new(&mistakes);
        assert_eq!(diagnose(|dice| rules.answer(dice)), [mistakes]);
    }
}

#[test]
fn a_slip_in_the_search_gets_no_diagnosis() {
    // This one clears so many flags that its answers really are those of no blocking at all.
    let is_told_apart = |slip: &Slip| *slip != Slip::FlagNotRestored;
    for slip in Slip::ALL.into_iter().filter(is_told_apart) {
        let named = diagnose(|dice| Fault::Search(slip).answer(dice));
        assert!(named.is_empty(), "{slip:?} taken for {named:?}");
    }
}
