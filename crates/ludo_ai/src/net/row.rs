//! Rows of numbers, worked on with the processor's vector instructions.
//!
//! Sums are made in one fixed order and never fused with a product, so every processor gives the same bits.

use fearless_simd::{f32x16, prelude::*};

/// Runs `$work` with the widest vector instructions that the processor has. Only what is inlined
/// into it gains, hence the `#[inline(always)]` throughout the network.
macro_rules! vectorised {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $work)
    };
}
pub(crate) use vectorised;

/// Numbers in one vector.
const LANES: usize = 16;
/// Vectors in the longest row.
const MOST_VECTORS: usize = 4;

/// `N` numbers, a whole number of vectors, that begin on a cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0.0; N]);

    /// The sum of rows, each times its factor.
    #[inline(always)]
    pub fn sum<'a, S: Simd>(simd: S, terms: impl Iterator<Item = (&'a Self, f32)>) -> Self {
        const { assert!(N.is_multiple_of(LANES) && N <= MOST_VECTORS * LANES) };
        let mut sums = [f32x16::splat(simd, 0.0); MOST_VECTORS];
        for (row, factor) in terms {
            for (sum, lanes) in sums.iter_mut().zip(row.0.chunks_exact(LANES)) {
                *sum += f32x16::from_slice(simd, lanes) * factor;
            }
        }
        let mut row = Self::ZERO;
        for (sum, lanes) in sums.iter().zip(row.0.chunks_exact_mut(LANES)) {
            sum.store_slice(lanes);
        }
        row
    }

    /// The sum of `rows`, each times its number in this row.
    #[inline(always)]
    pub fn times<S: Simd, const M: usize>(&self, simd: S, rows: &[Row<M>; N]) -> Row<M> {
        Row::sum(simd, rows.iter().zip(self.0.iter().copied()))
    }

    /// Adds `other` times `factor`.
    #[inline(always)]
    pub fn add_scaled<S: Simd>(&mut self, simd: S, other: &Self, factor: f32) {
        for (own, other) in self.0.chunks_exact_mut(LANES).zip(other.0.chunks_exact(LANES)) {
            (f32x16::from_slice(simd, own) + f32x16::from_slice(simd, other) * factor).store_slice(own);
        }
    }

    /// Sets to zero each number whose twin in `gate` is not positive.
    #[inline(always)]
    pub fn gated<S: Simd>(mut self, simd: S, gate: &Self) -> Self {
        let zero = f32x16::splat(simd, 0.0);
        for (own, gate) in self.0.chunks_exact_mut(LANES).zip(gate.0.chunks_exact(LANES)) {
            f32x16::from_slice(simd, gate).simd_gt(zero).select(f32x16::from_slice(simd, own), zero).store_slice(own);
        }
        self
    }

    /// Sets each negative number to zero.
    #[inline(always)]
    pub fn rectified<S: Simd>(self, simd: S) -> Self {
        self.gated(simd, &self)
    }

    /// The scalar product.
    #[inline(always)]
    pub fn dot<S: Simd>(&self, simd: S, other: &Self) -> f32 {
        let mut sum = f32x16::splat(simd, 0.0);
        for (own, other) in self.0.chunks_exact(LANES).zip(other.0.chunks_exact(LANES)) {
            sum += f32x16::from_slice(simd, own) * f32x16::from_slice(simd, other);
        }
        sum.as_slice().iter().sum()
    }
}
