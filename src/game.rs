//! A play in progress, and its moves.

use std::fmt;

use arrayvec::ArrayVec;

use crate::board::{Route, Square};
use crate::dice::{Dice, TURNS};
use crate::die::Die;
use crate::rules::{Piece, Refusal, Rules, Standard};

/// One turn of a play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// 1 to 10.
    pub turn: usize,
    /// The die spent.
    pub die: Die,
    /// The piece picked.
    pub piece: Piece,
    /// Where it stood.
    pub start: Square,
    /// The squares passed over, without `start` and `end`.
    pub via: Route,
    /// Where it stopped.
    pub end: Square,
    /// What this move earned.
    pub points: u16,
    /// The score so far.
    pub total: u16,
}

impl Move {
    /// The move from `start` under the real rules, after `score` points. It is not checked.
    #[inline(always)]
    pub(crate) fn new(turn: usize, die: Die, piece: Piece, start: Square, score: u16) -> Self {
        let (via, end) = (start.passed_over(die), start.destination(die));
        Self {
            turn,
            die,
            piece,
            start,
            via,
            end,
            points: end.points(),
            total: score + end.points(),
        }
    }
}

/// A choice that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// 1 to 10.
    pub turn: usize,
    /// The piece picked.
    pub piece: Piece,
    /// Why it cannot move.
    pub reason: Refusal,
}

/// Why [`Game::play`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// All ten dice are spent.
    GameOver,
    /// The rules refuse this piece.
    Illegal(IllegalMove),
}

/// Ten dice and the choices made so far.
///
/// ```
/// use yut_dice::{Game, Piece};
///
/// let game = Game::new("1 1 1 1 1 1 1 1 1 1".parse()?).play(Piece::ALL[0])?;
/// assert_eq!(
///     game.play(Piece::ALL[1]).unwrap_err().to_string(),
///     "turn 2: piece 1 cannot stop on outer 2, because piece 0 is there",
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    dice: Dice,
    path: ArrayVec<Move, TURNS>,
}

impl Game {
    /// A game with all pieces on the start.
    pub fn new(dice: Dice) -> Self {
        Self { dice, path: ArrayVec::new() }
    }

    /// All ten dice, spent or not.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The dice still to be spent.
    pub fn dice_left(&self) -> &[Die] {
        &self.dice[self.path.len()..]
    }

    /// The moves made.
    pub fn path(&self) -> &[Move] {
        &self.path
    }

    /// The next turn, from 1. It is 11 once the game is over.
    pub fn turn(&self) -> usize {
        self.path.len() + 1
    }

    /// Whether all dice are spent.
    pub fn is_over(&self) -> bool {
        self.path.is_full()
    }

    /// The points earned so far.
    pub fn score(&self) -> u16 {
        self.path.last().map_or(0, |last| last.total)
    }

    /// Where each piece stands.
    pub fn squares(&self) -> [Square; Piece::COUNT] {
        let mut squares = [Square::START; Piece::COUNT];
        for made in &self.path {
            squares[made.piece.index()] = made.end;
        }
        squares
    }

    /// One move for each piece that can move, in order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        Piece::ALL.into_iter().filter_map(|piece| self.move_of(piece).ok())
    }

    /// The game after moving `piece` by the next die.
    pub fn play(&self, piece: Piece) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.path.push(self.move_of(piece)?);
        Ok(next)
    }

    /// The game before the last move, if one was made.
    pub fn undo(&self) -> Option<Self> {
        let mut previous = self.clone();
        previous.path.pop().map(|_| previous)
    }

    fn move_of(&self, piece: Piece) -> Result<Move, MoveError> {
        let &die = self.dice_left().first().ok_or(MoveError::GameOver)?;
        let (turn, squares) = (self.turn(), self.squares());
        Standard
            .step(&squares, piece, die)
            .map_err(|reason| MoveError::Illegal(IllegalMove { turn, piece, reason }))?;
        Ok(Move::new(turn, die, piece, squares[piece.index()], self.score()))
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "turn {}: piece {} ", self.turn, self.piece.index())?;
        match self.reason {
            Refusal::Finished => write!(f, "has finished and cannot move again"),
            Refusal::Occupied { square, by } => {
                write!(f, "cannot stop on {square}, because piece {} is there", by.index())
            }
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over: all 10 dice are spent"),
            Self::Illegal(illegal) => illegal.fmt(f),
        }
    }
}

impl std::error::Error for IllegalMove {}

impl std::error::Error for MoveError {}
