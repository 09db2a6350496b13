//! A panic is a plain exit here, so the work of building its message can go.

use crate::tree::{Effect, Expr, Function, FunctionId, Op, Program, Statement};
use crate::{flow, simplify};
use std::collections::BTreeSet;

pub fn shorten(program: &mut Program) {
    let mut doomed = BTreeSet::new();
    loop {
        let visible = functions_with_visible_effects(program);
        for function in program.functions.values_mut() {
            panic_early(function, &doomed, &visible);
        }
        let known = doomed.len();
        doomed.extend(program.functions.iter().filter(|(_, it)| it.body == [Statement::Panic]).map(|(&id, _)| id));
        if doomed.len() == known {
            return;
        }
    }
}

fn functions_with_visible_effects(program: &Program) -> BTreeSet<FunctionId> {
    let mut visible = BTreeSet::new();
    loop {
        let known = visible.len();
        for (&id, function) in &program.functions {
            if !visible.contains(&id) && function.body.iter().any(|statement| is_visible(statement, &visible)) {
                visible.insert(id);
            }
        }
        if visible.len() == known {
            return visible;
        }
    }
}

fn is_visible(statement: &Statement, visible: &BTreeSet<FunctionId>) -> bool {
    match statement.expr() {
        Some(Expr { op: Op::Call(callee), .. }) => visible.contains(callee),
        Some(expr) => expr.effect() == Effect::Visible,
        None => false,
    }
}

/// Panics as soon as the function can neither return nor do anything that would be seen. `doomed` ones only panic.
fn panic_early(function: &mut Function, doomed: &BTreeSet<FunctionId>, visible: &BTreeSet<FunctionId>) {
    let body = &mut function.body;
    for statement in body.iter_mut() {
        if matches!(statement.expr(), Some(Expr { op: Op::Call(callee), .. }) if doomed.contains(callee)) {
            *statement = Statement::Panic;
        }
    }
    let matters = |&place: &usize| matches!(body[place], Statement::Return(_)) || is_visible(&body[place], visible);
    let has_future = flow::reachable(&flow::predecessors(body), (0..body.len()).filter(matters));
    for (statement, has_future) in body.iter_mut().zip(has_future) {
        if !has_future && !matches!(statement, Statement::Label(_)) {
            *statement = Statement::Panic;
        }
    }
    simplify::jumps(function);
    simplify::unused_values(function);
}
