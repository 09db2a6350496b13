//! The compiler reuses a local for unrelated values. This gives each its own, so that most are set only once.

use crate::flow::{self, Groups};
use crate::tree::{Expr, Function, Local, Op, Statement};
use std::collections::BTreeMap;

/// A local at the entry to a statement.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    local: Local,
    place: usize,
}

pub fn split(function: &mut Function) {
    zero_the_unset(function);
    let ranges = flow::live_ranges(function);
    let before = flow::predecessors(&function.body);
    let mut renamed = BTreeMap::<Point, Local>::new();
    for (local, mut range) in ranges.into_iter().enumerate().map(|(index, range)| (Local(index), range)) {
        range.sort_unstable();
        // A value flows from one point of the range to the next, unless the statement between them sets the local.
        let mut webs = Groups::new(range.len());
        for (index, &place) in range.iter().enumerate() {
            for &earlier in before[place].iter().filter(|&&earlier| function.body[earlier].assigned() != Some(local)) {
                webs.join(index, range.partition_point(|&other| other < earlier));
            }
        }
        for (index, &place) in range.iter().enumerate() {
            let first = Point { local, place: range[webs.leader(index)] };
            let own = match renamed.get(&first) {
                Some(&own) => own,
                None if place == 0 => local,
                None => function.add_local(function.locals[local.0]),
            };
            renamed.insert(Point { local, place }, own);
        }
    }
    for place in 0..function.body.len() {
        if let Some(expr) = function.body[place].expr_mut() {
            expr.rewrite(&mut |node| {
                if let Op::Local(local) = &mut node.op {
                    *local = renamed[&Point { local: *local, place }];
                }
            });
        }
        if let Some(local) = function.body[place].assigned() {
            let read_later = renamed.get(&Point { local, place: place + 1 }).copied();
            let own = read_later.unwrap_or_else(|| function.add_local(function.locals[local.0]));
            if let Statement::Set(local, _) = &mut function.body[place] {
                *local = own;
            }
        }
    }
}

/// WebAssembly's locals start as zero, and C's do not.
fn zero_the_unset(function: &mut Function) {
    for (local, range) in flow::live_ranges(function).iter().enumerate() {
        if range.contains(&0) && !function.is_parameter(Local(local)) {
            function.body.insert(0, Statement::Set(Local(local), Expr::zero(function.locals[local])));
        }
    }
}
