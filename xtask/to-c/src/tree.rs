//! A program between WebAssembly and C: expression trees, in flat lists of statements with labels and jumps.

use std::collections::BTreeMap;

/// The size of an address, and of a `usize`.
pub const WORD: usize = 8;

pub struct Program {
    pub functions: BTreeMap<FunctionId, Function>,
    /// It takes nothing, and returns the exit status.
    pub entry: FunctionId,
    pub segments: BTreeMap<SegmentId, Segment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SegmentId(pub usize);

/// An index into [`Function::locals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Local(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub usize);

/// One static or constant. It has no address until the program is printed.
#[derive(Clone, Debug)]
pub struct Segment {
    /// The bytes under each pointer are zero.
    pub bytes: Vec<u8>,
    pub alignment: usize,
    /// By their offsets in `bytes`.
    pub pointers: BTreeMap<usize, Address>,
    /// False for a `static`, and for a constant that the compiler has named as one.
    pub may_be_vtable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Address {
    Data { segment: SegmentId, offset: i64 },
    Function(FunctionId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Type {
    I32,
    I64,
    F32,
    F64,
    Void,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Signature {
    pub parameters: Vec<Type>,
    pub result: Type,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// Its path in Rust.
    pub name: String,
    pub signature: Signature,
    /// The parameters come first.
    pub locals: Vec<Type>,
    /// Control never runs off its end.
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    Set(Local, Expr),
    Do(Expr),
    Label(Label),
    Jump(Label),
    JumpIf(Expr, Label),
    /// Control goes on to the next statement if no case has the value.
    Switch(Expr, BTreeMap<u32, Label>),
    Return(Option<Expr>),
    Panic,
}

/// Operands may be evaluated in any order, as in C, unless `op` says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expr {
    pub op: Op,
    pub ty: Type,
    pub operands: Vec<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// An integer, with no bits beyond its type's.
    Constant(u64),
    Address(Address),
    Local(Local),
    Binary(Operator),
    /// From 64 bits to 32.
    Wrap,
    /// From 32 bits to 64.
    ZeroExtend,
    /// From this many low bits of the operand.
    SignExtend(u32),
    /// `a ? b : c`, which evaluates only one of the last two.
    Select,
    /// `a && b`, which may leave `b` unevaluated.
    Both,
    /// `a || b`, which may leave `b` unevaluated.
    Either,
    Call(FunctionId),
    /// The last operand is the function's address.
    CallIndirect,
    Runtime(Routine),
}

/// Integers wrap. A shift's count is less than the width, and a division neither overflows nor is by zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide(Sign),
    Remainder(Sign),
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight(Sign),
    Equal,
    Unequal,
    Less(Sign),
    AtMost(Sign),
    Greater(Sign),
    AtLeast(Sign),
}

/// Floats count as `Unsigned`, as they need no cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Signed,
    Unsigned,
}

/// A function of the runtime.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Routine {
    pub name: &'static str,
    pub effect: Effect,
}

/// The most that evaluating something can do. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effect {
    None,
    ReadsMemory,
    Panics,
    WritesMemory,
    /// Input, output, or an exit.
    Visible,
}

impl Operator {
    /// For a comparison, the one with the other answer on any two integers.
    pub fn opposite(self) -> Option<Self> {
        Some(match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less(sign) => Self::AtLeast(sign),
            Self::AtMost(sign) => Self::Greater(sign),
            Self::Greater(sign) => Self::AtMost(sign),
            Self::AtLeast(sign) => Self::Less(sign),
            _ => return None,
        })
    }

    pub fn is_comparison(self) -> bool {
        self.opposite().is_some()
    }
}

impl Type {
    pub fn is_integer(self) -> bool {
        matches!(self, Self::I32 | Self::I64)
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::I32 | Self::F32 => 32,
            Self::I64 | Self::F64 => 64,
            Self::Void => 0,
        }
    }
}

impl Function {
    pub fn add_local(&mut self, ty: Type) -> Local {
        self.locals.push(ty);
        Local(self.locals.len() - 1)
    }

    pub fn is_parameter(&self, local: Local) -> bool {
        local.0 < self.signature.parameters.len()
    }

    /// Every node of every expression.
    pub fn nodes(&self) -> impl Iterator<Item = &Expr> {
        self.body.iter().filter_map(Statement::expr).flat_map(Expr::nodes)
    }

    /// Calls `change` on every node, operands first.
    pub fn rewrite(&mut self, mut change: impl FnMut(&mut Expr)) {
        for expr in self.body.iter_mut().filter_map(Statement::expr_mut) {
            expr.rewrite(&mut change);
        }
    }

    /// The functions that it calls by name.
    pub fn callees(&self) -> impl Iterator<Item = FunctionId> + '_ {
        self.nodes().filter_map(|node| if let Op::Call(callee) = node.op { Some(callee) } else { None })
    }

    pub fn addresses(&self) -> impl Iterator<Item = Address> + '_ {
        self.nodes().filter_map(|node| if let Op::Address(address) = node.op { Some(address) } else { None })
    }
}

impl Program {
    /// Those in its code and in its data.
    pub fn addresses(&self) -> impl Iterator<Item = Address> + '_ {
        let in_code = self.functions.values().flat_map(Function::addresses);
        in_code.chain(self.segments.values().flat_map(|segment| segment.pointers.values().copied()))
    }

    /// The functions that a pointer may lead to, some of them more than once.
    pub fn pointed_to(&self) -> impl Iterator<Item = FunctionId> + '_ {
        self.addresses().filter_map(|address| if let Address::Function(id) = address { Some(id) } else { None })
    }
}

impl Statement {
    pub fn expr(&self) -> Option<&Expr> {
        match self {
            Self::Set(_, expr) | Self::Do(expr) | Self::JumpIf(expr, _) | Self::Switch(expr, _) => Some(expr),
            Self::Return(expr) => expr.as_ref(),
            Self::Label(_) | Self::Jump(_) | Self::Panic => None,
        }
    }

    pub fn expr_mut(&mut self) -> Option<&mut Expr> {
        match self {
            Self::Set(_, expr) | Self::Do(expr) | Self::JumpIf(expr, _) | Self::Switch(expr, _) => Some(expr),
            Self::Return(expr) => expr.as_mut(),
            Self::Label(_) | Self::Jump(_) | Self::Panic => None,
        }
    }

    pub fn assigned(&self) -> Option<Local> {
        match self {
            Self::Set(local, _) => Some(*local),
            _ => None,
        }
    }

    pub fn locals_read(&self) -> impl Iterator<Item = Local> + '_ {
        self.expr().into_iter().flat_map(Expr::locals_read)
    }

    /// The labels that it may jump to.
    pub fn targets(&self) -> Vec<Label> {
        match self {
            Self::Jump(label) | Self::JumpIf(_, label) => vec![*label],
            Self::Switch(_, cases) => cases.values().copied().collect(),
            _ => Vec::new(),
        }
    }

    pub fn targets_mut(&mut self) -> Vec<&mut Label> {
        match self {
            Self::Jump(label) | Self::JumpIf(_, label) => vec![label],
            Self::Switch(_, cases) => cases.values_mut().collect(),
            _ => Vec::new(),
        }
    }

    /// Whether the next statement may run after it.
    pub fn falls_through(&self) -> bool {
        !matches!(self, Self::Jump(_) | Self::Return(_) | Self::Panic)
    }
}
