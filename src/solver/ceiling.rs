//! The most that a position could still earn, which tells a search what to skip.
//!
//! Give each piece the board to itself, and let it buy any of the dice left at a price. A real
//! play spends every die once, so it earns at most the prices plus the four pieces' best profits.
//! That holds for any prices. Fair ones keep the pieces from all counting on the same dice.

use arrayvec::ArrayVec;

use crate::dice::TURNS;
use crate::die::Die;
use crate::rules::{Piece, Place, Rules};

/// How many values [`Place::code`] can take.
const CODES: usize = 1 << u8::BITS;

pub(super) struct Ceiling {
    /// `[turn]`: the price of this die and the later ones.
    prices: [u32; TURNS + 1],
    /// `[turn][place]`: the best profit of a piece alone.
    profits: [[u16; CODES]; TURNS + 1],
}

impl Ceiling {
    pub fn new<R: Rules>(rules: &R, from: [R::Place; Piece::COUNT], dice: &[Die]) -> Self {
        let (places, counts) = reachable(rules, from, dice);
        let mut ceiling = Self { prices: [0; TURNS + 1], profits: [[0; CODES]; TURNS + 1] };
        for (turn, &die) in dice.iter().enumerate().rev() {
            let moves = places[..counts[turn]].iter().map(|&from| (from, rules.landing(from, die)));
            let price = fair_price(moves.clone().map(|(_, landing)| landing.points));
            ceiling.prices[turn] = ceiling.prices[turn + 1] + u32::from(price);
            for (from, landing) in moves {
                let bought = landing.points + ceiling.profit(turn + 1, landing.place);
                ceiling.profits[turn][usize::from(from.code())] =
                    ceiling.profit(turn + 1, from).max(bought.saturating_sub(price));
            }
        }
        ceiling
    }

    /// No play earns more from here, once `turn` of the dice are spent.
    #[inline]
    pub fn at(&self, turn: usize, places: [impl Place; Piece::COUNT]) -> u32 {
        let profits = places.into_iter().map(|place| u32::from(self.profit(turn, place)));
        self.prices[turn] + profits.sum::<u32>()
    }

    #[inline]
    fn profit(&self, turn: usize, place: impl Place) -> u16 {
        self.profits[turn][usize::from(place.code())]
    }
}

/// Half as much again as the die earns on average, since a good play picks its moves.
fn fair_price(points: impl ExactSizeIterator<Item = u16>) -> u16 {
    let count = points.len() as u32;
    (points.map(u32::from).sum::<u32>() * 3 / (2 * count)) as u16
}

/// Where a piece can stand, the earliest first, and how many of those places each turn begins with.
fn reachable<R: Rules>(
    rules: &R,
    from: [R::Place; Piece::COUNT],
    dice: &[Die],
) -> (ArrayVec<R::Place, CODES>, [usize; TURNS]) {
    let (mut places, mut counts, mut seen) = (ArrayVec::new(), [0; TURNS], [false; CODES]);
    let mut is_new =
        |place: &R::Place| !std::mem::replace(&mut seen[usize::from(place.code())], true);
    places.extend(from.into_iter().filter(&mut is_new));
    for (count, &die) in counts.iter_mut().zip(dice) {
        *count = places.len();
        for index in 0..*count {
            let end = rules.landing(places[index], die).place;
            if is_new(&end) {
                places.push(end);
            }
        }
    }
    (places, counts)
}
