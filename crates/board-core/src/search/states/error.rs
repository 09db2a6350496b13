//! Why a search over states gives no answer.

use std::cell::RefCell;
use std::{error::Error, fmt};

/// Why a [`Search`](crate::Search) gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchError {
    /// It would have to store more than this many states, or steps between them.
    TooManyStates(usize),
    /// A start or a step is not in the search's [`Space`](crate::Space).
    ///
    /// The message names the last such state on this thread, and the part of it that is out of range.
    OutsideSpace,
    /// A step costs less than 0.
    NegativeCost,
    /// A least cost that was asked for does not fit in 64 bits.
    CostOverflow,
    /// The number of routes does not fit in a `u64`.
    CountOverflow,
    /// A cheapest route meets a cycle of zero cost, so there is no end to their number.
    EndlessRoutes,
    /// A count was asked for modulo 0.
    ZeroModulus,
    /// A step's decimal cost is not a number.
    CostIsNan,
    /// A count was asked for with decimal or [`Largest`](crate::Largest) costs.
    Uncountable,
    /// The system refused the memory for a table of states.
    OutOfMemory,
}

thread_local! {
    /// Programs match `OutsideSpace` as a variant without fields, so its details are kept here.
    static LAST_OUTSIDER: RefCell<String> = const { RefCell::new(String::new()) };
}

pub(super) fn outside_space(fault: String) -> SearchError {
    LAST_OUTSIDER.set(format!(": {fault}"));
    SearchError::OutsideSpace
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TooManyStates(most) => return write!(f, "the search needs over {most} states, too many to store"),
            Self::OutsideSpace => {
                let details = LAST_OUTSIDER.with_borrow(String::clone);
                return write!(f, "a start or a step is outside the search's space of states{details}");
            }
            Self::NegativeCost => "a step has a negative cost",
            Self::CostOverflow => "a sum of costs does not fit in 64 bits",
            Self::CountOverflow => "the number of routes does not fit in 64 bits",
            Self::EndlessRoutes => "a cycle of zero cost makes the number of routes endless",
            Self::ZeroModulus => "routes cannot be counted modulo 0",
            Self::CostIsNan => "a step's cost is not a number",
            Self::Uncountable => "routes can be counted only where their costs are sums of whole numbers",
            Self::OutOfMemory => "the search needs more memory than the system will give",
        })
    }
}

impl Error for SearchError {}
