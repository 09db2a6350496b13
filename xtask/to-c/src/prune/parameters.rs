//! Parameters that are never read. Most held the place in the source for a panic's message.

use crate::simplify;
use crate::tree::{Function, FunctionId, Local, Op, Program, Statement};
use std::collections::{BTreeMap, BTreeSet};

pub fn remove_unused(program: &mut Program) {
    // A function that is called through a pointer must keep its type.
    let fixed: BTreeSet<FunctionId> = program.pointed_to().collect();
    loop {
        let free = program.functions.iter().filter(|(id, _)| !fixed.contains(id));
        let unused: BTreeMap<FunctionId, Local> = free.filter_map(|(&id, it)| Some((id, last_unused(it)?))).collect();
        if unused.is_empty() {
            return;
        }
        for (id, function) in &mut program.functions {
            if let Some(&parameter) = unused.get(id) {
                remove(function, parameter);
            }
            if function.callees().any(|callee| unused.contains_key(&callee)) {
                drop_arguments(function, &unused);
            }
        }
    }
}

fn last_unused(function: &Function) -> Option<Local> {
    let read: BTreeSet<Local> = function.body.iter().flat_map(Statement::locals_read).collect();
    (0..function.signature.parameters.len()).map(Local).rfind(|parameter| !read.contains(parameter))
}

fn remove(function: &mut Function, parameter: Local) {
    simplify::unused_values(function);
    function.signature.parameters.remove(parameter.0);
    function.locals.remove(parameter.0);
    let close_up = |local: &mut Local| local.0 -= usize::from(*local > parameter);
    function.rewrite(|node| {
        if let Op::Local(local) = &mut node.op {
            close_up(local);
        }
    });
    for statement in &mut function.body {
        if let Statement::Set(local, _) = statement {
            close_up(local);
        }
    }
}

fn drop_arguments(caller: &mut Function, unused: &BTreeMap<FunctionId, Local>) {
    caller.rewrite(|node| {
        let Op::Call(callee) = node.op else { return };
        if let Some(parameter) = unused.get(&callee) {
            node.operands.remove(parameter.0);
        }
    });
    simplify::unused_values(caller);
}
