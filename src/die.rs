//! One checked die.

/// A number from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(u8);

impl Die {
    /// How many values a die can take.
    pub const FACES: usize = 5;
    /// Every value, in order.
    pub const ALL: [Self; Self::FACES] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The die showing `value`, if that is 1 to 5.
    #[inline]
    pub fn new(value: impl TryInto<u8>) -> Option<Self> {
        let value = value.try_into().ok()?;
        (1..=Self::FACES as u8).contains(&value).then_some(Self(value))
    }

    /// The number of steps.
    pub const fn value(self) -> u8 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}
