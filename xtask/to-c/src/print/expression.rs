//! Expressions, with only the casts and parentheses that C needs.
//!
//! Arithmetic is unsigned, so that it wraps. A piece of C may have another type than its expression, as a literal or a
//! comparison has. It always gives the right value when converted to the expression's type.

use crate::tree::Operator::*;
use crate::tree::{Expr, FunctionId, Local, Op, Operator, Sign, Signature, Type};
use itertools::Itertools;

pub fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::I32 => "u32",
        Type::I64 => "u64",
        Type::F32 => "float",
        Type::F64 => "double",
        Type::Void => "void",
    }
}

pub fn function_name(id: FunctionId) -> String {
    format!("function{}", id.0)
}

pub fn table_name(signature: &Signature) -> String {
    let types = signature.parameters.iter().chain([&signature.result]);
    format!("table_{}", types.map(|&ty| type_name(ty)).join("_"))
}

#[derive(Clone, Copy, PartialEq)]
enum CType {
    /// `int`, or a type that is promoted to it.
    Int,
    LongLong,
    /// The one that [`type_name`] gives.
    Of(Type),
}

/// From the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Conditional,
    Either,
    Both,
    Or,
    Xor,
    And,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Prefix,
}

struct Piece {
    text: String,
    binding: Binding,
    ty: CType,
}

impl Piece {
    fn tight(text: String, ty: CType) -> Self {
        Self { text, binding: Binding::Prefix, ty }
    }

    fn within(self, binding: Binding) -> String {
        if self.binding < binding {
            return format!("({})", self.text);
        }
        self.text
    }

    fn prefixed(self, prefix: &str, ty: CType) -> Self {
        Self::tight(format!("{prefix} {}", self.within(Binding::Prefix)), ty)
    }

    fn cast(self, ty: CType) -> Self {
        match ty {
            _ if self.ty == ty => self,
            CType::Int => self.prefixed("(int)", ty),
            CType::LongLong => self.prefixed("(i64)", ty),
            CType::Of(of) => self.prefixed(&format!("({})", type_name(of)), ty),
        }
    }

    fn infix(self, symbol: &str, binding: Binding, right: Self, ty: CType) -> Self {
        let right = if right.binding <= binding { format!("({})", right.text) } else { right.text };
        Self { text: format!("{} {symbol} {right}", self.within(binding)), binding, ty }
    }
}

pub struct Printer {
    pub local_names: Vec<String>,
}

impl Printer {
    /// For a place where C converts it: an argument, a result or the right of an assignment.
    pub fn value(&self, expr: &Expr) -> String {
        self.piece(expr).text
    }

    /// A 32-bit value, for a place where C converts nothing.
    pub fn word(&self, expr: &Expr) -> String {
        self.operand(expr).text
    }

    pub fn condition(&self, expr: &Expr) -> String {
        self.truth(expr).text
    }

    pub fn assignment(&self, local: Local, value: &Expr) -> String {
        let name = &self.local_names[local.0];
        let is_it = |operand: &Expr| operand.as_local() == Some(local);
        let (operator, other) = match (value.op, &value.operands[..]) {
            (Op::Binary(operator), [left, right]) if is_it(left) => (operator, right),
            (Op::Binary(operator @ (Add | Multiply | And | Or | Xor)), [left, right]) if is_it(right) => {
                (operator, left)
            }
            _ => return format!("{name} = {}", self.value(value)),
        };
        match (operator, other.as_signed()) {
            _ if operator.is_comparison() || is_signed(operator) => format!("{name} = {}", self.value(value)),
            (Add, Some(1)) => format!("{name}++"),
            (Add, Some(-1)) => format!("{name}--"),
            _ => format!("{name} {}= {}", spelling(operator).0, self.operand(other).text),
        }
    }

    fn piece(&self, expr: &Expr) -> Piece {
        let own_type = CType::Of(expr.ty);
        let call = |callee: &str, arguments: &[Expr]| {
            Piece::tight(format!("{callee}({})", arguments.iter().map(|it| self.value(it)).join(", ")), own_type)
        };
        match (expr.op, &expr.operands[..]) {
            (Op::Constant(_), _) => literal(expr),
            (Op::Local(local), _) => Piece::tight(self.local_names[local.0].clone(), own_type),
            (Op::Binary(operator), [left, right]) => self.binary(operator, left, right),
            (Op::Wrap, [value]) => self.piece(value),
            (Op::ZeroExtend, [value]) if value.is_boolean() => self.operand(value),
            (Op::ZeroExtend, [value]) => self.piece(value).cast(CType::Of(Type::I32)),
            (Op::SignExtend(8), [value]) => self.piece(value).prefixed("(signed char)", CType::Int),
            (Op::SignExtend(16), [value]) => self.piece(value).prefixed("(short)", CType::Int),
            (Op::SignExtend(_), [value]) => self.piece(value).cast(CType::Int),
            (Op::Select, [condition, then, otherwise]) => self.selection(condition, then, otherwise),
            (Op::Both, [left, right]) => self.truth(left).infix("&&", Binding::Both, self.truth(right), CType::Int),
            (Op::Either, [left, right]) => self.truth(left).infix("||", Binding::Either, self.truth(right), CType::Int),
            (Op::Call(id), arguments) => call(&function_name(id), arguments),
            (Op::CallIndirect, [arguments @ .., pointer]) => {
                call(&format!("{}[{}]", table_name(&expr.called_signature()), self.word(pointer)), arguments)
            }
            (Op::Runtime(routine), arguments) => call(routine.name, arguments),
            _ => unreachable!("addresses are numbers by now, and operands are as many as their operator takes"),
        }
    }

    /// With no more bits than its type has.
    fn operand(&self, expr: &Expr) -> Piece {
        let piece = self.piece(expr);
        match (expr.ty, piece.ty) {
            (Type::I32, CType::LongLong | CType::Of(Type::I64)) => piece.cast(CType::Of(Type::I32)),
            _ => piece,
        }
    }

    /// For a place where C asks only whether it is zero.
    fn truth(&self, expr: &Expr) -> Piece {
        match (expr.op, &expr.operands[..]) {
            (Op::Binary(Unequal), [value, zero]) if zero.as_constant() == Some(0) => self.truth(value),
            _ => self.operand(expr),
        }
    }

    fn selection(&self, condition: &Expr, then: &Expr, otherwise: &Expr) -> Piece {
        let own_type = CType::Of(then.ty);
        let (mut then, otherwise) = (self.operand(then), self.operand(otherwise));
        if then.ty != otherwise.ty && otherwise.ty != own_type {
            then = then.cast(own_type);
        }
        let ty = if then.ty == otherwise.ty { then.ty } else { own_type };
        let condition = self.truth(condition).within(Binding::Either);
        Piece { text: format!("{condition} ? {} : {}", then.text, otherwise.text), binding: Binding::Conditional, ty }
    }

    fn binary(&self, operator: Operator, left: &Expr, right: &Expr) -> Piece {
        let unsigned = CType::Of(left.ty);
        match (operator, left.as_constant(), right.as_signed()) {
            (Equal, _, Some(0)) => return self.truth(left).prefixed("!", CType::Int),
            (Xor, _, Some(-1)) => return self.operand(left).cast(unsigned).prefixed("~", unsigned),
            (Subtract, Some(0), _) => return self.operand(right).cast(unsigned).prefixed("-", unsigned),
            (Add, _, Some(term @ ..0)) => {
                let magnitude = Expr::constant(left.ty, term.unsigned_abs());
                if magnitude != *right {
                    return self.binary(Subtract, left, &magnitude);
                }
            }
            _ => {}
        }

        let (mut a, mut b) = (self.operand(left), self.operand(right));
        let is_shift = matches!(operator, ShiftLeft | ShiftRight(_));
        let working_type = match operator {
            _ if is_signed(operator) && left.ty == Type::I32 => CType::Int,
            _ if is_signed(operator) => CType::LongLong,
            And | Or | Xor | Equal | Unequal if a.ty == CType::Int && b.ty == CType::Int => CType::Int,
            _ => unsigned,
        };
        if is_signed(operator) && !is_shift && b.ty != CType::Int {
            b = b.cast(working_type);
        }
        // Otherwise the right operand brings the left one to that type, unless the left one is unsigned and it is not.
        if is_shift || b.ty != working_type || (is_signed(operator) && a.ty != CType::Int) {
            a = a.cast(working_type);
        }
        let (symbol, binding) = spelling(operator);
        a.infix(symbol, binding, b, if operator.is_comparison() { CType::Int } else { working_type })
    }
}

fn literal(constant: &Expr) -> Piece {
    let signed = constant.as_signed().unwrap_or_default();
    let own_type = CType::Of(constant.ty);
    let suffix = if constant.ty == Type::I32 { "u" } else { "ULL" };
    if signed.unsigned_abs() <= i32::MAX as u64 {
        return Piece::tight(signed.to_string(), CType::Int);
    }
    // A minus before an unsigned literal wraps, as it should.
    Piece::tight(format!("{signed}{suffix}"), own_type)
}

fn is_signed(operator: Operator) -> bool {
    match operator {
        Divide(sign) | Remainder(sign) | ShiftRight(sign) => sign == Sign::Signed,
        Less(sign) | AtMost(sign) | Greater(sign) | AtLeast(sign) => sign == Sign::Signed,
        _ => false,
    }
}

fn spelling(operator: Operator) -> (&'static str, Binding) {
    match operator {
        Add => ("+", Binding::Sum),
        Subtract => ("-", Binding::Sum),
        Multiply => ("*", Binding::Product),
        Divide(_) => ("/", Binding::Product),
        Remainder(_) => ("%", Binding::Product),
        And => ("&", Binding::And),
        Or => ("|", Binding::Or),
        Xor => ("^", Binding::Xor),
        ShiftLeft => ("<<", Binding::Shift),
        ShiftRight(_) => (">>", Binding::Shift),
        Equal => ("==", Binding::Equality),
        Unequal => ("!=", Binding::Equality),
        Less(_) => ("<", Binding::Order),
        AtMost(_) => ("<=", Binding::Order),
        Greater(_) => (">", Binding::Order),
        AtLeast(_) => (">=", Binding::Order),
    }
}
