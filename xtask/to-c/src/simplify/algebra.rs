//! Shorter expressions with the same value.

use crate::tree::Operator::*;
use crate::tree::{Expr, Function, Op, Operator, Routine, Sign, Type};

pub fn simplify(function: &mut Function) {
    function.rewrite(settle);
}

fn settle(expr: &mut Expr) {
    while let Some(simpler) = step(expr) {
        *expr = simpler;
    }
}

fn step(expr: &mut Expr) -> Option<Expr> {
    let ty = expr.ty;
    match (expr.op, &mut expr.operands[..]) {
        (Op::Binary(operator), [left, right]) if left.ty.is_integer() => match right.as_constant() {
            Some(constant) => with_constant(operator, left, constant),
            None => regrouped(operator, left, right),
        },
        (Op::Wrap | Op::ZeroExtend, [Expr { op: Op::Constant(value), .. }]) => Some(Expr::constant(ty, *value)),
        (Op::Wrap, [Expr { op: Op::ZeroExtend, operands, .. }]) => operands.pop(),
        (Op::SignExtend(bits), [value]) => {
            drop_mask(value, bits);
            None
        }
        (Op::Select, [condition, then, otherwise]) if is_test_for_zero(condition, Equal) => {
            Some(Expr::new(Op::Select, ty, [condition.take().negated(), otherwise.take(), then.take()]))
        }
        (Op::Runtime(Routine::PANIC_IF), [condition]) if is_test_for_zero(condition, Unequal) => {
            Some(Routine::PANIC_IF.call(ty, [condition.operands[0].take()]))
        }
        (Op::Runtime(routine @ (Routine::STORE_8 | Routine::STORE_16)), [_, value]) => {
            drop_mask(value, if routine == Routine::STORE_8 { 8 } else { 16 });
            None
        }
        _ => None,
    }
}

fn is_test_for_zero(expr: &Expr, operator: Operator) -> bool {
    expr.op == Op::Binary(operator) && expr.operands[1] == Expr::zero(Type::I32)
}

/// Removes an `&` that keeps all of the low `bits`, for a reader of no others.
fn drop_mask(value: &mut Expr, bits: u32) {
    if value.op == Op::Binary(And) && value.operands[1].as_constant().is_some_and(|mask| mask.trailing_ones() >= bits) {
        *value = value.operands[0].take();
    }
}

fn with_constant(operator: Operator, left: &mut Expr, constant: u64) -> Option<Expr> {
    let ty = left.ty;
    let inner_constant = left.operands.get(1).and_then(Expr::as_constant);
    Some(match (operator, left.op) {
        (Add, Op::Constant(value)) => Expr::constant(ty, value.wrapping_add(constant)),
        (And, Op::Constant(value)) => Expr::constant(ty, value & constant),
        (Add | Or | Xor | ShiftLeft | ShiftRight(_), _) if constant == 0 => left.take(),
        (Subtract, _) => left.take().with_constant(Add, constant.wrapping_neg()),
        (Add, Op::Binary(Add)) => {
            let sum = inner_constant?.wrapping_add(constant);
            left.operands[0].take().with_constant(Add, sum)
        }
        (And, _) if possible_bits(left) & !constant == 0 => left.take(),
        (Unequal, _) if constant == 0 && left.is_boolean() => left.take(),
        (Xor, _) if constant == 1 && left.is_boolean() => left.take().negated(),
        (Equal, Op::Both | Op::Either) if constant == 0 => left.take().negated(),
        (Equal, Op::Binary(inner)) if constant == 0 && inner.is_comparison() && left.operands[0].ty.is_integer() => {
            left.take().negated()
        }
        // A product or quotient is as short as a shift, and binds more tightly than a sum.
        (ShiftLeft, _) if constant < 10 => left.take().with_constant(Multiply, 1 << constant),
        (ShiftRight(Sign::Unsigned), _) if constant < 7 => {
            left.take().with_constant(Divide(Sign::Unsigned), 1 << constant)
        }
        (AtMost(Sign::Unsigned), _) if constant < 1 << 31 => {
            left.take().with_constant(Less(Sign::Unsigned), constant + 1)
        }
        (AtLeast(Sign::Unsigned), _) if constant > 0 => {
            left.take().with_constant(Greater(Sign::Unsigned), constant - 1)
        }
        _ => return None,
    })
}

/// `a + (b + c)` as `a + b + c`, and likewise for the other operators that allow it.
fn regrouped(operator: Operator, left: &mut Expr, right: &mut Expr) -> Option<Expr> {
    if !matches!(operator, Add | Multiply | And | Or | Xor) || right.op != Op::Binary(operator) {
        return None;
    }
    let mut first = Expr::binary(operator, left.take(), right.operands[0].take());
    settle(&mut first);
    Some(Expr::binary(operator, first, right.operands[1].take()))
}

/// Every bit that may be set in its value.
fn possible_bits(expr: &Expr) -> u64 {
    match expr.op {
        _ if expr.is_boolean() => 1,
        Op::Constant(value) => value,
        Op::Runtime(Routine::LOAD_8) => u8::MAX.into(),
        Op::Runtime(Routine::LOAD_16) => u16::MAX.into(),
        Op::ZeroExtend => possible_bits(&expr.operands[0]),
        Op::Binary(And) => possible_bits(&expr.operands[0]) & possible_bits(&expr.operands[1]),
        _ => u64::MAX >> (64 - expr.ty.bits()),
    }
}
