//! Counts steps of work, for tests. Work that is wasted still gives the right answer, so nothing else would catch it.

use std::cell::Cell;

thread_local! {
    static STEPS: Cell<u32> = const { Cell::new(0) };
}

pub(crate) fn count_step() {
    STEPS.set(STEPS.get() + 1);
}

/// What `task` returns, and the steps that it took.
pub(crate) fn measure<T>(task: impl FnOnce() -> T) -> (T, u32) {
    STEPS.set(0);
    let result = task();
    (result, STEPS.get())
}
