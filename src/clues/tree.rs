//! The plays that a program tried, merged by their points.
//!
//! Nothing is kept past a play's first illegal gain, so the tree is never much larger than that of
//! the legal plays, whatever the program does.

use std::cmp::Reverse;

use super::log::{Log, Scoring};
use super::reading::Reading;
use super::standing::{LEAST_GAIN, Standing, after, opening};
use crate::board::Square;
use crate::dice::Dice;
use crate::rules::{Piece, Standard};

/// A gain, and the total that it was added to.
#[derive(Clone, Copy)]
pub(super) struct Addition {
    pub event: usize,
    pub gain: i32,
    pub other: i32,
}

/// A moment in one play.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// Its node, or that of the play's first illegal gain.
    pub node: usize,
    /// The addition that led to that node.
    pub event: Option<usize>,
    /// Whether the play has gone on after an illegal gain.
    pub went_on: bool,
    /// How many additions it has.
    pub length: usize,
    /// The sum of its gains.
    pub total: i32,
    /// The program's own figure: its total, or read backwards, the best that is left.
    pub kept: i32,
}

impl Step {
    pub const OPENING: Self =
        Self { node: 0, event: None, went_on: false, length: 0, total: 0, kept: 0 };
}

#[derive(Default)]
pub(super) struct Node {
    pub parent: usize,
    pub gain: i32,
    /// The first addition that led here.
    pub event: Option<usize>,
    /// None, if the gain is illegal.
    pub standings: Vec<Standing<Square>>,
    pub children: Vec<(i32, usize)>,
    /// The first addition of this illegal gain after which the play went on.
    pub went_on: Option<usize>,
    /// Whether the program knew that more can be earned from here.
    pub has_a_rest: bool,
}

/// How much sense a reading makes. Greater is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    pub size: usize,
    pub is_sound: bool,
    nonsense: Reverse<(usize, usize)>,
}

pub(super) struct Tree<'a> {
    pub log: &'a Log<'a>,
    pub scoring: &'a Scoring,
    pub reading: Reading,
    pub dice: Dice,
    pub got: Option<i64>,
    pub nodes: Vec<Node>,
    pub additions: usize,
    /// Additions that follow none.
    pub orphans: usize,
    /// The first addition to a total that is not the play's, and the step before it.
    pub drift: Option<(Step, Addition)>,
    pub highest: i32,
    /// The highest total from which the program went on.
    pub highest_continued: i32,
    /// Whether some play came to the printed answer.
    pub explains_answer: bool,
    /// Of the illegal plays that did, the one that goes wrong soonest, and its points until then.
    pub culprit: Option<(Step, usize)>,
    pub last: Step,
}

impl<'a> Tree<'a> {
    pub fn new(
        log: &'a Log,
        scoring: &'a Scoring,
        reading: Reading,
        dice: Dice,
        got: Option<i64>,
    ) -> Self {
        Self {
            log,
            scoring,
            reading,
            dice,
            got,
            nodes: vec![Node { standings: opening(), ..Node::default() }],
            additions: 0,
            orphans: 0,
            drift: None,
            highest: 0,
            highest_continued: 0,
            explains_answer: false,
            culprit: None,
            last: Step::OPENING,
        }
    }

    pub fn read(
        log: &'a Log,
        scoring: &'a Scoring,
        reading: Reading,
        dice: Dice,
        got: Option<i64>,
    ) -> Self {
        let mut tree = Self::new(log, scoring, reading, dice, got);
        reading.grow(&mut tree, log.len());
        tree
    }

    /// Every play begins with these points.
    pub fn first_gain(&self) -> i32 {
        Square::START.destination(self.dice[0]).points().into()
    }

    /// The first move, for a program that makes it without an addition.
    pub fn first_move(&mut self) -> Step {
        let gain = self.first_gain();
        Step { node: self.child(0, gain, None), total: gain, kept: gain, ..Step::OPENING }
    }

    /// The step that follows `from`.
    #[inline]
    pub fn add(&mut self, from: Step, Addition { event, gain, other }: Addition) -> Step {
        let is_backwards = self.reading.is_backwards();
        let mut step = Step { kept: if is_backwards { other } else { other + gain }, ..from };
        step.length += 1;
        self.additions += 1;
        self.highest_continued = self.highest_continued.max(from.total);
        if gain >= LEAST_GAIN {
            step.total += gain;
        }
        if !self.is_legal(from.node) {
            step.went_on = true;
            let node = &mut self.nodes[from.node];
            node.went_on = node.went_on.or(from.event);
        } else if gain >= LEAST_GAIN {
            (step.node, step.event) = (self.child(from.node, gain, Some(event)), Some(event));
        }
        let rest = if is_backwards { other.max(0) } else { 0 };
        self.nodes[step.node].has_a_rest |= rest > 0;
        self.highest = self.highest.max(step.total);
        if self.got == Some((step.total + rest).into()) {
            self.explains_answer = true;
            // Four additions may be no play at all, but the sum of the pieces' totals.
            if !self.is_legal(step.node) && step.length > Piece::COUNT {
                let rank = |(step, length): (Step, usize)| (!step.went_on, length);
                let rival = (step, self.points(step.node).len());
                self.culprit =
                    self.culprit.filter(|&held| rank(held) <= rank(rival)).or(Some(rival));
            }
        }
        self.last = step;
        step
    }

    fn child(&mut self, parent: usize, gain: i32, event: Option<usize>) -> usize {
        self.find_child(parent, gain).unwrap_or_else(|| {
            let standings = after(&Standard, self.dice, &self.nodes[parent].standings, gain);
            let child = self.nodes.len();
            self.nodes[parent].children.push((gain, child));
            self.nodes.push(Node { parent, gain, event, standings, ..Node::default() });
            child
        })
    }

    pub fn find_child(&self, parent: usize, gain: i32) -> Option<usize> {
        self.nodes[parent].children.iter().find(|child| child.0 == gain).map(|child| child.1)
    }

    pub fn is_legal(&self, node: usize) -> bool {
        !self.nodes[node].standings.is_empty()
    }

    /// How many different legal beginnings it holds.
    pub fn size(&self) -> usize {
        (0..self.nodes.len()).filter(|&node| self.is_legal(node)).count()
    }

    /// The gains that lead to a node.
    pub fn points(&self, node: usize) -> Vec<u16> {
        let line = std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent));
        let gains = line.take_while(|&node| node != 0).map(|node| self.nodes[node].gain as u16);
        let mut points: Vec<_> = gains.collect();
        points.reverse();
        points
    }

    /// Whether all but a hundredth of the additions found their place.
    pub fn is_sound(&self) -> bool {
        self.additions > 0 && self.orphans * 100 <= self.additions && self.drift.is_none()
    }

    pub fn fit(&self) -> Fit {
        Fit {
            size: self.size(),
            is_sound: self.is_sound(),
            nonsense: Reverse((self.orphans, self.nodes.len())),
        }
    }

    pub fn peaks_at_the_answer(&self) -> bool {
        self.got == Some(self.highest.into())
    }
}
