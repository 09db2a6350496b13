//! Fewer jumps and labels.

use crate::expr::DEEPEST_EXPRESSION;
use crate::flow;
use crate::tree::{Expr, Function, Op, Operator, Routine, Statement, Type};
use std::collections::{BTreeMap, BTreeSet};
use std::mem;

pub fn tidy(function: &mut Function) {
    let body = &mut function.body;
    loop {
        let length = body.len();
        go_straight_there(body);
        remove_unreachable(body);
        remove_unused_labels(body);
        for statement in mem::take(body) {
            append(body, statement);
        }
        remove_unused_labels(body);
        if body.len() == length {
            return;
        }
    }
}

/// Spares a jump the labels and jumps that it would land on, and puts a short ending in the place of a jump to it.
fn go_straight_there(body: &mut [Statement]) {
    let places = flow::label_places(body);
    let mut destinations = BTreeMap::new();
    for &label in places.keys() {
        let mut destination = label;
        // The bound is for a loop that does nothing else.
        for _ in 0..places.len() {
            match body[places[&destination] + 1] {
                Statement::Label(next) | Statement::Jump(next) => destination = next,
                _ => break,
            }
        }
        destinations.insert(label, destination);
    }
    for place in 0..body.len() {
        for target in body[place].targets_mut() {
            *target = destinations[target];
        }
        match &body[place] {
            Statement::Jump(label) if is_short_ending(&body[places[label] + 1]) => {
                body[place] = body[places[label] + 1].clone();
            }
            Statement::JumpIf(condition, label) if body[places[label] + 1] == Statement::Panic => {
                body[place] = panic_if(condition.clone());
            }
            _ => {}
        }
    }
}

fn is_short_ending(statement: &Statement) -> bool {
    match statement {
        Statement::Panic | Statement::Return(None) => true,
        Statement::Return(Some(value)) => value.operands.is_empty() && value.effect().is_harmless(),
        _ => false,
    }
}

fn remove_unreachable(body: &mut Vec<Statement>) {
    let mut is_reached = flow::reachable(&flow::successors(body), [0]).into_iter();
    body.retain(|_| is_reached.next() == Some(true));
}

fn remove_unused_labels(body: &mut Vec<Statement>) {
    let used: BTreeSet<_> = body.iter().flat_map(Statement::targets).collect();
    body.retain(|statement| !matches!(statement, Statement::Label(label) if !used.contains(label)));
}

/// Adds a statement, merged with those before it where it can be.
fn append(body: &mut Vec<Statement>, statement: Statement) {
    use Statement::{Do, Jump, JumpIf, Panic, Switch};
    let (replaced, replacement) = match (body.as_slice(), &statement) {
        ([.., Jump(target)], Statement::Label(label)) if target == label => (1, vec![statement]),
        ([.., JumpIf(condition, target)], Statement::Label(label) | Jump(label)) if target == label => {
            (1, vec![Do(condition.clone()), statement])
        }
        ([.., JumpIf(skip, past), Jump(target)], Statement::Label(label)) if past == label => {
            (2, vec![JumpIf(skip.clone().negated(), *target), statement])
        }
        ([.., JumpIf(skip, past), JumpIf(condition, target)], Statement::Label(label))
            if past == label && can_join(skip, condition) =>
        {
            (2, vec![JumpIf(join(Op::Both, skip.clone().negated(), condition), *target), statement])
        }
        ([.., JumpIf(first, a)], JumpIf(second, b)) if a == b && can_join(first, second) => {
            (1, vec![JumpIf(join(Op::Either, first.clone(), second), *a)])
        }
        ([.., JumpIf(condition, target)], Panic) => (1, vec![panic_if(condition.clone().negated()), Jump(*target)]),
        ([.., Do(first)], Do(second))
            if first.calls(Routine::PANIC_IF) && second.calls(Routine::PANIC_IF) && can_join(first, second) =>
        {
            (1, vec![panic_if(join(Op::Either, first.operands[0].clone(), &second.operands[0]))])
        }
        (_, Do(expr)) if expr.effect().is_harmless() => (0, vec![]),
        (_, Switch(value, cases)) if cases.len() <= 3 && value.as_local().is_some() => {
            let test = |(&case, &label)| JumpIf(value.clone().with_constant(Operator::Equal, u64::from(case)), label);
            (0, cases.iter().map(test).collect())
        }
        _ => return body.push(statement),
    };
    body.truncate(body.len() - replaced);
    for statement in replacement {
        append(body, statement);
    }
}

fn can_join(first: &Expr, second: &Expr) -> bool {
    first.depth().max(second.depth()) < DEEPEST_EXPRESSION
}

fn join(op: Op, first: Expr, second: &Expr) -> Expr {
    Expr::new(op, Type::I32, [first, second.clone()])
}

fn panic_if(condition: Expr) -> Statement {
    Statement::Do(Routine::PANIC_IF.call(Type::Void, [condition]))
}
