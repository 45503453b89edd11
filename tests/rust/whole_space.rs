//! All 9,765,625 inputs.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use yut_dice::{Dice, Game, Piece, all_scores, max_score, max_scores, solve, solve_many};

use crate::reference;

/// A score above twenty bits of choices, inverted so that the largest is the play wanted.
type Best = u32;

/// `[position][die]`: the legal moves, as piece, points and next position.
type Moves = Vec<[Vec<(u32, u32, usize)>; 5]>;

/// Backward induction over numbered pieces: no halves, no merged positions, no byte tricks.
/// Inputs that end alike share their work.
static EXPECTED: LazyLock<Vec<Best>> = LazyLock::new(|| {
    let mut turns: Vec<Moves> = Vec::new();
    let mut positions = vec![[reference::START; 4]];
    for _ in 0..10 {
        let (mut ids, mut next) = (HashMap::new(), Vec::new());
        let mut moves_from = |position: [u8; 4], die| {
            let first_waiting = position.iter().position(|&square| square == reference::START);
            (0..4)
                .filter(|&piece| {
                    position[piece] != reference::START || Some(piece) == first_waiting
                })
                .filter_map(|piece| {
                    let after = reference::step(position, piece, die)?;
                    let id = *ids.entry(after).or_insert_with(|| {
                        next.push(after);
                        next.len() - 1
                    });
                    Some((piece as u32, u32::from(reference::points(after[piece])), id))
                })
                .collect()
        };
        turns.push(
            positions.iter().map(|&p| [1, 2, 3, 4, 5].map(|die| moves_from(p, die))).collect(),
        );
        positions = next;
    }
    let mut expected = vec![0; Dice::COUNT];
    induct(&turns, &vec![0; positions.len()], 0, &mut expected);
    expected
});

fn induct(turns: &[Moves], later: &[Best], rank: usize, expected: &mut [Best]) {
    let Some((moves, earlier)) = turns.split_last() else {
        return expected[rank] = later[0];
    };
    let spent = 10 - turns.len() as u32;
    for die in 0..5 {
        let worth = |&(piece, points, next): &(u32, u32, usize)| {
            later[next] + (points << 20) + ((3 - piece) << (2 * spent))
        };
        let best: Vec<_> = moves.iter().map(|m| m[die].iter().map(worth).max().unwrap()).collect();
        induct(earlier, &best, rank + die * 5_usize.pow(spent), expected);
    }
}

fn pack(score: u16, pieces: [u8; 10]) -> Best {
    pieces.iter().fold(u32::from(score), |packed, &piece| packed << 2 | (3 - u32::from(piece)))
}

#[test]
fn single_queries_give_the_first_sorting_best_play() {
    for (dice, &expected) in Dice::all().zip(EXPECTED.iter()) {
        let play = solve(dice);
        assert_eq!(pack(play.score(), play.pieces().map(|p| p.index() as u8)), expected, "{dice}");
        assert_eq!(max_score(dice), play.score(), "{dice}");
    }
}

#[test]
fn the_search_that_needs_no_tables_gives_the_same() {
    for (dice, &expected) in Dice::all().zip(EXPECTED.iter()).step_by(101) {
        let play = Game::new(dice).best_play();
        assert_eq!(pack(play.score(), play.pieces().map(|p| p.index() as u8)), expected, "{dice}");
    }
}

#[test]
fn batches_give_the_same() {
    let rows: Vec<_> = Dice::all().map(|dice| dice.values()).collect();
    let [mut alone, mut with_pieces, mut product] = [(); 3].map(|()| vec![0; Dice::COUNT]);
    let mut pieces = vec![[0; 10]; Dice::COUNT];
    max_scores(&rows, &mut alone, None).unwrap();
    solve_many(&rows, &mut with_pieces, &mut pieces, None).unwrap();
    all_scores(&mut product, None);
    for (rank, &expected) in EXPECTED.iter().enumerate() {
        for score in [alone[rank], with_pieces[rank], product[rank]] {
            assert_eq!(pack(score, pieces[rank]), expected, "{:?}", rows[rank]);
        }
    }
}

#[test]
fn every_play_is_legal_and_earns_its_score() {
    for dice in Dice::all() {
        let play = solve(dice);
        let (mut position, mut total) = ([reference::START; 4], 0);
        for (piece, die) in play.pieces().map(Piece::index).into_iter().zip(dice.values()) {
            position = reference::step(position, piece, die).unwrap_or_else(|| panic!("{dice}"));
            total += reference::points(position[piece]);
        }
        assert_eq!(total, play.score(), "{dice}");
    }
}

#[test]
fn figures_computed_apart_from_this_project() {
    let mut scores = vec![0; Dice::COUNT];
    all_scores(&mut scores, None);
    let distinct: BTreeSet<u16> = scores.iter().copied().collect();
    assert_eq!((distinct.first(), distinct.last(), distinct.len()), (Some(&113), Some(&284), 168));
    assert_eq!(scores.iter().map(|&score| u64::from(score)).sum::<u64>(), 2_097_858_958);
    let extremes = Dice::all().zip(scores).filter(|(_, score)| [113, 284].contains(score));
    assert_eq!(
        extremes.map(|(dice, score)| format!("{dice} = {score}")).collect::<Vec<_>>(),
        ["1 1 1 1 1 1 1 1 1 5 = 113", "4 5 3 1 1 2 1 1 1 1 = 284"]
    );
}
