//! Keeps the functions and data that the entry reaches. A vtable reaches only the methods that something may call.

use super::slots::{self, CalledSlots};
use crate::tree::{Address, FunctionId, Program, SegmentId};
use std::collections::BTreeSet;

#[derive(Default)]
struct Reached {
    functions: BTreeSet<FunctionId>,
    segments: BTreeSet<SegmentId>,
    called: CalledSlots,
    vtables: BTreeSet<SegmentId>,
}

pub fn keep_reached(program: &mut Program) {
    let mut reached = Reached { vtables: slots::vtables(program), ..Reached::default() };
    let mut waiting = vec![Address::Function(program.entry)];
    while !waiting.is_empty() {
        while let Some(address) = waiting.pop() {
            waiting.extend(reached.add(address, program));
        }
        // The new code may call more slots of the vtables that were seen before it.
        let pointers = reached.segments.iter().flat_map(|&segment| reached.live_pointers(segment, program));
        waiting.extend(pointers.map(|(_, address)| address).filter(|address| !reached.contains(address)));
    }
    program.segments.retain(|id, _| reached.segments.contains(id));
    for &id in &reached.segments {
        let pointers = reached.live_pointers(id, program).collect();
        program.segments.entry(id).and_modify(|segment| segment.pointers = pointers);
    }
    program.functions.retain(|id, _| reached.functions.contains(id));
}

impl Reached {
    /// Returns what the code at `address` leads to, if that is new.
    fn add(&mut self, address: Address, program: &Program) -> Vec<Address> {
        match address {
            Address::Function(id) if self.functions.insert(id) => {
                let function = &program.functions[&id];
                self.called.add_calls_in(function, program);
                return function.callees().map(Address::Function).chain(function.addresses()).collect();
            }
            Address::Function(_) => {}
            Address::Data { segment, .. } => _ = self.segments.insert(segment),
        }
        Vec::new()
    }

    fn contains(&self, address: &Address) -> bool {
        match address {
            Address::Function(id) => self.functions.contains(id),
            Address::Data { segment, .. } => self.segments.contains(segment),
        }
    }

    /// The pointers of a segment that may be followed, with their offsets.
    fn live_pointers<'a>(&'a self, id: SegmentId, program: &'a Program) -> impl Iterator<Item = (usize, Address)> + 'a {
        let segment = &program.segments[&id];
        let is_vtable = self.vtables.contains(&id);
        let pointers = segment.pointers.iter().map(|(&offset, &address)| (offset, address));
        pointers.filter(move |&(offset, address)| match address {
            Address::Function(method) if is_vtable => {
                self.called.includes(&program.functions[&method], offset, segment)
            }
            _ => true,
        })
    }
}
