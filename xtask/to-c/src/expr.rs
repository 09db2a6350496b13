//! Building expressions, and asking about them.

use super::tree::{Effect, Expr, Local, Op, Operator, Routine, Signature, Type};

/// C89 promises 32 levels of parentheses.
pub const DEEPEST_EXPRESSION: usize = 16;

impl Expr {
    pub fn new(op: Op, ty: Type, operands: impl Into<Vec<Self>>) -> Self {
        Self { op, ty, operands: operands.into() }
    }

    /// An integer: as many low bits of `value` as `ty` has.
    pub fn constant(ty: Type, value: u64) -> Self {
        Self::new(Op::Constant(value & (u64::MAX >> (64 - ty.bits()))), ty, [])
    }

    pub fn zero(ty: Type) -> Self {
        match ty {
            Type::F32 => Routine::F32_FROM_BITS.call(ty, [Self::zero(Type::I32)]),
            Type::F64 => Routine::F64_FROM_BITS.call(ty, [Self::zero(Type::I64)]),
            _ => Self::constant(ty, 0),
        }
    }

    pub fn local(local: Local, ty: Type) -> Self {
        Self::new(Op::Local(local), ty, [])
    }

    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        let ty = if operator.is_comparison() { Type::I32 } else { left.ty };
        Self::new(Op::Binary(operator), ty, [left, right])
    }

    pub fn with_constant(self, operator: Operator, value: u64) -> Self {
        let constant = Self::constant(self.ty, value);
        Self::binary(operator, self, constant)
    }

    /// 1 where this is 0, and 0 elsewhere.
    pub fn negated(self) -> Self {
        let opposite = match self.op {
            Op::Both => Some(Op::Either),
            Op::Either => Some(Op::Both),
            // With a NaN, a comparison and its opposite are both false.
            Op::Binary(operator) if self.operands[0].ty.is_integer() => operator.opposite().map(Op::Binary),
            _ => None,
        };
        match opposite {
            None => self.with_constant(Operator::Equal, 0),
            Some(op @ Op::Binary(_)) => Self { op, ..self },
            Some(op) => Self { op, ty: self.ty, operands: self.operands.into_iter().map(Self::negated).collect() },
        }
    }

    /// Moves the expression out, for the caller to put another in its place.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::zero(Type::I32))
    }

    pub fn as_constant(&self) -> Option<u64> {
        match self.op {
            Op::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// A constant's value in two's complement.
    pub fn as_signed(&self) -> Option<i64> {
        let unused_bits = 64 - self.ty.bits();
        self.as_constant().map(|value| (value << unused_bits) as i64 >> unused_bits)
    }

    pub fn as_local(&self) -> Option<Local> {
        match self.op {
            Op::Local(local) => Some(local),
            _ => None,
        }
    }

    pub fn calls(&self, routine: Routine) -> bool {
        self.op == Op::Runtime(routine)
    }

    /// Whether it is certainly 0 or 1.
    pub fn is_boolean(&self) -> bool {
        match self.op {
            Op::Both | Op::Either => true,
            Op::Binary(Operator::And | Operator::Or | Operator::Xor) => self.operands.iter().all(Self::is_boolean),
            Op::Binary(operator) => operator.is_comparison(),
            _ => false,
        }
    }

    /// The type of the function that an indirect call expects.
    pub fn called_signature(&self) -> Signature {
        let arguments = &self.operands[..self.operands.len() - 1];
        Signature { parameters: arguments.iter().map(|argument| argument.ty).collect(), result: self.ty }
    }

    /// Itself, and every expression within it.
    pub fn nodes(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.operands.iter().rev());
            Some(node)
        })
    }

    /// Calls `change` on every node, operands first.
    pub fn rewrite(&mut self, change: &mut impl FnMut(&mut Self)) {
        for operand in &mut self.operands {
            operand.rewrite(change);
        }
        change(self);
    }

    pub fn locals_read(&self) -> impl Iterator<Item = Local> + '_ {
        self.nodes().filter_map(Self::as_local)
    }

    pub fn effect(&self) -> Effect {
        let own = match self.op {
            Op::Call(_) | Op::CallIndirect => Effect::Visible,
            Op::Runtime(routine) => routine.effect,
            _ => Effect::None,
        };
        self.operands.iter().map(Self::effect).fold(own, Effect::max)
    }

    pub fn depth(&self) -> usize {
        1 + self.operands.iter().map(Self::depth).max().unwrap_or(0)
    }
}

impl Effect {
    /// Whether leaving it out, or doing it twice, would go unnoticed.
    pub fn is_harmless(self) -> bool {
        self <= Self::ReadsMemory
    }
}

/// The routines that more than one stage knows.
impl Routine {
    pub const LOAD_8: Self = Self::new("load8", Effect::ReadsMemory);
    pub const LOAD_16: Self = Self::new("load16", Effect::ReadsMemory);
    pub const LOAD_32: Self = Self::new("load32", Effect::ReadsMemory);
    pub const LOAD_64: Self = Self::new("load64", Effect::ReadsMemory);
    pub const STORE_8: Self = Self::new("store8", Effect::WritesMemory);
    pub const STORE_16: Self = Self::new("store16", Effect::WritesMemory);
    pub const STORE_32: Self = Self::new("store32", Effect::WritesMemory);
    pub const STORE_64: Self = Self::new("store64", Effect::WritesMemory);
    pub const F32_FROM_BITS: Self = Self::new("f32_from_bits", Effect::None);
    pub const F64_FROM_BITS: Self = Self::new("f64_from_bits", Effect::None);
    pub const STACK_TOP: Self = Self::new("get_stack_top", Effect::ReadsMemory);
    pub const SET_STACK_TOP: Self = Self::new("set_stack_top", Effect::WritesMemory);
    pub const PUSH_FRAME: Self = Self::new("push_frame", Effect::WritesMemory);
    pub const PANIC_IF: Self = Self::new("panic_if", Effect::Panics);

    pub const fn new(name: &'static str, effect: Effect) -> Self {
        Self { name, effect }
    }

    pub fn call(self, result: Type, arguments: impl Into<Vec<Expr>>) -> Expr {
        Expr::new(Op::Runtime(self), result, arguments)
    }
}
