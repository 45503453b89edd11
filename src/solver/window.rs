//! A byte for each halfway position of a band, as a few vectors.
//!
//! These are the 16-byte vectors that every x86-64 and aarch64 has. One query waits on memory,
//! not on arithmetic, so it would gain nothing from choosing wider ones at run time.

use wide::u8x16;

const LANES: usize = 16;

/// The widest band has 92 positions. This is the next multiple of a vector's length.
pub(super) const WINDOW: usize = 96;

#[derive(Clone, Copy)]
pub(super) struct Window([u8x16; WINDOW / LANES]);

impl Window {
    #[inline(always)]
    pub fn load(bytes: &[u8]) -> Self {
        let (vectors, _) = bytes[..WINDOW].as_chunks();
        Self(std::array::from_fn(|index| u8x16::new(vectors[index])))
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u8x16, u8x16) -> u8x16) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }

    #[inline(always)]
    pub fn saturating_sub(self, other: Self) -> Self {
        self.zip(other, u8x16::saturating_sub)
    }

    #[inline(always)]
    pub fn max(self) -> u8 {
        self.0.into_iter().fold(u8x16::splat(0), u8x16::max).to_array().into_iter().fold(0, u8::max)
    }

    /// The least byte among those places where `keys` holds `wanted`.
    #[inline(always)]
    pub fn min_where(self, keys: Self, wanted: u8) -> u8 {
        let masked = self.zip(keys, |bytes, keys| bytes | !keys.simd_eq(u8x16::splat(wanted)));
        masked
            .0
            .into_iter()
            .fold(u8x16::splat(u8::MAX), u8x16::min)
            .to_array()
            .into_iter()
            .fold(u8::MAX, u8::min)
    }

    /// The first place that holds `wanted`.
    #[inline(always)]
    pub fn find(self, wanted: u8) -> usize {
        let found = self.0.map(|bytes| bytes.simd_eq(u8x16::splat(wanted)).to_bitmask());
        found.iter().rev().fold(0, |all, &bits| all << LANES | u128::from(bits)).trailing_zeros()
            as usize
    }
}
