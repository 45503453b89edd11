//! The forward pass: all positions that some dice can reach, each with its best score.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::dice::TURNS;
use crate::die::Die;
use crate::rules::{Piece, Place, Rules, distinct_pieces, position_key};

/// Up to ten picks, two bits each, the earliest highest: numeric order is sorted order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Choices(pub(super) u32);

impl Choices {
    #[inline]
    pub fn then(self, piece: Piece) -> Self {
        Self(self.0 << 2 | piece.index() as u32)
    }

    /// The picks, with the latest in the last place.
    #[inline]
    pub fn pieces(self) -> [Piece; TURNS] {
        std::array::from_fn(|turn| Piece::ALL[(self.0 >> (2 * (TURNS - 1 - turn))) as usize & 3])
    }
}

/// A position, with the first-sorting of the best ways to reach it.
#[derive(Clone, Copy)]
pub(crate) struct Line<P> {
    pub places: [P; Piece::COUNT],
    pub choices: Choices,
    pub score: u16,
}

impl<P: Place> Line<P> {
    pub fn at(places: [P; Piece::COUNT]) -> Self {
        Self { places, choices: Choices::default(), score: 0 }
    }

    pub fn opening() -> Self {
        Self::at([P::START; Piece::COUNT])
    }

    /// The lines one turn longer.
    #[inline]
    pub fn children<R: Rules<Place = P>>(self, rules: &R, die: Die) -> impl Iterator<Item = Self> {
        distinct_pieces(self.places).filter_map(move |piece| {
            let landing = rules.outcome(&self.places, piece, die)?;
            let mut places = self.places;
            places[piece.index()] = landing.place;
            Some(Self {
                places,
                choices: self.choices.then(piece),
                score: self.score + landing.points,
            })
        })
    }

    /// Lower is better: the higher score, then the choices that sort first.
    fn rank(&self) -> u64 {
        u64::from(!self.score) << 32 | u64::from(self.choices.0)
    }
}

/// Plays one die from every line, and merges the lines that meet in a position.
pub(crate) fn advance<R: Rules>(
    rules: &R,
    lines: &[Line<R::Place>],
    die: Die,
) -> Vec<Line<R::Place>> {
    let most = lines.len() * Piece::COUNT;
    let mut next: Vec<Line<R::Place>> = Vec::with_capacity(most);
    let mut seen = FxHashMap::with_capacity_and_hasher(most, Default::default());
    for line in lines {
        line.children(rules, die).for_each(|child| match seen.entry(position_key(&child.places)) {
            Entry::Vacant(slot) => {
                slot.insert(next.len() as u32);
                next.push(child);
            }
            Entry::Occupied(slot) => {
                let rival = &mut next[*slot.get() as usize];
                if child.rank() < rival.rank() {
                    *rival = child;
                }
            }
        });
    }
    next
}

/// The first-sorting best way to spend `dice`. Only wrong rules can leave none.
pub(crate) fn best_line<R: Rules>(
    rules: &R,
    from: Line<R::Place>,
    dice: &[Die],
) -> Option<Line<R::Place>> {
    let Some((&last, earlier)) = dice.split_last() else {
        return Some(from);
    };
    let lines = earlier.iter().fold(vec![from], |lines, &die| advance(rules, &lines, die));
    lines.iter().flat_map(|line| line.children(rules, last)).min_by_key(Line::rank)
}
