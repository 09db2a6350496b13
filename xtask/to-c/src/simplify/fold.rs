//! Moves a value that is set once and read once to where it is read.

use crate::expr::DEEPEST_EXPRESSION;
use crate::tree::{Effect, Expr, Function, Local, Op, Statement};

/// How many statements back to look. It keeps the search linear.
const FARTHEST: usize = 60;

pub fn single_uses(function: &mut Function) {
    let mut reads = vec![0; function.locals.len()];
    let mut writes: Vec<_> = (0..reads.len()).map(|local| usize::from(function.is_parameter(Local(local)))).collect();
    for statement in &function.body {
        for local in statement.locals_read() {
            reads[local.0] += 1;
        }
        if let Some(local) = statement.assigned() {
            writes[local.0] += 1;
        }
    }
    let is_single = |local: Local| reads[local.0] == 1 && writes[local.0] == 1;
    for mut statement in std::mem::take(&mut function.body) {
        if let Some(expr) = statement.expr_mut() {
            pull_into(expr, &mut function.body, is_single);
        }
        function.body.push(statement);
    }
}

fn pull_into(expr: &mut Expr, earlier: &mut Vec<Statement>, is_single: impl Fn(Local) -> bool) {
    let mut wanted: Vec<Local> = expr.locals_read().filter(|&local| is_single(local)).collect();
    let mut passed = Passed { effect: Effect::None, assigned: Vec::new() };
    for place in (0..earlier.len()).rev().take(FARTHEST) {
        match &mut earlier[place] {
            _ if wanted.is_empty() => return,
            Statement::Label(_) => return,
            Statement::Set(local, value) if wanted.contains(local) && passed.lets_by(value, *local, expr) => {
                let (local, mut value) = (*local, value.take());
                wanted.retain(|&other| other != local);
                wanted.extend(value.locals_read().filter(|&local| is_single(local)));
                expr.rewrite(&mut |node| {
                    if node.as_local() == Some(local) {
                        *node = value.take();
                    }
                });
                earlier.remove(place);
            }
            statement => passed.add(statement),
        }
    }
}

/// What the statements between a value and its reader do.
struct Passed {
    effect: Effect,
    assigned: Vec<Local>,
}

impl Passed {
    fn add(&mut self, statement: &Statement) {
        self.assigned.extend(statement.assigned());
        self.effect = self.effect.max(statement.expr().map_or(Effect::None, Expr::effect));
        if !statement.targets().is_empty() {
            self.effect = self.effect.max(MAY_BE_SKIPPED);
        }
    }

    /// Whether `value` means the same in the place of `local` within `reader`.
    fn lets_by(&self, value: &Expr, local: Local, reader: &Expr) -> bool {
        let crossed = self.effect.max(effect_beside(local, reader));
        let commutes = match value.effect() {
            Effect::None => true,
            Effect::ReadsMemory => crossed < Effect::WritesMemory,
            _ => crossed == Effect::None,
        };
        commutes
            && value.locals_read().all(|source| !self.assigned.contains(&source))
            && value.depth() + reader.depth() <= 2 * DEEPEST_EXPRESSION - 4
    }
}

/// A branch is like a panic: what is moved past it may never be evaluated.
const MAY_BE_SKIPPED: Effect = Effect::Panics;

/// The effect of all that may be evaluated before the read of `local` in `expr`. What encloses that comes after it.
fn effect_beside(local: Local, expr: &Expr) -> Effect {
    let reads_it = |operand: &Expr| operand.locals_read().any(|read| read == local);
    let Some(path) = expr.operands.iter().position(reads_it) else { return Effect::None };
    let within = effect_beside(local, &expr.operands[path]);
    let others = expr.operands.iter().enumerate().filter(|&(index, _)| index != path);
    let beside = others.map(|(_, other)| other.effect()).fold(within, Effect::max);
    match expr.op {
        Op::Select | Op::Both | Op::Either if path == 0 => within,
        Op::Select | Op::Both | Op::Either => beside.max(MAY_BE_SKIPPED),
        _ => beside,
    }
}
