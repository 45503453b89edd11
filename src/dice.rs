//! Ten checked dice.

use std::fmt;
use std::ops::Deref;

use crate::die::Die;

/// The length of a game: one die a turn.
pub const TURNS: usize = 10;

/// The ten dice of a game.
///
/// ```
/// use yut_dice::Dice;
///
/// let typed: Dice = "1, 2, 3, 4, 1, 2, 3, 4, 1, 2".parse()?;
/// assert_eq!(typed, Dice::new(&[1, 2, 3, 4, 1, 2, 3, 4, 1, 2])?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dice([Die; TURNS]);

/// Why some values are not ten dice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceError {
    /// There were only this many.
    TooFew(usize),
    /// There was an eleventh value. Nothing past it is read.
    TooMany {
        /// The eleventh value.
        found: String,
    },
    /// A value is not a whole number from 1 to 5.
    Value {
        /// Which die, from 1.
        die: usize,
        /// What stood there.
        found: String,
    },
}

impl Dice {
    /// How many different inputs there are.
    pub const COUNT: usize = Die::FACES.pow(TURNS as u32);

    /// Checks ten numbers.
    pub fn new<T: Copy + TryInto<u8> + ToString>(values: &[T]) -> Result<Self, DiceError> {
        let mut dice = [Die::ALL[0]; TURNS];
        for (index, (die, value)) in dice.iter_mut().zip(values).enumerate() {
            *die = Die::new(*value)
                .ok_or_else(|| DiceError::Value { die: index + 1, found: value.to_string() })?;
        }
        match values.get(TURNS) {
            Some(extra) => Err(DiceError::TooMany { found: extra.to_string() }),
            None if values.len() < TURNS => Err(DiceError::TooFew(values.len())),
            None => Ok(Self(dice)),
        }
    }

    /// Every input, in sorted order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|mut rank| {
            let mut dice = [Die::ALL[0]; TURNS];
            for die in dice.iter_mut().rev() {
                *die = Die::ALL[rank % Die::FACES];
                rank /= Die::FACES;
            }
            Self(dice)
        })
    }

    /// The dice as plain numbers.
    pub fn values(&self) -> [u8; TURNS] {
        self.0.map(Die::value)
    }
}

impl From<[Die; TURNS]> for Dice {
    fn from(dice: [Die; TURNS]) -> Self {
        Self(dice)
    }
}

impl Deref for Dice {
    type Target = [Die; TURNS];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.values().map(|value| value.to_string()).join(" "))
    }
}

impl fmt::Display for DiceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFew(0) => write!(f, "expected 10 dice, found none"),
            Self::TooFew(count) => {
                write!(f, "expected 10 dice, found {count}: die {} is missing", count + 1)
            }
            Self::TooMany { found } => {
                write!(f, "expected 10 dice, found 11 or more: die 11 is {found}")
            }
            Self::Value { die, found } => {
                write!(f, "die {die} must be a whole number from 1 to 5, found {found}")
            }
        }
    }
}

impl std::error::Error for DiceError {}

/// Cuts what a user gave to a length that fits in a one-line message.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
