//! Which slots of vtables the code may call.
//!
//! Rust gives no way to take a method out of a vtable but to call it. So a method is needed only if some indirect call
//! of its type goes through a word that was loaded at its slot's offset from something.

use crate::tree::{Address, Expr, Function, Local, Op, Operator, Program, Routine, Segment, Signature, Statement};
use itertools::Itertools;
use std::collections::BTreeSet;

const WORD: usize = 4;
const FIRST_METHOD: usize = 3 * WORD;

/// A vtable is a destructor or null, the type's size, its alignment, and then only pointers or nulls.
pub fn is_vtable(segment: &Segment) -> bool {
    if !segment.is_anonymous || segment.alignment != WORD || segment.bytes.len() < FIRST_METHOD {
        return false;
    }
    let word = |bytes: &[u8]| bytes.iter().rev().fold(0_u32, |word, &byte| word << 8 | u32::from(byte));
    let mut words = segment.bytes.chunks(WORD).map(word);
    let Some((0, size, alignment)) = words.next_tuple() else { return false };
    alignment.is_power_of_two()
        && size % alignment == 0
        && words.all(|word| word == 0)
        && !segment.pointers.contains_key(&WORD)
        && !matches!(segment.pointers.get(&0), Some(Address::Data { .. }))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slot {
    At(u32),
    /// The one method of a `dyn Display`. An error has its `Debug` at that offset, which would bring much code.
    OfDisplay,
    /// The pointer came from another function, which may have loaded it from anywhere.
    Any,
}

#[derive(Default)]
pub struct CalledSlots(BTreeSet<(Signature, Slot)>);

impl CalledSlots {
    pub fn add_calls_in(&mut self, function: &Function, program: &Program) {
        for call in function.nodes().filter(|node| node.op == Op::CallIndirect) {
            let slots = if only_displays(function, program) {
                vec![Slot::OfDisplay]
            } else {
                slots(&call.operands[call.operands.len() - 1], function)
            };
            self.0.extend(slots.into_iter().map(|slot| (call.called_signature(), slot)));
        }
    }

    /// Whether `method`, at this offset in `vtable`, may be called.
    pub fn includes(&self, method: &Function, offset: usize, vtable: &Segment) -> bool {
        let is_called = |slot| self.0.contains(&(method.signature.clone(), slot));
        // The standard library's `Debug` and `Display` for a type may be one function, under either name.
        let is_debug = vtable.bytes.len() > FIRST_METHOD + WORD && method.name.ends_with(" as core::fmt::Debug>::fmt");
        let may_be_display = offset == FIRST_METHOD && !is_debug;
        is_called(Slot::At(offset as u32)) || is_called(Slot::Any) || (may_be_display && is_called(Slot::OfDisplay))
    }
}

/// Whether it passes a `Display` on to a `dyn Display`, and the compiler has given it no other work of the same shape.
fn only_displays(function: &Function, program: &Program) -> bool {
    let is_called_directly = || {
        let mut callees = program.functions.values().flat_map(Function::callees);
        callees.any(|callee| program.functions[&callee].name == function.name)
    };
    function.name.trim_start_matches(['<', '&']) == "dyn core::fmt::Display as core::fmt::Display>::fmt"
        && !is_called_directly()
}

/// The slots that a function pointer may have been loaded from.
fn slots(pointer: &Expr, function: &Function) -> Vec<Slot> {
    let of_origin = |origin: &Expr| match origin.op {
        Op::Runtime(Routine::LOAD_32) => offsets(&origin.operands[0], function).into_iter().map(Slot::At).collect(),
        Op::Address(_) | Op::Constant(_) => Vec::new(),
        _ => vec![Slot::Any],
    };
    origins(pointer, function).into_iter().flat_map(of_origin).collect()
}

/// The constants that the last step in making an address may have added. The compiler never splits a slot's offset.
fn offsets(address: &Expr, function: &Function) -> Vec<u32> {
    let mut offsets = Vec::new();
    for origin in origins(address, function) {
        let terms = if origin.op == Op::Binary(Operator::Add) { &origin.operands[..] } else { &[] };
        let constants = terms.iter().flat_map(|term| origins(term, function)).filter_map(Expr::as_constant);
        let constants = constants.map(|constant| constant as u32).collect_vec();
        if constants.is_empty() {
            offsets.push(0);
        }
        offsets.extend(constants);
    }
    offsets
}

/// What may have computed a value, seen through locals and selections. A parameter stands for itself.
fn origins<'a>(value: &'a Expr, function: &'a Function) -> Vec<&'a Expr> {
    let (mut origins, mut waiting, mut seen) = (Vec::new(), vec![value], BTreeSet::<Local>::new());
    while let Some(expr) = waiting.pop() {
        match expr.op {
            Op::Select => waiting.extend(&expr.operands[1..]),
            Op::Local(local) if seen.insert(local) => {
                let sets = function.body.iter().filter(|statement| statement.assigned() == Some(local));
                waiting.extend(sets.filter_map(Statement::expr));
                origins.extend(function.is_parameter(local).then_some(expr));
            }
            Op::Local(_) => {}
            _ => origins.push(expr),
        }
    }
    origins
}
