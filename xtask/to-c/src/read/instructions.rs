//! The instructions that compute, as expressions. What C's operators would get wrong goes to a routine.

use super::routines::{COPY_BYTES, FILL_BYTES};
use crate::tree::Operator::*;
use crate::tree::Sign::{Signed, Unsigned};
use crate::tree::Type::{Void, F32, F64, I32, I64};
use crate::tree::{Address, Effect, Expr, Op, Operator, Routine, Type};
use anyhow::{bail, Result};
use wasmparser::Operator::*;
use wasmparser::{MemArg, Operator as Instruction};

/// The only global that Rust's code has.
const STACK_POINTER: u32 = 0;

#[derive(Default)]
pub struct Stack {
    pub values: Vec<Expr>,
    /// How many of them belong to outer blocks.
    pub floor: usize,
}

impl Stack {
    /// In a valid module, only code that cannot run pops more than its block has pushed. Any value will do there.
    pub fn pop(&mut self) -> Expr {
        if self.values.len() == self.floor {
            return Expr::zero(I32);
        }
        self.values.remove(self.values.len() - 1)
    }

    /// In the order that they were pushed.
    pub fn pop_many(&mut self, count: usize) -> Vec<Expr> {
        let mut values: Vec<Expr> = (0..count).map(|_| self.pop()).collect();
        values.reverse();
        values
    }
}

/// Takes the instruction's operands from the stack. `address` stands for the number in it, if that is an address.
pub fn translate(instruction: &Instruction, address: Option<Address>, stack: &mut Stack) -> Result<Expr> {
    let address = address.map(|address| Expr::new(Op::Address(address), I64, []));
    if let Some(expr) = memory_access(instruction, address.as_ref(), stack) {
        return Ok(expr);
    }
    if let Some(operator) = operator(instruction) {
        let (right, left) = (stack.pop(), stack.pop());
        return Ok(binary(operator, left, right));
    }
    if let Some(name) = binary_routine(instruction) {
        let (right, left) = (stack.pop(), stack.pop());
        return Ok(match left.ty {
            F32 => demote(pure(name, F64, [promote(left), promote(right)])),
            ty => pure(name, ty, [left, right]),
        });
    }
    Ok(match *instruction {
        I32Const { value } => Expr::constant(I32, value as u64),
        I64Const { value } => address.unwrap_or(Expr::constant(I64, value as u64)),
        F32Const { value } => from_bits(Expr::constant(I32, value.bits().into())),
        F64Const { value } => from_bits(Expr::constant(I64, value.bits())),
        GlobalGet { global_index: STACK_POINTER } => Routine::STACK_TOP.call(I64, []),
        GlobalSet { global_index: STACK_POINTER } => Routine::SET_STACK_TOP.call(Void, [stack.pop()]),
        MemoryCopy { .. } => COPY_BYTES.call(Void, stack.pop_many(3)),
        MemoryFill { .. } => FILL_BYTES.call(Void, stack.pop_many(3)),
        Select => {
            let (condition, otherwise, then) = (stack.pop(), stack.pop(), stack.pop());
            Expr::new(Op::Select, then.ty, [condition, then, otherwise])
        }
        F32Copysign | F64Copysign => {
            let (sign, magnitude) = (to_bits(stack.pop()), to_bits(stack.pop()));
            let bit = sign_bit(sign.ty);
            from_bits(Expr::binary(Or, magnitude.with_constant(And, !bit), sign.with_constant(And, bit)))
        }
        _ => unary(instruction, stack.pop())?,
    })
}

fn memory_access(instruction: &Instruction, symbol: Option<&Expr>, stack: &mut Stack) -> Option<Expr> {
    let place = |stack: &mut Stack, memarg: MemArg| {
        Expr::binary(Add, stack.pop(), symbol.cloned().unwrap_or(Expr::constant(I64, memarg.offset)))
    };
    let load = |stack: &mut Stack, memarg, routine: Routine, ty| routine.call(ty, [place(stack, memarg)]);
    let store = |stack: &mut Stack, memarg, routine: Routine, convert: fn(Expr) -> Expr| {
        let value = convert(stack.pop());
        routine.call(Void, [place(stack, memarg), value])
    };
    Some(match *instruction {
        I32Load { memarg } => load(stack, memarg, Routine::LOAD_32, I32),
        I64Load { memarg } => load(stack, memarg, Routine::LOAD_64, I64),
        F32Load { memarg } => from_bits(load(stack, memarg, Routine::LOAD_32, I32)),
        F64Load { memarg } => from_bits(load(stack, memarg, Routine::LOAD_64, I64)),
        I32Load8U { memarg } => load(stack, memarg, Routine::LOAD_8, I32),
        I32Load16U { memarg } => load(stack, memarg, Routine::LOAD_16, I32),
        I32Load8S { memarg } => sign_extend(load(stack, memarg, Routine::LOAD_8, I32), 8, I32),
        I32Load16S { memarg } => sign_extend(load(stack, memarg, Routine::LOAD_16, I32), 16, I32),
        I64Load8U { memarg } => zero_extend(load(stack, memarg, Routine::LOAD_8, I32)),
        I64Load16U { memarg } => zero_extend(load(stack, memarg, Routine::LOAD_16, I32)),
        I64Load32U { memarg } => zero_extend(load(stack, memarg, Routine::LOAD_32, I32)),
        I64Load8S { memarg } => sign_extend(load(stack, memarg, Routine::LOAD_8, I32), 8, I64),
        I64Load16S { memarg } => sign_extend(load(stack, memarg, Routine::LOAD_16, I32), 16, I64),
        I64Load32S { memarg } => sign_extend(load(stack, memarg, Routine::LOAD_32, I32), 32, I64),
        I32Store { memarg } => store(stack, memarg, Routine::STORE_32, |value| value),
        I64Store { memarg } => store(stack, memarg, Routine::STORE_64, |value| value),
        F32Store { memarg } => store(stack, memarg, Routine::STORE_32, to_bits),
        F64Store { memarg } => store(stack, memarg, Routine::STORE_64, to_bits),
        I32Store8 { memarg } => store(stack, memarg, Routine::STORE_8, |value| value),
        I32Store16 { memarg } => store(stack, memarg, Routine::STORE_16, |value| value),
        I64Store8 { memarg } => store(stack, memarg, Routine::STORE_8, wrap),
        I64Store16 { memarg } => store(stack, memarg, Routine::STORE_16, wrap),
        I64Store32 { memarg } => store(stack, memarg, Routine::STORE_32, wrap),
        _ => return None,
    })
}

fn operator(instruction: &Instruction) -> Option<Operator> {
    Some(match instruction {
        I32Add | I64Add | F32Add | F64Add => Add,
        I32Sub | I64Sub | F32Sub | F64Sub => Subtract,
        I32Mul | I64Mul | F32Mul | F64Mul => Multiply,
        // Rust tests for a zero divisor and for overflow before it divides.
        I32DivS | I64DivS => Divide(Signed),
        I32DivU | I64DivU | F32Div | F64Div => Divide(Unsigned),
        I32RemS | I64RemS => Remainder(Signed),
        I32RemU | I64RemU => Remainder(Unsigned),
        I32And | I64And => And,
        I32Or | I64Or => Or,
        I32Xor | I64Xor => Xor,
        I32Shl | I64Shl => ShiftLeft,
        I32ShrS | I64ShrS => ShiftRight(Signed),
        I32ShrU | I64ShrU => ShiftRight(Unsigned),
        I32Eq | I64Eq | F32Eq | F64Eq => Equal,
        I32Ne | I64Ne | F32Ne | F64Ne => Unequal,
        I32LtS | I64LtS => Less(Signed),
        I32LtU | I64LtU | F32Lt | F64Lt => Less(Unsigned),
        I32LeS | I64LeS => AtMost(Signed),
        I32LeU | I64LeU | F32Le | F64Le => AtMost(Unsigned),
        I32GtS | I64GtS => Greater(Signed),
        I32GtU | I64GtU | F32Gt | F64Gt => Greater(Unsigned),
        I32GeS | I64GeS => AtLeast(Signed),
        I32GeU | I64GeU | F32Ge | F64Ge => AtLeast(Unsigned),
        _ => return None,
    })
}

fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    let count_mask = u64::from(left.ty.bits()) - 1;
    match (operator, left.ty) {
        (ShiftLeft | ShiftRight(_), _) => Expr::binary(operator, left, right.with_constant(And, count_mask)),
        (Divide(_), F64) => pure("divide_f64", F64, [left, right]),
        // A double has over twice a float's digits, so rounding twice gives the float that rounding once would.
        (Add | Subtract | Multiply | Divide(_), F32) => demote(binary(operator, promote(left), promote(right))),
        (Add | Subtract | Multiply, F64) => rounded(Expr::binary(operator, left, right)),
        _ => Expr::binary(operator, left, right),
    }
}

/// Those for floats work on doubles.
fn binary_routine(instruction: &Instruction) -> Option<&'static str> {
    Some(match instruction {
        I32Rotl => "rotate_left32",
        I32Rotr => "rotate_right32",
        I64Rotl => "rotate_left64",
        I64Rotr => "rotate_right64",
        F32Min | F64Min => "minimum_f64",
        F32Max | F64Max => "maximum_f64",
        _ => return None,
    })
}

fn unary(instruction: &Instruction, value: Expr) -> Result<Expr> {
    let on_double = |name, value: Expr| match value.ty {
        F32 => demote(pure(name, F64, [promote(value)])),
        _ => pure(name, F64, [value]),
    };
    Ok(match instruction {
        I32Eqz | I64Eqz => value.with_constant(Equal, 0),
        I32Clz => pure("leading_zeros", I32, [zero_extend(value)]).with_constant(Subtract, 32),
        I64Clz => zero_extend(pure("leading_zeros", I32, [value])),
        I32Ctz => pure("trailing_zeros", I32, [zero_extend(value).with_constant(Or, 1 << 32)]),
        I64Ctz => zero_extend(pure("trailing_zeros", I32, [value])),
        I32Popcnt => pure("count_ones", I32, [zero_extend(value)]),
        I64Popcnt => zero_extend(pure("count_ones", I32, [value])),
        I32WrapI64 => wrap(value),
        I64ExtendI32U => zero_extend(value),
        I32Extend8S => sign_extend(value, 8, I32),
        I32Extend16S => sign_extend(value, 16, I32),
        I64Extend8S => sign_extend(value, 8, I64),
        I64Extend16S => sign_extend(value, 16, I64),
        I64ExtendI32S | I64Extend32S => sign_extend(value, 32, I64),
        I32ReinterpretF32 | I64ReinterpretF64 => to_bits(value),
        F32ReinterpretI32 | F64ReinterpretI64 => from_bits(value),
        F32Neg | F64Neg => with_sign_bit(value, |bits, bit| bits.with_constant(Xor, bit)),
        F32Abs | F64Abs => with_sign_bit(value, |bits, bit| bits.with_constant(And, !bit)),
        F32Sqrt | F64Sqrt => on_double("square_root_f64", value),
        F32Floor | F64Floor => on_double("floor_f64", value),
        F32Ceil | F64Ceil => on_double("ceiling_f64", value),
        F32Trunc | F64Trunc => on_double("truncate_f64", value),
        F32Nearest | F64Nearest => on_double("nearest_f64", value),
        F32DemoteF64 => demote(value),
        F64PromoteF32 => promote(value),
        // Rust uses the forms that do not saturate only on values that fit.
        I32TruncSatF32S | I32TruncSatF64S | I32TruncF32S | I32TruncF64S => pure("to_i32", I32, [promote(value)]),
        I32TruncSatF32U | I32TruncSatF64U | I32TruncF32U | I32TruncF64U => pure("to_u32", I32, [promote(value)]),
        I64TruncSatF32S | I64TruncSatF64S | I64TruncF32S | I64TruncF64S => pure("to_i64", I64, [promote(value)]),
        I64TruncSatF32U | I64TruncSatF64U | I64TruncF32U | I64TruncF64U => pure("to_u64", I64, [promote(value)]),
        F32ConvertI32S => pure("f32_from_i64", F32, [sign_extend(value, 32, I64)]),
        F32ConvertI32U => pure("f32_from_i64", F32, [zero_extend(value)]),
        F32ConvertI64S => pure("f32_from_i64", F32, [value]),
        F32ConvertI64U => pure("f32_from_u64", F32, [value]),
        F64ConvertI32S => pure("f64_from_i64", F64, [sign_extend(value, 32, I64)]),
        F64ConvertI32U => pure("f64_from_i64", F64, [zero_extend(value)]),
        F64ConvertI64S => pure("f64_from_i64", F64, [value]),
        F64ConvertI64U => pure("f64_from_u64", F64, [value]),
        unknown => bail!("the instruction {unknown:?} has no translation"),
    })
}

/// A result without the digits that the x87 adds to a float.
pub fn rounded(result: Expr) -> Expr {
    match result.ty {
        F32 => demote(result),
        F64 => pure("rounded_f64", F64, [result]),
        _ => result,
    }
}

fn pure(name: &'static str, result: Type, arguments: impl Into<Vec<Expr>>) -> Expr {
    Routine::new(name, Effect::None).call(result, arguments)
}

fn wrap(value: Expr) -> Expr {
    Expr::new(Op::Wrap, I32, [value])
}

fn zero_extend(value: Expr) -> Expr {
    Expr::new(Op::ZeroExtend, I64, [value])
}

fn sign_extend(value: Expr, bits: u32, result: Type) -> Expr {
    Expr::new(Op::SignExtend(bits), result, [value])
}

fn promote(value: Expr) -> Expr {
    match value.ty {
        F32 => pure("f64_from_f32", F64, [value]),
        _ => value,
    }
}

fn demote(value: Expr) -> Expr {
    pure("f32_from_f64", F32, [value])
}

fn to_bits(float: Expr) -> Expr {
    match float.ty {
        F32 => pure("f32_to_bits", I32, [float]),
        _ => pure("f64_to_bits", I64, [float]),
    }
}

fn from_bits(bits: Expr) -> Expr {
    match bits.ty {
        I32 => Routine::F32_FROM_BITS.call(F32, [bits]),
        _ => Routine::F64_FROM_BITS.call(F64, [bits]),
    }
}

fn sign_bit(ty: Type) -> u64 {
    1 << (ty.bits() - 1)
}

fn with_sign_bit(float: Expr, change: impl Fn(Expr, u64) -> Expr) -> Expr {
    let bit = sign_bit(float.ty);
    from_bits(change(to_bits(float), bit))
}
