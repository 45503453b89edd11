//! A whole game, played legally.

use std::fmt;

use crate::board::Square;
use crate::dice::{Dice, TURNS};
use crate::game::{Game, Move, MoveError};
use crate::rules::Piece;

/// Ten dice, the piece picked for each, and the score that earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    // Moves are rebuilt on request, so that solving does not pay for them.
    pub(crate) dice: Dice,
    pub(crate) pieces: [Piece; TURNS],
    pub(crate) score: u16,
}

/// Scores ten choices as they are, or says which is illegal.
///
/// ```
/// use yut_dice::{Piece, replay};
///
/// let play = replay("1 1 1 1 1 1 1 1 1 1".parse()?, [Piece::ALL[2]; 10])?;
/// assert_eq!(play.score(), 2 + 4 + 6 + 8 + 10 + 13 + 16 + 19 + 25 + 30);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn replay(dice: Dice, pieces: [Piece; TURNS]) -> Result<Play, MoveError> {
    Ok(Play { dice, pieces, score: play_out(dice, &pieces)?.score() })
}

fn play_out(dice: Dice, pieces: &[Piece]) -> Result<Game, MoveError> {
    pieces.iter().try_fold(Game::new(dice), |game, &piece| game.play(piece))
}

impl Play {
    /// The dice.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The piece picked on each turn.
    pub fn pieces(&self) -> [Piece; TURNS] {
        self.pieces
    }

    /// The final total.
    pub fn score(&self) -> u16 {
        self.score
    }

    /// The game after the first `turns` moves, or after all ten if there are fewer.
    pub fn game(&self, turns: usize) -> Game {
        play_out(self.dice, &self.pieces[..turns.min(TURNS)])
            .expect("a Play holds only legal choices")
    }

    /// The ten moves.
    pub fn path(&self) -> Vec<Move> {
        self.moves().collect()
    }

    #[inline]
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        let (mut squares, mut score) = ([Square::START; Piece::COUNT], 0);
        (0..TURNS).map(
            #[inline(always)]
            move |index| {
                let piece = self.pieces[index];
                let made =
                    Move::new(index + 1, self.dice[index], piece, squares[piece.index()], score);
                (squares[piece.index()], score) = (made.end, made.total);
                made
            },
        )
    }
}

/// Why some values are not ten choices of piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PieceError {
    Count(usize),
    Value { turn: usize, found: String },
}

impl fmt::Display for PieceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count @ ..=TURNS) => write!(f, "expected 10 pieces, found {count}"),
            Self::Count(_) => write!(f, "expected 10 pieces, found 11 or more"),
            Self::Value { turn, found } => {
                write!(f, "the piece for turn {turn} must be 0, 1, 2 or 3, found {found}")
            }
        }
    }
}
