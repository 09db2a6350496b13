//! How much of memory to set aside for Rust's stack. A judge that limits address space counts all of it.

use crate::flow;
use crate::tree::{Function, FunctionId, Op, Program};
use itertools::Itertools;
use std::collections::BTreeSet;

/// For the recursion of sorting and formatting, which is shallow.
const SHALLOW_RECURSION_BYTES: u64 = 256 << 10;

/// Deep recursion needs C's stack too, and its data is on the heap, so each of the three gets a share.
const SHARES_OF_MEMORY: u64 = 3;

const MOST_BYTES: u64 = 1 << 30;

pub fn bytes_needed(program: &Program, memory_limit: u64) -> u64 {
    let every_frame_once: u64 = program.functions.values().map(|function| u64::from(function.frame_bytes)).sum();
    let share = (memory_limit / SHARES_OF_MEMORY).min(MOST_BYTES);
    every_frame_once + if may_recurse_deeply(program) { share } else { SHALLOW_RECURSION_BYTES }
}

/// Whether a cycle of calls holds both a frame and code from outside the standard library.
fn may_recurse_deeply(program: &Program) -> bool {
    let ids = program.functions.keys().copied().collect_vec();
    let functions = program.functions.values().collect_vec();
    let index = |id: FunctionId| ids.partition_point(|&other| other < id);
    let pointed_to: BTreeSet<usize> = program.pointed_to().map(index).filter(|&it| is_own(functions[it])).collect();

    let (mut callees, mut callers) = (vec![Vec::new(); ids.len()], vec![Vec::new(); ids.len()]);
    for (caller, function) in functions.iter().enumerate() {
        let called = function.nodes().filter(|it| it.op == Op::CallIndirect).map(|it| it.called_signature());
        let called: BTreeSet<_> = called.collect();
        let indirect = pointed_to.iter().copied().filter(|&callee| called.contains(&functions[callee].signature));
        for callee in function.callees().map(index).chain(indirect) {
            callees[caller].push(callee);
            callers[callee].push(caller);
        }
    }
    (0..ids.len()).filter(|&own| is_own(functions[own])).any(|own| {
        let below = flow::reachable(&callees, callees[own].iter().copied());
        let above = flow::reachable(&callers, [own]);
        (0..ids.len()).any(|other| below[other] && above[other] && functions[other].frame_bytes > 0)
    })
}

fn is_own(function: &Function) -> bool {
    let path = function.name.trim_start_matches(['<', '&']);
    let is_standard = ["core::", "alloc::", "std::", "facade::"].iter().any(|root| path.starts_with(root));
    !is_standard && !path.contains(" as core::fmt::")
}
