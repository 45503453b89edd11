//! Exact advice from any position.

use super::best_from;
use super::sweep::Line;
use crate::board::Square;
use crate::dice::{Dice, TURNS};
use crate::die::Die;
use crate::game::{Game, Move};
use crate::play::Play;
use crate::rules::Standard;

impl Game {
    /// The best final total that is still possible.
    pub fn best_score(&self) -> u16 {
        self.score() + self.best_rest().score
    }

    /// The move of the lowest piece that keeps [`best_score`](Self::best_score), until the end.
    ///
    /// ```
    /// let mut game = yut_dice::Game::new("5 1 2 3 4 5 5 3 2 4".parse()?);
    /// while let Some(hint) = game.hint() {
    ///     game = game.play(hint.piece)?;
    /// }
    /// assert_eq!(game.score(), 214);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self) -> Option<Move> {
        let piece = *self.best_rest().choices.pieces().get(TURNS - self.dice_left().len())?;
        self.legal_moves().find(|legal| legal.piece == piece)
    }

    /// This game, finished by following every [`hint`](Self::hint).
    pub fn best_play(&self) -> Play {
        let rest = self.best_rest();
        let mut pieces = rest.choices.pieces();
        pieces.iter_mut().zip(self.path()).for_each(|(piece, made)| *piece = made.piece);
        Play { dice: self.dice(), pieces, score: self.score() + rest.score }
    }

    fn best_rest(&self) -> Line<Square> {
        best_from(Line::at(self.squares()), self.dice_left())
    }
}

/// Every best play, sorted by its pieces, which leave the start in the order 0, 1, 2, 3.
pub fn best_plays(dice: Dice) -> Vec<Play> {
    let score = super::max_score(dice);
    let keep_best = |lines: Vec<Line<Square>>, (turn, &die): (usize, &Die)| {
        let children = lines.iter().flat_map(|line| line.children(&Standard, die));
        children.filter(|&child| best_from(child, &dice[turn + 1..]).score == score).collect()
    };
    let lines = dice.iter().enumerate().fold(vec![Line::opening()], keep_best);
    lines.iter().map(|line| Play { dice, pieces: line.choices.pieces(), score }).collect()
}
