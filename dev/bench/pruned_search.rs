//! A baseline: depth-first search with good pruning. Prints its seconds for one input.

use std::time::Instant;

use yut_dice::{Dice, Square, TURNS, max_score};

struct Search {
    dice: Dice,
    /// `[turn][square]`: the most that one piece could earn alone, with its pick of the dice left.
    solo: [[u16; Square::COUNT]; TURNS + 1],
    best: u16,
}

impl Search {
    fn answer(dice: Dice) -> u16 {
        let mut solo = [[0; Square::COUNT]; TURNS + 1];
        for turn in (0..TURNS).rev() {
            for from in Square::all() {
                let (end, later) = (from.destination(dice[turn]), solo[turn + 1]);
                solo[turn][from.index()] =
                    later[from.index()].max(end.points() + later[end.index()]);
            }
        }
        let mut search = Self { dice, solo, best: 0 };
        search.visit([Square::START; 4], 0, 0);
        search.best
    }

    fn visit(&mut self, squares: [Square; 4], turn: usize, score: u16) {
        let alone: u16 = squares.iter().map(|square| self.solo[turn][square.index()]).sum();
        if score + alone.min(40 * (TURNS - turn) as u16) <= self.best {
            return;
        }
        let Some(&die) = self.dice.get(turn) else {
            return self.best = score;
        };
        for (piece, &from) in squares.iter().enumerate() {
            let end = from.destination(die);
            let is_free = end == Square::FINISH || !squares.contains(&end);
            if is_free && from != Square::FINISH && !squares[..piece].contains(&from) {
                let mut after = squares;
                after[piece] = end;
                self.visit(after, turn + 1, score + end.points());
            }
        }
    }
}

fn main() {
    let inputs: Vec<_> = Dice::all().step_by(2_999).collect();
    let began = Instant::now();
    let answers: Vec<_> = inputs.iter().map(|&dice| Search::answer(dice)).collect();
    let seconds = began.elapsed().as_secs_f64() / inputs.len() as f64;
    assert!(inputs.into_iter().map(max_score).eq(answers));
    println!("{seconds}");
}
