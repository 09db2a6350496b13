//! Common ways of writing to memory, each as one call.

use crate::tree::{Effect, Expr, Function, Op, Operator, Routine, Statement, Type};

const STORE_PAIR: Routine = Routine::new("store_pair", Effect::WritesMemory);

/// `frame = top - size; top = frame` becomes `frame = push_frame(size)`, which also tests for overflow.
pub fn find_frame(function: &mut Function) {
    for place in 1..function.body.len() {
        let [Statement::Set(frame, value), Statement::Do(store)] = &mut function.body[place - 1..=place] else {
            continue;
        };
        let lowers_the_top = value.op == Op::Binary(Operator::Add) && value.operands[0].calls(Routine::STACK_TOP);
        if lowers_the_top && store.calls(Routine::SET_STACK_TOP) && store.operands[0].as_local() == Some(*frame) {
            let Some(change) = value.operands[1].as_constant() else { return };
            *value = Routine::PUSH_FRAME.call(Type::I32, [Expr::constant(Type::I32, change.wrapping_neg())]);
            function.body.remove(place);
            return;
        }
    }
}

/// Joins the stores of two words that lie side by side.
pub fn pair(function: &mut Function) {
    function.rewrite(split_long_store);
    let body = &mut function.body;
    let mut place = 0;
    while place < body.len() {
        if let Some(distance) = partner(&body[place..]) {
            let second = body.remove(place + distance);
            if let (Statement::Do(first), Statement::Do(second)) = (&mut body[place], second) {
                *first = joined(first.take(), second);
            }
        }
        place += 1;
    }
}

/// The compiler packs two words into one long store, which takes longer to spell.
fn split_long_store(store: &mut Expr) {
    if !store.calls(Routine::STORE_64) {
        return;
    }
    let value = &store.operands[1];
    let halves = match (value.op, &value.operands[..]) {
        (Op::Constant(bits), _) if bits >> 32 != 0 && bits >> 32 != u64::from(u32::MAX) => {
            Some([bits, bits >> 32].map(|half| Expr::constant(Type::I32, half)))
        }
        (Op::Binary(Operator::Or), [a, b]) => halves(a, b).or_else(|| halves(b, a)),
        _ => None,
    };
    if let Some([low, high]) = halves {
        *store = STORE_PAIR.call(Type::Void, [store.operands[0].take(), low, high]);
    }
}

/// The two words, if `low | high` does no more than pack them.
fn halves(low: &Expr, high: &Expr) -> Option<[Expr; 2]> {
    let word = |expr: &Expr| match expr.op {
        Op::ZeroExtend => Some(expr.operands[0].clone()),
        Op::Constant(value) if value >> 32 == 0 => Some(Expr::constant(Type::I32, value)),
        _ => None,
    };
    let high = match (high.op, &high.operands[..]) {
        (Op::Binary(Operator::ShiftLeft), [shifted, count]) if count.as_constant() == Some(32) => word(shifted)?,
        (Op::Constant(value), _) if value as u32 == 0 => Expr::constant(Type::I32, value >> 32),
        _ => return None,
    };
    Some([word(low)?, high])
}

/// The bytes that a store writes: `size` of them, `offset` past `base`.
struct Target<'a> {
    base: &'a Expr,
    offset: i64,
    size: i64,
}

impl<'a> Target<'a> {
    fn of(store: &'a Expr) -> Option<Self> {
        let size = match store.op {
            Op::Runtime(Routine::STORE_8) => 1,
            Op::Runtime(Routine::STORE_16) => 2,
            Op::Runtime(Routine::STORE_32) => 4,
            Op::Runtime(Routine::STORE_64 | STORE_PAIR) => 8,
            _ => return None,
        };
        let address = &store.operands[0];
        Some(match (address.op, address.operands.get(1).and_then(Expr::as_signed)) {
            (Op::Binary(Operator::Add), Some(offset)) => Self { base: &address.operands[0], offset, size },
            _ => Self { base: address, offset: 0, size },
        })
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.offset < other.offset + other.size && other.offset < self.offset + self.size
    }
}

/// If the first statement stores a word, how far off a store of the word beside it is that can be moved up to it.
fn partner(statements: &[Statement]) -> Option<usize> {
    let Statement::Do(first) = &statements[0] else { return None };
    let first = Target::of(first).filter(|target| target.size == 4)?;
    let mut passed = Vec::new();
    for (distance, statement) in statements.iter().enumerate().skip(1) {
        let Statement::Do(store) = statement else { return None };
        let target = Target::of(store).filter(|target| target.base == first.base)?;
        if store.operands.iter().any(|operand| operand.effect() != Effect::None) {
            return None;
        }
        let is_beside = target.size == 4 && target.offset.abs_diff(first.offset) == 4;
        if is_beside && !passed.iter().any(|other| target.overlaps(other)) {
            return Some(distance);
        }
        passed.push(target);
    }
    None
}

fn joined(first: Expr, second: Expr) -> Expr {
    let mut stores = [first, second];
    stores.sort_by_key(|store| Target::of(store).map(|target| target.offset));
    let [mut low, mut high] = stores;
    low.operands.push(high.operands[1].take());
    STORE_PAIR.call(Type::Void, low.operands)
}
