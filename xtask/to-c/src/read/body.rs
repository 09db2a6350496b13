//! One function: its stack becomes expressions, and its blocks become labels and jumps.

use super::instructions::{self, Stack};
use super::module::{value_type, Definition, Module};
use super::routines;
use crate::expr::DEEPEST_EXPRESSION;
use crate::tree::{Address, Effect, Expr, Function, FunctionId, Label, Local, Op, Statement, Type};
use anyhow::{bail, Context, Result};
use std::collections::BTreeMap;
use wasmparser::{BlockType, BrTable, FunctionBody, Operator as Instruction};

/// How the names of the functions that start a panic begin. None of them returns.
const PANICS: [&str; 5] = [
    "core::panicking::",
    "std::panicking::begin_panic",
    "std::panicking::rust_panic",
    "std::panicking::resume_unwind",
    "alloc::alloc::handle_alloc_error",
];

pub fn read(module: &Module, id: FunctionId) -> Result<Function> {
    let signature = module.functions[id.0].signature.clone();
    let (name, locals) = (module.name(id).to_owned(), signature.parameters.clone());
    let function = Function { name, signature, locals, body: Vec::new() };
    if PANICS.iter().any(|start| function.name.starts_with(start)) {
        return Ok(Function { body: vec![Statement::Panic], ..function });
    }
    let Definition::Body(body) = &module.functions[id.0].definition else {
        bail!("it takes the address of a foreign function");
    };
    let reader =
        Reader { module, function, stack: Stack::default(), blocks: Vec::new(), labels: 0, first_temporary: 0 };
    reader.read(body)
}

struct Reader<'a> {
    module: &'a Module<'a>,
    function: Function,
    /// Nothing on it changes anything. What does is made a statement at once.
    stack: Stack,
    blocks: Vec<Block>,
    labels: usize,
    /// From here on, a local keeps its value for as long as it is on the stack.
    first_temporary: usize,
}

struct Block {
    /// Where a branch to it goes: the start of a loop, or else its end.
    target: Label,
    is_loop: bool,
    result: Option<Local>,
    stack_height: usize,
}

impl Reader<'_> {
    fn read(mut self, body: &FunctionBody) -> Result<Function> {
        for group in body.get_locals_reader()? {
            let (count, ty) = group?;
            self.function.locals.extend(std::iter::repeat_n(value_type(ty)?, count as usize));
        }
        self.first_temporary = self.function.locals.len();
        self.open(self.function.signature.result);
        let mut instructions = body.get_operators_reader()?;
        while !instructions.eof() {
            let (instruction, start) = instructions.read_with_offset()?;
            let address = self.module.address_within(start..instructions.original_position())?;
            self.step(instruction, address)?;
        }
        let result = self.stack.values.pop();
        self.emit(Statement::Return(result));
        Ok(self.function)
    }

    fn step(&mut self, instruction: Instruction, address: Option<Address>) -> Result<()> {
        use Instruction::*;
        match instruction {
            Nop => {}
            Block { blockty } => _ = self.open(block_type(blockty)?),
            Loop { blockty } => {
                let block = self.open(block_type(blockty)?);
                block.is_loop = true;
                let start = block.target;
                self.emit(Statement::Label(start));
            }
            End => self.close()?,
            Br { relative_depth } => {
                let target = self.branch(relative_depth);
                self.leave(Statement::Jump(target));
            }
            BrIf { relative_depth } => {
                let condition = self.stack.pop();
                let target = self.branch(relative_depth);
                self.emit(Statement::JumpIf(condition, target));
            }
            BrTable { targets } => self.switch(&targets)?,
            Return => {
                let end = self.branch(self.blocks.len() as u32 - 1);
                self.leave(Statement::Jump(end));
            }
            Unreachable => self.leave(Statement::Panic),
            Drop => _ = self.stack.pop(),
            LocalGet { local_index } => self.push_local(Local(local_index as usize)),
            LocalSet { local_index } => self.set(Local(local_index as usize)),
            LocalTee { local_index } => {
                self.set(Local(local_index as usize));
                self.push_local(Local(local_index as usize));
            }
            Call { function_index } => self.call(FunctionId(function_index as usize))?,
            CallIndirect { type_index, .. } => {
                let signature = &self.module.types[type_index as usize];
                let operands = self.stack.pop_many(signature.parameters.len() + 1);
                self.evaluate(Expr::new(Op::CallIndirect, signature.result, operands));
            }
            _ => {
                let expr = instructions::translate(&instruction, address, &mut self.stack)?;
                self.evaluate(expr);
            }
        }
        Ok(())
    }

    fn call(&mut self, id: FunctionId) -> Result<()> {
        let callee = &self.module.functions[id.0];
        let routine = |name| routines::named(name).map(Op::Runtime);
        let op = match callee.definition {
            Definition::Imported { name } => {
                routine(name).with_context(|| format!("it calls the foreign function `{name}`"))?
            }
            Definition::Body(_) => routine(self.module.name(id)).unwrap_or(Op::Call(id)),
        };
        let arguments = self.stack.pop_many(callee.signature.parameters.len());
        let call = Expr::new(op, callee.signature.result, arguments);
        let is_maths = matches!(op, Op::Runtime(routine) if routine.effect == Effect::None);
        self.evaluate(if is_maths { instructions::rounded(call) } else { call });
        Ok(())
    }

    fn switch(&mut self, table: &BrTable) -> Result<()> {
        let value = self.stack.pop();
        let default = self.branch(table.default());
        let mut cases = BTreeMap::new();
        for (case, depth) in (0..).zip(table.targets()) {
            let target = self.branch(depth?);
            if target != default {
                cases.insert(case, target);
            }
        }
        self.emit(Statement::Switch(value, cases));
        self.leave(Statement::Jump(default));
        Ok(())
    }

    fn evaluate(&mut self, expr: Expr) {
        if expr.ty == Type::Void {
            self.emit(Statement::Do(expr));
        } else if expr.effect().is_harmless() && expr.depth() < DEEPEST_EXPRESSION {
            self.stack.values.push(expr);
        } else {
            let temporary = self.function.add_local(expr.ty);
            self.emit(Statement::Set(temporary, expr));
            self.push_local(temporary);
        }
    }

    fn push_local(&mut self, local: Local) {
        self.stack.values.push(Expr::local(local, self.function.locals[local.0]));
    }

    fn set(&mut self, local: Local) {
        let value = self.stack.pop();
        self.emit(Statement::Set(local, value));
    }

    /// Adds a statement, after saving whatever is on the stack from it.
    fn emit(&mut self, statement: Statement) {
        for value in &mut self.stack.values {
            let is_settled = match value.op {
                Op::Constant(_) | Op::Address(_) => true,
                Op::Local(local) => local.0 >= self.first_temporary,
                _ => false,
            };
            if !is_settled {
                let (temporary, ty) = (self.function.add_local(value.ty), value.ty);
                let saved = std::mem::replace(value, Expr::local(temporary, ty));
                self.function.body.push(Statement::Set(temporary, saved));
            }
        }
        self.function.body.push(statement);
    }

    /// Adds a statement that never falls through. The code up to the block's end cannot run, and may pop anything.
    fn leave(&mut self, statement: Statement) {
        self.emit(statement);
        self.stack.values.truncate(self.stack.floor);
    }

    fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels)
    }

    fn open(&mut self, result: Type) -> &mut Block {
        let result = (result != Type::Void).then(|| self.function.add_local(result));
        let (target, stack_height) = (self.new_label(), self.stack.values.len());
        self.stack.floor = stack_height;
        self.blocks.push(Block { target, is_loop: false, result, stack_height });
        let innermost = self.blocks.len() - 1;
        &mut self.blocks[innermost]
    }

    fn close(&mut self) -> Result<()> {
        let block = self.blocks.pop().context("an `end` has no block")?;
        if let Some(result) = block.result {
            self.set(result);
        }
        self.stack.values.truncate(block.stack_height);
        self.stack.floor = self.blocks.last().map_or(0, |outer| outer.stack_height);
        if !block.is_loop {
            self.emit(Statement::Label(block.target));
        }
        if let Some(result) = block.result {
            self.push_local(result);
        }
        Ok(())
    }

    /// Hands the top of the stack to the block `depth` levels out, if it takes a value, and returns its label.
    fn branch(&mut self, depth: u32) -> Label {
        let block = &self.blocks[self.blocks.len() - 1 - depth as usize];
        let target = block.target;
        if block.is_loop {
            return target;
        }
        if let Some(result) = block.result {
            let value = self.stack.pop();
            self.stack.values.push(value.clone());
            self.emit(Statement::Set(result, value));
        }
        target
    }
}

fn block_type(ty: BlockType) -> Result<Type> {
    match ty {
        BlockType::Empty => Ok(Type::Void),
        BlockType::Type(result) => value_type(result),
        BlockType::FuncType(_) => bail!("a block has parameters or several results"),
    }
}
