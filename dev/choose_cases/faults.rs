//! Everything that the checker's cases must expose.

use std::collections::HashSet;

use yut_dice::mistakes::{Mistake, Variation};
use yut_dice::{Dice, Die, Square, max_score};

use crate::every_answer::every_answer;

/// A bug in the search itself, which no rule set describes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    ThreePieces,
    NineDice,
    /// Undoing a move does not mark the piece's old square as occupied again.
    FlagNotRestored,
    /// Undoing a move leaves its end marked as occupied.
    FlagNotCleared,
    /// A square stays marked after its piece has moved on.
    TrailBlocks,
    /// A position is searched once, even if another branch reaches it with a higher score.
    SharedVisitedSet,
    /// The collision test leaves out the last piece to start.
    LastPieceUnseen,
    /// Only the move that earns most right now is tried.
    Greedy,
}

impl Slip {
    pub const ALL: [Self; 8] = [
        Self::ThreePieces,
        Self::NineDice,
        Self::FlagNotRestored,
        Self::FlagNotCleared,
        Self::TrailBlocks,
        Self::SharedVisitedSet,
        Self::LastPieceUnseen,
        Self::Greedy,
    ];
}

pub enum Fault {
    Rule(Mistake, Box<Variation>),
    Search(Slip),
}

impl Fault {
    pub fn rules(mistake: Mistake) -> impl Iterator<Item = Self> {
        let variations = Variation::all(std::slice::from_ref(&mistake));
        variations.map(move |rules| Self::Rule(mistake.clone(), Box::new(rules)))
    }

    /// The mistaken rules that have names.
    pub fn common() -> Vec<Self> {
        Mistake::named_rules().into_iter().flat_map(Self::rules).collect()
    }

    /// Wrong arrows, wrong numbers and slips.
    ///
    /// Answers never fall as points rise, so a case that shows a number off by one also shows
    /// it further off in that direction. No move ends on the start, so its number is left out.
    pub fn others() -> Vec<Self> {
        let numbers = Square::all().skip(1).flat_map(|square| {
            let off_by_one = [square.points().checked_sub(1), Some(square.points() + 1)];
            off_by_one.into_iter().flatten().map(move |points| Mistake::WrongPoints(square, points))
        });
        numbers
            .chain(Mistake::wrong_arrows())
            .flat_map(Self::rules)
            .chain(Slip::ALL.map(Self::Search))
            .collect()
    }

    pub fn answer(&self, dice: Dice) -> Option<u16> {
        match self {
            Self::Rule(_, rules) => rules.answer(dice),
            Self::Search(slip) => {
                let mut search = Search {
                    slip: *slip,
                    occupied: [false; Square::COUNT],
                    visited: HashSet::new(),
                };
                let turns = dice.len() - usize::from(*slip == Slip::NineDice);
                search.best([Square::START; 4], &dice[..turns])
            }
        }
    }

    pub fn is_exposed_by(&self, dice: Dice) -> bool {
        self.answer(dice) != Some(max_score(dice))
    }

    /// Every input that exposes it. Slips are too slow to try on all, and too common to need it.
    pub fn witnesses(&self) -> Vec<Dice> {
        let Self::Rule(_, rules) = self else {
            panic!("no case exposes {}", self.name());
        };
        let answers = Dice::all().zip(every_answer(rules));
        answers.filter(|&(dice, got)| got != Some(max_score(dice))).map(|(dice, _)| dice).collect()
    }

    pub fn name(&self) -> String {
        match self {
            Self::Rule(mistake, _) => format!("{mistake:?}"),
            Self::Search(slip) => format!("{slip:?}"),
        }
    }
}

/// Backtracking with a flag on each square, as most programs do it, and one slip.
struct Search {
    slip: Slip,
    occupied: [bool; Square::COUNT],
    visited: HashSet<(usize, [Square; 4])>,
}

impl Search {
    fn best(&mut self, squares: [Square; 4], dice: &[Die]) -> Option<u16> {
        let Some((&die, later)) = dice.split_first() else {
            return Some(0);
        };
        if self.slip == Slip::SharedVisitedSet && !self.visited.insert((dice.len(), squares)) {
            return None;
        }
        let mut pieces: Vec<_> = (0..4 - usize::from(self.slip == Slip::ThreePieces)).collect();
        if self.slip == Slip::Greedy {
            pieces.sort_by_key(|&piece| !squares[piece].destination(die).points());
        }
        let mut best = None;
        for piece in pieces {
            let (from, to) = (squares[piece], squares[piece].destination(die));
            let is_taken = match self.slip {
                Slip::LastPieceUnseen if squares[..piece].contains(&Square::START) => continue,
                Slip::LastPieceUnseen => squares[..3].contains(&to),
                _ => self.occupied[to.index()],
            };
            if from == Square::FINISH || (to != Square::FINISH && is_taken) {
                continue;
            }
            let mut after = squares;
            after[piece] = to;
            self.occupied[from.index()] = self.slip == Slip::TrailBlocks;
            self.occupied[to.index()] = true;
            best = best.max(self.best(after, later).map(|rest| rest + to.points()));
            self.occupied[to.index()] = self.slip == Slip::FlagNotCleared;
            self.occupied[from.index()] = self.slip != Slip::FlagNotRestored;
            if self.slip == Slip::Greedy {
                break;
            }
        }
        best
    }
}
