//! Which slots of vtables the code may call.
//!
//! Rust gives no way to take a method out of a vtable but to call it. So a method is needed only if some indirect call
//! of its type goes through a word that may have been loaded from its slot. An address that is computed may be any slot.

use crate::tree::{Address, Expr, Function, Local, Op, Operator, Program, Routine};
use crate::tree::{Segment, SegmentId, Signature, Statement, WORD};
use itertools::Itertools;
use std::collections::BTreeSet;

const FIRST_METHOD: usize = 3 * WORD;

/// The vtables that are known only by their starts, so that an offset from one is a slot's.
pub fn vtables(program: &Program) -> BTreeSet<SegmentId> {
    let mut vtables = BTreeSet::new();
    for (&id, vtable) in program.segments.iter().filter(|(_, it)| it.may_be_vtable && is_shaped_as_vtable(it)) {
        // The only data that it points to are its supertraits' vtables, which may be named as constants.
        let supertraits = vtable.pointers.values().filter_map(|address| match address {
            Address::Data { segment, .. } if is_shaped_as_vtable(&program.segments[segment]) => Some(*segment),
            _ => None,
        });
        vtables.extend(supertraits.chain([id]));
    }
    for address in program.addresses() {
        if let Address::Data { segment, offset: ..=-1 | 1.. } = address {
            vtables.remove(&segment);
        }
    }
    vtables
}

/// A vtable is a destructor or null, the type's size, its alignment, and then only pointers or nulls.
fn is_shaped_as_vtable(segment: &Segment) -> bool {
    if segment.alignment != WORD || segment.bytes.len() < FIRST_METHOD {
        return false;
    }
    let word = |bytes: &[u8]| bytes.iter().rev().fold(0_u64, |word, &byte| word << 8 | u64::from(byte));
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
    At(u64),
    /// The one method of a `dyn Display`. An error has its `Debug` at that offset, which would bring much code.
    OfDisplay,
    /// The slot is chosen as the program runs, or another function loaded the pointer.
    Any,
}

#[derive(Default)]
pub struct CalledSlots(BTreeSet<(Signature, Slot)>);

impl CalledSlots {
    pub fn add_calls_in(&mut self, function: &Function, program: &Program) {
        for call in function.nodes().filter(|node| node.op == Op::CallIndirect) {
            let slots = if only_displays(function, program) { vec![Slot::OfDisplay] } else { slots(call, function) };
            self.0.extend(slots.into_iter().map(|slot| (call.called_signature(), slot)));
        }
    }

    /// Whether `method`, at this offset in `vtable`, may be called.
    pub fn includes(&self, method: &Function, offset: usize, vtable: &Segment) -> bool {
        let is_called = |slot| self.0.contains(&(method.signature.clone(), slot));
        // The standard library's `Debug` and `Display` for a type may be one function, under either name.
        let is_debug = vtable.bytes.len() > FIRST_METHOD + WORD && method.name.ends_with(" as core::fmt::Debug>::fmt");
        let may_be_display = offset == FIRST_METHOD && !is_debug;
        is_called(Slot::At(offset as u64)) || is_called(Slot::Any) || (may_be_display && is_called(Slot::OfDisplay))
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

/// The slots that an indirect call's pointer may have been loaded from.
fn slots(call: &Expr, function: &Function) -> Vec<Slot> {
    let pointer = &call.operands[call.operands.len() - 1];
    let mut slots = Vec::new();
    for origin in origins(pointer, function) {
        match origin.op {
            Op::Address(_) | Op::Constant(_) => {}
            Op::Runtime(Routine::LOAD_64) => {
                let places = places(&origin.operands[0], function).into_iter();
                let in_vtables = places.filter(|place| !holds_first_argument(place.base, call, function));
                slots.extend(in_vtables.map(Place::slot));
            }
            _ => slots.push(Slot::Any),
        }
    }
    slots
}

/// An address, as a constant offset from some other value.
#[derive(Clone, Copy)]
struct Place<'a> {
    base: &'a Expr,
    offset: u64,
}

impl Place<'_> {
    fn slot(self) -> Slot {
        match self.base.op {
            Op::Address(_) | Op::Constant(_) | Op::Local(_) | Op::Call(_) | Op::CallIndirect => Slot::At(self.offset),
            Op::Runtime(Routine::LOAD_64) => Slot::At(self.offset),
            _ => Slot::Any,
        }
    }
}

/// All that an address may be.
fn places<'a>(address: &'a Expr, function: &'a Function) -> Vec<Place<'a>> {
    let mut places = Vec::new();
    for origin in origins(address, function) {
        match (origin.op, origin.operands.get(1).and_then(Expr::as_constant)) {
            (Op::Binary(Operator::Add), Some(offset)) => {
                let bases = origins(&origin.operands[0], function).into_iter();
                places.extend(bases.map(|base| Place { base, offset }));
            }
            _ => places.push(Place { base: origin, offset: 0 }),
        }
    }
    places
}

/// Whether the call's first argument is always loaded from the start of `base`, as `format_args!` stores a value before
/// its function. A vtable holds no receivers, so that is none.
fn holds_first_argument(base: &Expr, call: &Expr, function: &Function) -> bool {
    let [first, _, ..] = &call.operands[..] else { return false };
    let may_be_base = |address: &Expr| origins(address, function).into_iter().any(|it| std::ptr::eq(it, base));
    let is_loaded_from_it = |value: &Expr| value.calls(Routine::LOAD_64) && may_be_base(&value.operands[0]);
    origins(first, function).into_iter().all(is_loaded_from_it)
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
