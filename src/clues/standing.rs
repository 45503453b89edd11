//! All the positions that fit the points gained so far.
//!
//! A move to the finish gains nothing and goes unseen, and two squares may share a number. So some
//! points may fit several positions, and even several turns.

use arrayvec::ArrayVec;

use crate::board::Square;
use crate::dice::{Dice, TURNS};
use crate::game::{Game, Move};
use crate::rules::{Piece, Place, Rules, distinct_pieces, position_key};

/// No square is worth less. Smaller gains are the finish, or a program's marker for it.
pub(super) const LEAST_GAIN: i32 = 2;

/// A position, and one way to it.
#[derive(Clone)]
pub(super) struct Standing<P> {
    pub places: [P; Piece::COUNT],
    pub picks: ArrayVec<Piece, TURNS>,
}

impl<P: Place> Standing<P> {
    /// Each move that the rules allow, as its gain and where it leads.
    pub fn moves<R: Rules<Place = P>>(
        &self,
        rules: &R,
        dice: Dice,
    ) -> impl Iterator<Item = (i32, Self)> {
        distinct_pieces(self.places).filter_map(move |piece| {
            let landing = rules.outcome(&self.places, piece, *dice.get(self.picks.len())?)?;
            let mut next = self.clone();
            next.places[piece.index()] = landing.place;
            next.picks.push(piece);
            Some((landing.points.into(), next))
        })
    }

    fn key(&self) -> (usize, u32) {
        (self.picks.len(), position_key(&self.places))
    }
}

impl Standing<Square> {
    pub fn game(&self, dice: Dice) -> Game {
        let played = self.picks.iter().try_fold(Game::new(dice), |game, &piece| game.play(piece));
        played.expect("only legal picks are kept")
    }

    pub fn path(&self, dice: Dice) -> Vec<Move> {
        self.game(dice).path().to_vec()
    }
}

pub(super) fn opening<P: Place>() -> Vec<Standing<P>> {
    vec![Standing { places: [P::START; Piece::COUNT], picks: ArrayVec::new() }]
}

/// Where these lead by a move that gains `gain`, and then by any that gain nothing.
pub(super) fn after<R: Rules>(
    rules: &R,
    dice: Dice,
    before: &[Standing<R::Place>],
    gain: i32,
) -> Vec<Standing<R::Place>> {
    let moves = before.iter().flat_map(|standing| standing.moves(rules, dice));
    let mut waiting: Vec<_> = moves.filter(|next| next.0 == gain).map(|next| next.1).collect();
    let mut found: Vec<Standing<_>> = Vec::new();
    while let Some(standing) = waiting.pop() {
        if found.iter().all(|other| other.key() != standing.key()) {
            let unseen = standing.moves(rules, dice).filter(|next| next.0 < LEAST_GAIN);
            waiting.extend(unseen.map(|next| next.1));
            found.push(standing);
        }
    }
    found
}

/// Whether some play under these rules begins with these points.
pub(super) fn allows<R: Rules>(rules: &R, dice: Dice, points: &[u16]) -> bool {
    let gains = points.iter().map(|&gain| i32::from(gain));
    !gains.fold(opening(), |standings, gain| after(rules, dice, &standings, gain)).is_empty()
}
