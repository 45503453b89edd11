//! The rules, bent by some mistakes.

use super::catalogue::{Arrow, Mistake, blue_squares, square};
use crate::board::{MAP, Map, Route, Square};
use crate::dice::Dice;
use crate::die::Die;
use crate::rules::{Landing, Piece, Place, Refusal, Rules, Standard, position_key};
use crate::solver::sweep::{Line, best_line};

/// A square, and the route that led to it: 0 for the track, 1 to 3 for the blue arrows in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Routed {
    square: Square,
    route: u8,
}

impl Place for Routed {
    const START: Self = Self { square: Square::START, route: 0 };

    fn square(self) -> Square {
        self.square
    }

    fn code(self) -> u8 {
        self.square.code() << 2 | self.route
    }
}

/// Where the pieces stand under some rule set, whichever piece is which.
#[derive(Clone, Copy)]
pub struct Position([Routed; Piece::COUNT]);

impl Position {
    /// All pieces on the start.
    pub const OPENING: Self = Self([Routed::START; Piece::COUNT]);

    /// Equal for equal positions.
    pub fn key(self) -> u32 {
        position_key(&self.0)
    }
}

/// For each route, which copy of a square it uses.
type Copies = [u8; 4];

const ONE_COPY: Copies = [0; 4];

/// What a program believes. Mistakes that add up to the same beliefs compare equal.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Beliefs {
    map: Map,
    copies: [Copies; Square::COUNT],
    holds_many: [bool; Square::COUNT],
    finished_piece_moves: bool,
    blocked_move_spends_die: bool,
    exact_finish_refused: bool,
    /// Whether a square is blocked by another with its number.
    blocked_by_twin: [bool; Square::COUNT],
    wrong_jump: Option<(Square, Die, Square)>,
    passed_squares_score: bool,
}

impl Beliefs {
    pub fn new(mistakes: &[Mistake]) -> Self {
        let mut beliefs = Self {
            map: MAP.clone(),
            copies: [ONE_COPY; Square::COUNT],
            holds_many: [false; Square::COUNT],
            finished_piece_moves: false,
            blocked_move_spends_die: false,
            exact_finish_refused: false,
            blocked_by_twin: [false; Square::COUNT],
            wrong_jump: None,
            passed_squares_score: false,
        };
        for square in Square::all() {
            // Only a wrong arrow leads to the start, where the waiting pieces block nothing.
            beliefs.holds_many[square.index()] =
                square == Square::START || !Standard.blocks(square, square);
        }
        mistakes.iter().for_each(|mistake| beliefs.adopt(mistake));
        beliefs
    }

    fn adopt(&mut self, mistake: &Mistake) {
        match mistake {
            Mistake::FinishedPieceMoves => self.finished_piece_moves = true,
            Mistake::SplitByRoute(squares) => {
                squares.iter().for_each(|square| self.copies[square.index()] = [0, 1, 2, 3]);
            }
            Mistake::SplitFromTrack(square) => self.copies[square.index()] = [0, 1, 1, 1],
            Mistake::SplitFromLastLane(square) => self.copies[square.index()] = [0, 0, 0, 1],
            Mistake::ExactFinishRefused => self.exact_finish_refused = true,
            Mistake::BlueSquaresShared(squares) => {
                squares.iter().for_each(|square| self.holds_many[square.index()] = true);
            }
            Mistake::BlockedMoveSpendsDie => self.blocked_move_spends_die = true,
            Mistake::SameNumberBlocks => self.blocked_by_twin = MAP.points.map(|points| points > 0),
            Mistake::ThirtiesBlock => {
                for name in ["outer 30", "inner 30"] {
                    self.blocked_by_twin[square(name).index()] = true;
                }
            }
            Mistake::LastSquareMissing => {
                let last = square("outer 40");
                self.map.red = self.map.red.map(|to| if to == last { Square::FINISH } else { to });
            }
            &Mistake::WrongJump(from, die, to) => self.wrong_jump = Some((from, die, to)),
            Mistake::Inner30IsBlue => {
                self.map.blue[square("inner 30").index()] = square("outer 30").blue_arrow();
            }
            Mistake::BlueTurnsInPassing => {
                for (red, blue) in self.map.red.iter_mut().zip(self.map.blue) {
                    *red = blue.unwrap_or(*red);
                }
            }
            Mistake::FinishHoldsOne => self.holds_many[Square::FINISH.index()] = false,
            Mistake::NoBlocking => self.holds_many = [true; Square::COUNT],
            Mistake::PassedSquaresScore => self.passed_squares_score = true,
            Mistake::WrongPoints(square, points) => self.map.points[square.index()] = *points,
            Mistake::WrongArrow(from, Arrow::Red, to) => self.map.red[from.index()] = *to,
            Mistake::WrongArrow(from, Arrow::Blue, to) => self.map.blue[from.index()] = Some(*to),
        }
    }

    fn route(&self, from: Square, die: Die) -> Route {
        let mut route = self.map.route(from, die);
        if let Some((.., to)) = self.wrong_jump.filter(|jump| (jump.0, jump.1) == (from, die)) {
            route.pop();
            route.retain(|passed| *passed != to);
            route.push(to);
        }
        route
    }

    fn stride(&self, from: Square, die: Die) -> Stride {
        let visited = self.route(from, die);
        let end = visited[visited.len() - 1];
        let scoring = if self.passed_squares_score { visited.as_slice() } else { &[end] };
        let lane_entered = |square: &Square| {
            let lane = blue_squares().position(|blue| blue.blue_arrow() == Some(*square))?;
            Some(lane as u8 + 1)
        };
        // Routes are forgotten where they cannot matter, so that more positions merge.
        let routes_matter = end != Square::FINISH && self.copies != [ONE_COPY; Square::COUNT];
        Stride {
            end,
            points: scoring.iter().map(|square| self.map.points[square.index()]).sum(),
            new_route: if routes_matter {
                visited.iter().rev().find_map(lane_entered)
            } else {
                Some(0)
            },
            exact_finish: end == Square::FINISH && visited.len() == usize::from(die.value()),
        }
    }
}

/// A move on an empty board.
#[derive(Clone, Copy)]
struct Stride {
    end: Square,
    points: u16,
    new_route: Option<u8>,
    exact_finish: bool,
}

/// The rule set of a program with some mistakes.
#[derive(Clone)]
pub struct Variation {
    beliefs: Beliefs,
    mover_blocks_itself: bool,
    strides: Vec<[Stride; Die::FACES]>,
}

impl Variation {
    /// The real rules, but for these mistakes.
    pub fn new(mistakes: &[Mistake]) -> Self {
        let beliefs = Beliefs::new(mistakes);
        let strides = Square::all().map(|from| Die::ALL.map(|die| beliefs.stride(from, die)));
        Self { strides: strides.collect(), beliefs, mover_blocks_itself: false }
    }

    /// The ways in which programs with these mistakes behave.
    ///
    /// Many test a move's end against all four pieces, the moving one too. That is harmless until
    /// a mistake lets a move end on what counts as its own square.
    pub fn all(mistakes: &[Mistake]) -> impl Iterator<Item = Self> + use<> {
        let rules = Self::new(mistakes);
        let starts = Square::all().filter(|&square| square != Square::FINISH);
        let matters = starts.map(|square| Routed { square, route: 0 }).any(|from| {
            Die::ALL.iter().any(|&die| rules.blocks(from, rules.landing(from, die).place))
        });
        let twin = matters.then(|| Self { mover_blocks_itself: true, ..rules.clone() });
        [rules].into_iter().chain(twin)
    }

    /// What such a program answers, or `None` if it finds no legal play.
    pub fn answer(&self, dice: Dice) -> Option<u16> {
        best_line(self, Line::opening(), &*dice).map(|line| line.score)
    }

    /// The points and the result of each move that such a program allows.
    pub fn moves(&self, from: Position, die: Die) -> impl Iterator<Item = (u16, Position)> {
        Line::at(from.0).children(self, die).map(|child| (child.score, Position(child.places)))
    }

    pub(super) fn route(&self, from: Square, die: Die) -> Route {
        self.beliefs.route(from, die)
    }

    fn stride(&self, from: Routed, die: Die) -> Stride {
        self.strides[from.square.index()][die.index()]
    }
}

impl Rules for Variation {
    type Place = Routed;

    #[inline]
    fn landing(&self, from: Routed, die: Die) -> Landing<Routed> {
        let Stride { end, points, new_route, .. } = self.stride(from, die);
        Landing { place: Routed { square: end, route: new_route.unwrap_or(from.route) }, points }
    }

    #[inline]
    fn blocks(&self, other: Routed, end: Routed) -> bool {
        let Beliefs { map, copies, holds_many, blocked_by_twin, .. } = &self.beliefs;
        let (there, here) = (other.square.index(), end.square.index());
        let collides = if there == here {
            copies[here][usize::from(other.route)] == copies[here][usize::from(end.route)]
        } else {
            blocked_by_twin[here] && map.points[there] == map.points[here]
        };
        collides && !holds_many[here]
    }

    #[inline]
    fn mover_blocks_itself(&self) -> bool {
        self.mover_blocks_itself
    }

    #[inline]
    fn outcome(
        &self,
        places: &[Routed; Piece::COUNT],
        piece: Piece,
        die: Die,
    ) -> Option<Landing<Routed>> {
        let from = places[piece.index()];
        let stay = Landing { place: from, points: 0 };
        match self.step(places, piece, die) {
            Ok(_) if self.beliefs.exact_finish_refused && self.stride(from, die).exact_finish => {
                None
            }
            Ok(landing) => Some(landing),
            Err(Refusal::Finished) => self.beliefs.finished_piece_moves.then_some(stay),
            Err(Refusal::Occupied { .. }) => self.beliefs.blocked_move_spends_die.then_some(stay),
        }
    }
}
