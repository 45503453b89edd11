//! What a tree of plays proves. A clue must be true, and must explain the printed answer.

use std::collections::BTreeSet;

use super::Examined;
use super::log::{Event, Moment};
use super::reading::Reading;
use super::standing::{LEAST_GAIN, Standing, allows};
use super::tree::{Node, Tree};
use crate::board::Square;
use crate::dice::{Dice, TURNS};
use crate::game::{Move, MoveError};
use crate::mistakes::{Diagnosis, Mistake};
use crate::play::Play;
use crate::rules::{Piece, Refusal, Standard};
use crate::solver::{best_plays, max_score};

/// Something that a program was seen to do.
#[derive(Clone, Debug)]
pub struct Clue {
    /// What it was.
    pub finding: Finding,
    /// The gains of the play, without zeros.
    pub points: Vec<u16>,
    /// Legal moves to show: up to the fault, or all of a best play.
    pub path: Vec<Move>,
    /// The turn of the fault.
    pub turn: Option<usize>,
    /// The addition to look at.
    pub moment: Option<Moment>,
}

/// The kinds of [`Clue`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A legal play begins with all but the last of the points, and none with them all.
    Illegal {
        /// Every gain that could have come next.
        legal_gains: Vec<u16>,
        /// Whether no other position fits the earlier points.
        is_only_position: bool,
        /// A square with that number which a piece would reach, and the piece that is on it.
        blocked: Option<(Square, Piece)>,
    },
    /// A best play begins with the points, and the program never went on with the last.
    Missed {
        /// The gains that it did go on with.
        tried: Vec<u16>,
        /// Whether it followed a single play in all.
        is_only_play: bool,
    },
    /// After the points, the next gain was added to this, which is not their sum.
    Drifted(i32),
    /// The points are all those of a best play, and yet the answer is another.
    Lost,
}

impl Clue {
    /// Whether no mistake that the answers suggest would let a program do this.
    pub fn contradicts(&self, dice: Dice, diagnosis: &Diagnosis) -> bool {
        let fits = |(mistakes, rules): (&[Mistake], _)| match self.finding {
            // Such a program's additions may be steps, and not moves.
            _ if mistakes.contains(&Mistake::PassedSquaresScore) => true,
            Finding::Illegal { .. } => allows(rules, dice, &self.points),
            Finding::Missed { .. } => !allows(rules, dice, &self.points),
            Finding::Drifted(_) => false,
            // The last move may be refused after its points are added.
            Finding::Lost => true,
        };
        !diagnosis.rule_sets().any(fits)
    }
}

/// How far the program followed a best play.
struct Followed {
    play: Play,
    node: usize,
    missed: Option<Move>,
}

impl Tree<'_> {
    pub fn examined(&self) -> Examined {
        if self.drift.is_some() && !self.is_right_but_drifts() {
            return Examined::default();
        }
        let knows_the_end = self.log.is_complete() && !self.reading.is_backwards();
        let last = Some(self.last).filter(|_| knows_the_end && self.orphans == 0);
        let clues = match self.got {
            Some(got) => self.clues(got),
            None => {
                Vec::from_iter(last.filter(|s| s.went_on).map(|s| self.illegal(s.node, s.event)))
            }
        };
        let last_points = last.filter(|step| self.is_legal(step.node)).map(|s| self.points(s.node));
        Examined { clues, moves: self.additions, last_points: last_points.unwrap_or_default() }
    }

    /// Whether the search is faultless, and only its totals are not.
    pub fn is_right_but_drifts(&self) -> bool {
        self.drift.is_some() && self.keeps_to_the_rules() && self.followed().missed.is_none()
    }

    fn keeps_to_the_rules(&self) -> bool {
        self.nodes.iter().all(|node| node.went_on.is_none())
    }

    fn clues(&self, got: i64) -> Vec<Clue> {
        let (best, followed) = (i64::from(max_score(self.dice)), self.followed());
        if let Some(clue) = self.drifted().filter(|_| got != best) {
            return vec![clue];
        }
        // Some programs add first and test later, and some play on after marking a play as void.
        // Their illegal totals pass the answer, and prove nothing.
        let counts_all = i64::from(if self.adds_before_testing() {
            self.highest_continued
        } else {
            self.highest
        }) <= got;
        let culprit = self.culprit.map(|(step, _)| step).filter(|step| {
            counts_all && (step.went_on || self.peaks_at_the_answer()) && !self.ends_legally_at(got)
        });
        let culprit = culprit
            .map(|step| self.illegal(step.node, self.nodes[step.node].went_on.or(step.event)));
        let Some(missed) = &followed.missed else {
            let is_lost =
                got < best || (got > best && self.keeps_to_the_rules() && self.culprit.is_none());
            return Vec::from_iter(culprit.or_else(|| is_lost.then(|| self.lost(&followed))));
        };
        let instead = self.nodes[followed.node].children.iter().find_map(|&(_, child)| {
            let event = self.nodes[child].went_on.filter(|_| counts_all && self.explains_answer)?;
            Some(self.illegal(child, Some(event)))
        });
        let missed = self.missed(&followed, missed).filter(|_| got <= best);
        culprit.or(instead).into_iter().chain(missed).collect()
    }

    /// Whether most illegal gains, of those with dice still to come, are dropped at once.
    fn adds_before_testing(&self) -> bool {
        let is_early = |node: &&Node| {
            node.standings.is_empty()
                && self.nodes[node.parent].standings.iter().all(|s| s.picks.len() < TURNS - 2)
        };
        let illegal = self.nodes.iter().filter(is_early);
        2 * illegal.clone().filter(|node| node.went_on.is_none()).count() > illegal.count()
    }

    fn ends_legally_at(&self, total: i64) -> bool {
        (0..self.nodes.len()).any(|node| {
            self.nodes[node].standings.iter().any(|standing| standing.picks.len() == TURNS)
                && self.points(node).iter().map(|&gain| i64::from(gain)).sum::<i64>() == total
        })
    }

    /// The best play that the program followed furthest.
    fn followed(&self) -> Followed {
        let follow = |play: Play| {
            let mut node = 0;
            let mut scoring = play.path().into_iter().filter(|made| made.points > 0);
            let missed = scoring.find(|made| {
                self.find_child(node, made.points.into()).map(|child| node = child).is_none()
            });
            Followed { play, node, missed }
        };
        let progress = |one: &Followed| one.missed.as_ref().map_or(usize::MAX, |made| made.turn);
        let all = best_plays(self.dice).into_iter().rev().map(follow);
        all.max_by_key(progress).expect("all dice have a best play")
    }

    fn illegal(&self, node: usize, event: Option<usize>) -> Clue {
        let (gain, before) =
            (self.nodes[node].gain, &self.nodes[self.nodes[node].parent].standings);
        let moves = before.iter().flat_map(|standing| standing.moves(&Standard, self.dice));
        let legal_gains: BTreeSet<u16> = moves.map(|(gain, _)| gain as u16).collect();
        let blocked = |standing: &Standing<Square>| {
            let game = standing.game(self.dice);
            Piece::ALL.into_iter().find_map(|piece| {
                let Err(MoveError::Illegal(refused)) = game.play(piece) else { return None };
                let Refusal::Occupied { square, by } = refused.reason else { return None };
                (i32::from(square.points()) == gain).then_some((square, by))
            })
        };
        let shown =
            before.iter().min_by_key(|standing| (blocked(standing).is_none(), &standing.picks));
        let shown = shown.expect("an illegal gain follows a legal one");
        Clue {
            finding: Finding::Illegal {
                legal_gains: Vec::from_iter(legal_gains),
                is_only_position: before.len() == 1,
                blocked: blocked(shown),
            },
            points: self.points(node),
            path: shown.path(self.dice),
            turn: Some(shown.picks.len() + 1),
            moment: event.and_then(|event| self.log.moment(event)),
        }
    }

    fn missed(&self, followed: &Followed, missed: &Move) -> Option<Clue> {
        let node = &self.nodes[followed.node];
        let pair = [missed.total - missed.points, missed.points].map(i32::from);
        let may_score_elsewhere = || {
            self.log.events().any(|event| {
                matches!(event, Event::Add { site, operands: [a, b] }
                    if self.scoring[site].is_none() && pair[1] > 5 && ([a, b] == pair || [b, a] == pair))
            })
        };
        let is_by_totals = !matches!(self.reading, Reading::Shape(..));
        let saw_all = self.log.is_complete() && self.orphans == 0;
        let is_vouched_for = self.explains_answer || self.got <= Some(0);
        // A result that the program looked up was searched from some other play.
        let was_looked_up = node.has_a_rest && node.children.is_empty();
        if !saw_all || !is_vouched_for || was_looked_up || (is_by_totals && may_score_elsewhere()) {
            return None;
        }
        let tried: BTreeSet<u16> = node.children.iter().map(|child| child.0 as u16).collect();
        let is_only_play = self.reading != Reading::Unordered
            && self.additions <= TURNS
            && self.nodes.iter().all(|n| n.children.len() < 2);
        Some(Clue {
            finding: Finding::Missed { tried: Vec::from_iter(tried), is_only_play },
            points: [self.points(followed.node), vec![missed.points]].concat(),
            path: followed.play.path(),
            turn: Some(missed.turn),
            moment: node.event.and_then(|event| self.log.moment(event)),
        })
    }

    fn drifted(&self) -> Option<Clue> {
        let (step, addition) = self.drift.filter(|_| !self.reading.is_backwards())?;
        let shown =
            self.nodes[step.node].standings.iter().min_by_key(|standing| &standing.picks)?;
        Some(Clue {
            finding: Finding::Drifted(addition.other),
            points: self.points(step.node),
            path: shown.path(self.dice),
            turn: Some(shown.picks.len()).filter(|&turn| turn > 0),
            moment: self.log.moment(addition.event),
        })
    }

    fn lost(&self, followed: &Followed) -> Clue {
        let path = followed.play.path();
        Clue {
            finding: Finding::Lost,
            points: self.points(followed.node),
            turn: path
                .iter()
                .rfind(|made| i32::from(made.points) >= LEAST_GAIN)
                .map(|made| made.turn),
            path,
            moment: self.nodes[followed.node].event.and_then(|event| self.log.moment(event)),
        }
    }
}
