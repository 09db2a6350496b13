//! A function's frame, on the stack that Rust keeps in memory. The runtime must find room for it.

use crate::tree::{Effect, Expr, Function, Op, Operator, Routine, Statement, Type};

const MAKE_ROOM: Routine = Routine::new("make_room", Effect::WritesMemory);

/// `frame = top - size; top = frame` becomes `frame = push_frame(size)`. Any other move of the top gets room first.
pub fn find(function: &mut Function) {
    let body = &mut function.body;
    let calls = |statement: &Statement, routine| statement.expr().is_some_and(|expr| expr.calls(routine));
    let Some(place) = body.iter().position(|statement| calls(statement, Routine::SET_STACK_TOP)) else { return };
    if let [.., Statement::Set(frame, value), Statement::Do(store)] = &mut body[..=place] {
        let size = subtracted(value).filter(|_| value.operands[0].calls(Routine::STACK_TOP));
        if let Some(size) = size.filter(|_| store.operands[0].as_local() == Some(*frame)) {
            *value = Routine::PUSH_FRAME.call(Type::I64, [Expr::constant(Type::I64, size)]);
            body.remove(place);
            return;
        }
    }
    // This frame is rounded down to an alignment, which is no larger than the frame.
    let size = body[..=place].iter().filter_map(Statement::expr).flat_map(Expr::nodes).find_map(subtracted);
    let room = Expr::constant(Type::I64, 2 * size.unwrap_or(0));
    body.insert(0, Statement::Do(MAKE_ROOM.call(Type::Void, [room])));
}

/// The `size` of `something - size`, which is a sum by now.
fn subtracted(expr: &Expr) -> Option<u64> {
    match (expr.op, expr.operands.get(1)?.as_signed()?) {
        (Op::Binary(Operator::Add), term @ ..0) => Some(term.unsigned_abs()),
        _ => None,
    }
}
