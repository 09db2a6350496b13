//! Lets values that are never needed at once share a local. A copy between two that share one disappears.

use crate::flow::{self, Groups};
use crate::tree::{Function, Local, Op, Statement};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::BTreeSet;

pub fn share(function: &mut Function) {
    let mut rivals = rivals(function);
    let mut groups = join_copies(function, &mut rivals);
    let mentioned = function.body.iter().flat_map(|statement| statement.locals_read().chain(statement.assigned()));
    let mentions = mentioned.map(|local| groups.leader(local.0)).counts();

    let mut types = function.signature.parameters.clone();
    let mut homes: Vec<Option<Local>> = vec![None; function.locals.len()];
    for (parameter, home) in homes.iter_mut().enumerate().take(types.len()) {
        *home = Some(Local(parameter));
    }
    // The most mentioned choose first, so that the same few names recur.
    for (&local, _) in mentions.iter().sorted_by_key(|&(&local, &count)| (Reverse(count), local)) {
        if homes[local].is_some() {
            continue;
        }
        let taken: BTreeSet<Local> = rivals[local].iter().filter_map(|&rival| homes[groups.leader(rival)]).collect();
        let ty = function.locals[local];
        let free = (0..types.len()).map(Local).find(|home| types[home.0] == ty && !taken.contains(home));
        homes[local] = free.or(Some(Local(types.len())));
        if free.is_none() {
            types.push(ty);
        }
    }

    let mut rename = |local: &mut Local| *local = homes[groups.leader(local.0)].expect("it is mentioned");
    function.rewrite(|node| {
        if let Op::Local(local) = &mut node.op {
            rename(local);
        }
    });
    function.body.retain_mut(|statement| {
        let Statement::Set(local, value) = statement else { return true };
        rename(local);
        value.as_local() != Some(*local)
    });
    function.locals = types;
}

/// For each local, those that cannot share with it: one is set while the other is still needed.
fn rivals(function: &Function) -> Vec<BTreeSet<usize>> {
    let mut rivals = vec![BTreeSet::new(); function.locals.len()];
    for (local, range) in flow::live_ranges(function).into_iter().enumerate() {
        for place in range.into_iter().filter(|&place| place > 0) {
            let Statement::Set(other, value) = &function.body[place - 1] else { continue };
            if other.0 != local && value.as_local() != Some(Local(local)) {
                rivals[local].insert(other.0);
                rivals[other.0].insert(local);
            }
        }
    }
    for [a, b] in (0..function.signature.parameters.len()).array_combinations() {
        rivals[a].insert(b);
        rivals[b].insert(a);
    }
    rivals
}

/// Each group's leader ends up with the rivals of all its members. A parameter always leads.
fn join_copies(function: &Function, rivals: &mut [BTreeSet<usize>]) -> Groups {
    let mut groups = Groups::new(function.locals.len());
    let copies = function.body.iter().filter_map(|it| Some((it.assigned()?, it.expr()?.as_local()?)));
    // After the copies come updates such as `b = a + 1`, which are shorter as `a++`.
    let updates = function.body.iter().filter_map(|statement| {
        let value = statement.expr().filter(|value| matches!(value.op, Op::Binary(_)))?;
        Some((statement.assigned()?, value.operands[0].as_local()?))
    });
    for (to, from) in copies.chain(updates) {
        let (a, b) = (groups.leader(to.0), groups.leader(from.0));
        let are_rivals = rivals[a].iter().any(|&rival| groups.leader(rival) == b);
        if a != b && !are_rivals && function.locals[a] == function.locals[b] {
            groups.join(a, b);
            let inherited = std::mem::take(&mut rivals[a.max(b)]);
            rivals[a.min(b)].extend(inherited);
        }
    }
    groups
}
