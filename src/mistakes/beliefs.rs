//! The facts about the game that a mistake can change.

use super::routes::{EVERY_PAIR, Pairs};
use crate::board::{MAP, Map, Route, Square};
use crate::die::Die;
use crate::rules::{Rules, Standard};

/// What a program believes. Mistakes that add up to the same beliefs compare equal.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Beliefs {
    pub map: Map,
    /// For the end of a move and another piece's square, the routes by which the two collide.
    pub collisions: [[Pairs; Square::COUNT]; Square::COUNT],
    pub wrong_jump: Option<(Square, Die, Square)>,
    pub finished_piece_moves: bool,
    pub blocked_move_spends_die: bool,
    pub exact_finish_refused: bool,
    pub passed_squares_score: bool,
    /// Whether the collision test counts the piece that is moving.
    pub mover_blocks_itself: bool,
}

impl Beliefs {
    pub fn right() -> Self {
        let mut collisions = [[0; Square::COUNT]; Square::COUNT];
        // Only a wrong arrow leads to the start, where the waiting pieces block nothing.
        for square in Square::all().skip(1).filter(|&square| Standard.blocks(square, square)) {
            collisions[square.index()][square.index()] = EVERY_PAIR;
        }
        Self {
            map: MAP.clone(),
            collisions,
            wrong_jump: None,
            finished_piece_moves: false,
            blocked_move_spends_die: false,
            exact_finish_refused: false,
            passed_squares_score: false,
            mover_blocks_itself: false,
        }
    }

    /// Lets two pieces with any of these `routes` stop on `square`.
    pub fn share(&mut self, square: Square, routes: Pairs) {
        self.collisions[square.index()][square.index()] &= !routes;
    }

    /// Refuses a move to `end` while a piece is on `other`, if they came by any of these `routes`.
    pub fn block(&mut self, end: Square, other: Square, routes: Pairs) {
        self.collisions[end.index()][other.index()] |= routes;
    }

    /// Whether `other` has all the wrong collisions of these beliefs and more, and is else the same.
    pub fn is_milder_than(&self, other: &Self) -> bool {
        if self.map != other.map {
            return false;
        }
        let right = Self::right();
        let [mine, theirs, right] = [self, other, &right].map(|b| b.collisions.as_flattened());
        mine != theirs
            && (0..right.len()).all(|i| (mine[i] ^ right[i]) & !(theirs[i] ^ right[i]) == 0)
            && *other == Self { collisions: other.collisions, ..self.clone() }
    }

    pub fn route(&self, from: Square, die: Die) -> Route {
        let mut route = self.map.route(from, die);
        if let Some((.., to)) = self.wrong_jump.filter(|jump| (jump.0, jump.1) == (from, die)) {
            route.pop();
            route.retain(|passed| *passed != to);
            route.push(to);
        }
        route
    }
}
