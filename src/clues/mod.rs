//! A watched search, set beside the rules.
//!
//! Every program for this puzzle adds points to a total. A rewritten copy of it logs its additions;
//! [`examine`] picks out those that score, rebuilds the plays that they spell, and finds where
//! these part from the real ones. It serves the checker, and is not a stable interface.

mod findings;
mod log;
mod reading;
mod standing;
mod tree;

pub use findings::{Clue, Finding};
pub use log::{EVENT_BYTES, Log, MAX_EVENTS, Moment};

use crate::dice::Dice;
use log::Scoring;
use reading::Reading;
use tree::Tree;

/// What one watched run shows.
#[derive(Debug, Default)]
pub struct Examined {
    /// The most telling first.
    pub clues: Vec<Clue>,
    /// How many additions of points were read. None, if they could not be read with confidence.
    pub moves: usize,
    /// The points of the play that was being tried when the log ended, if that is a legal one.
    pub last_points: Vec<u16>,
}

/// Examines the log of a run on `dice` that answered `got`, or else crashed or was stopped.
pub fn examine(log: &Log, dice: Dice, got: Option<i64>) -> Examined {
    let sites = |is_strict| {
        Reading::without_needless_sites(log, log.scoring_sites(dice, got, is_strict), dice)
    };
    let scoring = sites(true);
    let read = best_tree(log, &scoring, dice, got).map(|tree| tree.examined());
    if let Some(examined) = read.filter(|examined| examined.moves > 0) {
        return examined;
    }
    let unordered = Tree::read(log, &scoring, Reading::Unordered, dice, got);
    if unordered.explains_answer && unordered.is_sound() && unordered.orphans == 0 {
        return unordered.examined().keeping(|finding| matches!(finding, Finding::Missed { .. }));
    }
    // What is added may not be points at all. Only the printed answer can vouch for that.
    let scoring = sites(false);
    let tree = best_tree(log, &scoring, dice, got).filter(Tree::peaks_at_the_answer);
    let examined = tree.map(|tree| tree.examined()).unwrap_or_default();
    examined.keeping(|finding| matches!(finding, Finding::Illegal { .. }))
}

impl Examined {
    fn keeping(mut self, is_proven: fn(&Finding) -> bool) -> Self {
        self.clues.retain(|clue| is_proven(&clue.finding));
        self
    }
}

fn best_tree<'a>(
    log: &'a Log,
    scoring: &'a Scoring,
    dice: Dice,
    got: Option<i64>,
) -> Option<Tree<'a>> {
    let read = |reading| Tree::read(log, scoring, reading, dice, got);
    let by_totals = Some(read(Reading::Totals)).filter(Tree::is_sound);
    let by_shape =
        Reading::likely_shapes(log, scoring, dice).into_iter().map(read).max_by_key(Tree::fit);
    // A total that is not taken back reads soundly by totals, but as one long illegal play.
    let is_better = |tree: &Tree| {
        by_totals.as_ref().is_none_or(|other| {
            tree.is_right_but_drifts() || (tree.is_sound() && tree.size() > other.size())
        })
    };
    by_shape.filter(is_better).or(by_totals)
}
