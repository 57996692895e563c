//! Lets one recurrence run in floating point or in exact integers.

use std::ops::{Add, Neg, Sub};

use num_bigint::BigInt;
use num_rational::BigRational;

/// An expected value.
///
/// With u cards unseen, every expectation is a multiple of 1/u!. So as a [`BigInt`] it is counted
/// in units of 1/N! for a deck of N cards, and every division comes out whole.
pub(crate) trait Amount:
    Clone + Default + PartialOrd + Add<Output = Self> + Sub<Output = Self> + Neg<Output = Self>
{
    /// The amount 1, on a deck of `cards`.
    fn one(cards: usize) -> Self;
    fn times(&self, factor: u32) -> Self;
    fn over(self, divisor: u32) -> Self;

    fn least(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
}

impl Amount for f64 {
    fn one(_: usize) -> Self {
        1.0
    }

    fn times(&self, factor: u32) -> Self {
        self * f64::from(factor)
    }

    fn over(self, divisor: u32) -> Self {
        // The reciprocal does not wait for `self`, which shortens a recurrence's critical path.
        self * f64::from(divisor).recip()
    }
}

impl Amount for BigInt {
    fn one(cards: usize) -> Self {
        (1..=cards).map(Self::from).product()
    }

    fn times(&self, factor: u32) -> Self {
        self * factor
    }

    fn over(self, divisor: u32) -> Self {
        self / divisor
    }
}

/// A computed number.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exact {
    /// Its value, to the precision of a float.
    pub value: f64,
    /// In lowest terms, as `13/3` or `49`, where the deck is small enough.
    pub fraction: Option<String>,
}

impl Exact {
    pub(super) fn decimal(value: f64) -> Self {
        Self { value, fraction: None }
    }

    /// From an integer [`Amount`] on a deck of `cards`.
    pub(super) fn fraction(amount: BigInt, cards: usize) -> Self {
        let ratio = BigRational::new(amount, BigInt::one(cards));
        let value = num_traits::ToPrimitive::to_f64(&ratio).unwrap_or(f64::NAN);
        Self { value, fraction: Some(ratio.to_string()) }
    }
}
