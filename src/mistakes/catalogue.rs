//! The known mistakes.

use crate::board::Square;
use crate::die::Die;

/// Which of a square's arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    /// The one that every square but the finish has.
    Red,
    /// The one taken by a move that starts on a blue square.
    Blue,
}

/// One thing that a program wrongly believes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A finished piece may be picked, and the die is spent for nothing.
    FinishedPieceMoves,
    /// Each route has its own copy of these squares.
    SplitByRoute(Vec<Square>),
    /// The routes through the centre share this square, but the track has its own.
    SplitFromTrack(Square),
    /// The route from `outer 30` has its own copy of this square.
    SplitFromLastLane(Square),
    /// A piece may pass the finish, but not land on it.
    ExactFinishRefused,
    /// These blue squares hold any number of pieces.
    BlueSquaresShared(Vec<Square>),
    /// A blocked piece stays, and the die is spent.
    BlockedMoveSpendsDie,
    /// Squares with the same number block each other.
    SameNumberBlocks,
    /// Only the two 30s block each other, as when the shared squares are known by their points.
    ThirtiesBlock,
    /// `inner 30` has the blue arrow of `outer 30`.
    Inner30IsBlue,
    /// A piece that passes over a blue square turns there.
    BlueTurnsInPassing,
    /// The finish holds one piece.
    FinishHoldsOne,
    /// Every square holds any number of pieces.
    NoBlocking,
    /// The squares passed over score too.
    PassedSquaresScore,
    /// This square is worth these points.
    WrongPoints(Square, u16),
    /// This arrow of the first square leads to the second.
    WrongArrow(Square, Arrow, Square),
    /// Every route ends a square early: both arrows into `outer 40` lead to the finish.
    LastSquareMissing,
    /// In a table of moves, this die leads from the first square to the second.
    WrongJump(Square, Die, Square),
}

pub(super) fn square(name: &str) -> Square {
    Square::from_name(name).expect("the catalogue names real squares")
}

pub(super) fn blue_squares() -> impl Iterator<Item = Square> {
    Square::all().filter(|square| square.blue_arrow().is_some())
}

fn non_empty_subsets(squares: Vec<Square>) -> impl Iterator<Item = Vec<Square>> {
    (1..1 << squares.len()).map(move |mask| {
        (0..squares.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| squares[bit]).collect()
    })
}

impl Mistake {
    /// Every variant of every mistaken rule: all but wrong numbers and arrows.
    pub fn named_rules() -> Vec<Self> {
        let merged = ["inner 25", "inner 30", "inner 35", "outer 40"].map(square);
        let mut rules = vec![Self::FinishedPieceMoves, Self::ExactFinishRefused];
        rules.extend(non_empty_subsets(merged.to_vec()).map(Self::SplitByRoute));
        rules.extend([Self::SplitFromTrack(merged[3]), Self::SplitFromLastLane(merged[1])]);
        rules.extend(non_empty_subsets(blue_squares().collect()).map(Self::BlueSquaresShared));
        rules.extend([
            Self::BlockedMoveSpendsDie,
            Self::SameNumberBlocks,
            Self::ThirtiesBlock,
            Self::Inner30IsBlue,
            Self::BlueTurnsInPassing,
            Self::FinishHoldsOne,
            Self::NoBlocking,
            Self::PassedSquaresScore,
        ]);
        rules
    }

    /// Every arrow led to every other square, and every move made a step too short or too long.
    pub fn wrong_arrows() -> impl Iterator<Item = Self> {
        let arrows = Square::all().flat_map(|from| {
            [(Arrow::Red, from.red_arrow()), (Arrow::Blue, from.blue_arrow())]
                .into_iter()
                .filter_map(move |(arrow, target)| Some((from, arrow, target?)))
        });
        let arrows = arrows.flat_map(|(from, arrow, right)| {
            let wrong = Square::all().filter(move |&to| to != right);
            wrong.map(move |to| Self::WrongArrow(from, arrow, to))
        });
        let moves = Square::all().flat_map(|from| Die::ALL.map(|die| (from, die)));
        let jumps = moves.flat_map(|(from, die)| {
            let short = from.route(die).into_iter().rev().nth(1);
            let wrong = short.into_iter().chain(from.destination(die).red_arrow());
            wrong.map(move |to| Self::WrongJump(from, die, to))
        });
        arrows.chain([Self::LastSquareMissing]).chain(jumps)
    }

    /// The public name of its kind.
    pub fn key(&self) -> &'static str {
        match self {
            Self::FinishedPieceMoves => "finished-piece-moves",
            Self::SplitByRoute(_) | Self::SplitFromTrack(_) | Self::SplitFromLastLane(_) => {
                "merged-squares-split"
            }
            Self::ExactFinishRefused => "exact-finish-refused",
            Self::BlueSquaresShared(_) => "blue-square-shared",
            Self::BlockedMoveSpendsDie => "blocked-move-spends-die",
            Self::SameNumberBlocks | Self::ThirtiesBlock => "same-number-blocks",
            Self::Inner30IsBlue => "inner-30-is-blue",
            Self::BlueTurnsInPassing => "blue-turns-in-passing",
            Self::FinishHoldsOne => "finish-holds-one",
            Self::NoBlocking => "no-blocking",
            Self::PassedSquaresScore => "passed-squares-score",
            Self::WrongPoints(..) => "wrong-points",
            Self::WrongArrow(..) | Self::LastSquareMissing | Self::WrongJump(..) => "wrong-arrow",
        }
    }
}
