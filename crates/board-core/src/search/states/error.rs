//! Why a search over states gives no answer.

use std::{error::Error, fmt};

/// Why a [`Search`](crate::Search) gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchError {
    /// It would have to store more than this many states, or steps between them.
    TooManyStates(usize),
    /// A start or a step is not in the search's [`Space`](crate::Space).
    OutsideSpace,
    /// A step costs less than 0.
    NegativeCost,
    /// A sum of costs reached `u64::MAX`.
    CostOverflow,
    /// The number of routes does not fit in a `u64`.
    CountOverflow,
    /// A cheapest route meets a cycle of zero cost, so there is no end to their number.
    EndlessRoutes,
    /// A count was asked for modulo 0.
    ZeroModulus,
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TooManyStates(most) => return write!(f, "the search needs over {most} states, too many to store"),
            Self::OutsideSpace => "a start or a step is outside the search's space of states",
            Self::NegativeCost => "a step has a negative cost",
            Self::CostOverflow => "a sum of costs does not fit in 64 bits",
            Self::CountOverflow => "the number of routes does not fit in 64 bits",
            Self::EndlessRoutes => "a cycle of zero cost makes the number of routes endless",
            Self::ZeroModulus => "routes cannot be counted modulo 0",
        })
    }
}

impl Error for SearchError {}
