//! The meet-in-the-middle solver, which `docs/algorithm.md` explains.

mod advice;
pub(crate) mod batch;
mod ceiling;
mod first_half;
mod lineup;
mod once;
mod processor;
mod product;
mod second_half;
pub(crate) mod sweep;
mod tables;
mod window;

pub use advice::best_plays;

use crate::board::Square;
use crate::dice::{Dice, TURNS};
use crate::die::Die;
use crate::play::Play;
use crate::rules::Standard;
use sweep::Line;

/// The turns in each half of the game.
const HALF: usize = TURNS / 2;

/// How many runs of dice a half can have.
const RUNS: usize = Die::FACES.pow(HALF as u32);

/// A table with an entry for each run.
type ByRun<T> = Box<[T; RUNS]>;

fn by_run<T: Clone>(entry: T) -> ByRun<T> {
    vec![entry; RUNS].try_into().unwrap_or_else(|_| unreachable!("the length is right"))
}

/// The highest total that the dice allow.
///
/// ```
/// assert_eq!(yut_dice::max_score("5 1 2 3 4 5 5 3 2 4".parse()?), 214);
/// # Ok::<(), yut_dice::TextError>(())
/// ```
#[inline]
pub fn max_score(dice: Dice) -> u16 {
    match once::tables_if_worthwhile() {
        Some(tables) => tables.query((&dice).into()).max_score(),
        None => best_from(Line::opening(), &*dice).score,
    }
}

/// A best play: among equals, the one whose pieces sort first.
///
/// ```
/// let play = yut_dice::solve("1 2 3 4 1 2 3 4 1 2".parse()?);
/// assert_eq!(play.path()[9].total, 190);
/// # Ok::<(), yut_dice::TextError>(())
/// ```
#[inline]
pub fn solve(dice: Dice) -> Play {
    let (choices, score) = match once::tables_if_worthwhile() {
        Some(tables) => tables.solve((&dice).into()),
        None => {
            let line = best_from(Line::opening(), &*dice);
            (line.choices, line.score)
        }
    };
    Play { dice, pieces: choices.pieces(), score }
}

/// Needs no tables: a search for these dice only.
fn best_from(line: Line<Square>, dice: &[Die]) -> Line<Square> {
    sweep::best_line(&Standard, line, dice).expect("within ten turns some move is always legal")
}
