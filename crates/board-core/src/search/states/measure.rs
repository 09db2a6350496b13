//! How the cost of a route grows with a step, and which queue suits such costs.

use super::by_cost::{ByCost, Tide};
use crate::queue::buckets::Buckets;
use crate::queue::heap::Heap;
use std::marker::PhantomData;

pub trait Measure {
    /// The cost of a route or of a step. The default is 0.
    type Total: Copy + Default + PartialOrd;
    type Queue: ByCost<Self::Total>;

    /// Whether a cheapest route is exactly one that reaches each of its states at the least cost.
    const IS_COUNTABLE: bool;

    /// The cost after one more step, and whether it was cut down to fit. Such a route is still followed, since only a
    /// goal at the end of it is an error.
    fn extend(total: Self::Total, price: Self::Total) -> (Self::Total, bool);

    /// Whether a cost that was cut down could look like this.
    fn is_full(total: Self::Total) -> bool;
}

/// A route costs the sum of its steps.
pub struct Sum<T>(PhantomData<T>);

impl Measure for Sum<u32> {
    type Total = u32;
    type Queue = Buckets<u32>;

    const IS_COUNTABLE: bool = true;

    #[inline]
    fn extend(total: u32, price: u32) -> (u32, bool) {
        (total.saturating_add(price), total.checked_add(price).is_none())
    }

    fn is_full(total: u32) -> bool {
        total == u32::MAX
    }
}

impl Measure for Sum<u64> {
    type Total = u64;
    type Queue = Buckets<u32>;

    const IS_COUNTABLE: bool = true;

    #[inline]
    fn extend(total: u64, price: u64) -> (u64, bool) {
        (total.saturating_add(price), total.checked_add(price).is_none())
    }

    fn is_full(total: u64) -> bool {
        total == u64::MAX
    }
}

impl Measure for Sum<(u64, u64)> {
    type Total = (u64, u64);
    type Queue = Heap<u32, (u64, u64)>;

    const IS_COUNTABLE: bool = true;

    #[inline]
    fn extend(total: (u64, u64), price: (u64, u64)) -> ((u64, u64), bool) {
        let (first, is_first_cut) = Sum::<u64>::extend(total.0, price.0);
        let (second, is_second_cut) = Sum::<u64>::extend(total.1, price.1);
        ((first, second), is_first_cut || is_second_cut)
    }

    fn is_full(total: (u64, u64)) -> bool {
        total.0 == u64::MAX || total.1 == u64::MAX
    }
}

impl Measure for Sum<f64> {
    type Total = f64;
    type Queue = Heap<u32, f64>;

    /// Rounding parts routes that should tie.
    const IS_COUNTABLE: bool = false;

    #[inline]
    fn extend(total: f64, price: f64) -> (f64, bool) {
        let sum = total + price;
        (sum, sum.is_infinite())
    }

    fn is_full(total: f64) -> bool {
        total.is_infinite()
    }
}

/// A route costs as much as its dearest step.
pub struct Maximum<T>(PhantomData<T>);

impl<T: Copy + Default + PartialOrd> Measure for Maximum<T> {
    type Total = T;
    type Queue = Tide<T>;

    /// A later step can hide that a route began badly.
    const IS_COUNTABLE: bool = false;

    #[inline]
    fn extend(total: T, price: T) -> (T, bool) {
        (if price > total { price } else { total }, false)
    }

    fn is_full(_: T) -> bool {
        false
    }
}
