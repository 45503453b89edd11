//! Single queries, advice and batches.

use std::num::NonZeroUsize;

use yut_dice::{Dice, Game, Piece, best_plays, max_score, max_scores, solve};

use crate::reference;

#[test]
fn solver_and_hints_agree_with_plain_search() {
    for dice in reference::inputs(1, 400) {
        let (score, choices) = reference::search([reference::START; 4], &dice.values());
        assert_eq!(max_score(dice), score, "{dice}");
        assert_eq!(solve(dice).pieces().map(Piece::index).as_slice(), choices, "{dice}");
        let mut game = Game::new(dice);
        for choice in choices {
            let piece = game.hint().unwrap().piece;
            assert_eq!((piece.index(), game.best_score()), (choice, score), "{dice}");
            game = game.play(piece).unwrap();
        }
        assert_eq!(solve(dice).path(), game.path(), "{dice}");
    }
}

#[test]
fn best_plays_are_all_there_and_in_order() {
    fn walk(
        position: [u8; 4],
        dice: &[u8],
        score: u16,
        choices: Vec<usize>,
        all: &mut Vec<(u16, Vec<usize>)>,
    ) {
        let Some((&die, later)) = dice.split_first() else { return all.push((score, choices)) };
        for piece in (0..4).filter(|&p| !position[..p].contains(&position[p])) {
            if let Some(next) = reference::step(position, piece, die) {
                let earned = score + reference::points(next[piece]);
                walk(next, later, earned, [&choices[..], &[piece]].concat(), all);
            }
        }
    }
    for dice in reference::inputs(3, 60) {
        let mut all = Vec::new();
        walk([reference::START; 4], &dice.values(), 0, Vec::new(), &mut all);
        let best = all.iter().map(|play| play.0).max();
        all.retain(|play| Some(play.0) == best);
        let found = best_plays(dice)
            .into_iter()
            .map(|p| (p.score(), p.pieces().map(Piece::index).to_vec()));
        assert_eq!(found.collect::<Vec<_>>(), all, "{dice}");
    }
}

#[test]
fn known_answers() {
    let cases = include_str!("../data/known_answers.txt").lines();
    for (dice, answer) in cases.filter_map(|line| line.split_once(" = ")) {
        assert_eq!(max_score(dice.parse().unwrap()).to_string(), answer);
    }
}

#[test]
fn the_first_bad_row_is_named_on_any_number_of_threads() {
    let mut rows = vec![Dice::all().next().unwrap().values(); 200_000];
    rows[65_535][9] = 6;
    rows[65_536][0] = 0;
    for threads in 1..=5 {
        let error = max_scores(&rows, &mut vec![0; rows.len()], NonZeroUsize::new(threads));
        assert_eq!(
            error.unwrap_err().to_string(),
            "row 65535: die 10 must be a whole number from 1 to 5, found 6"
        );
    }
}
