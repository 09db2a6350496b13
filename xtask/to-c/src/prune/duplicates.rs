//! Functions and constants that have become equal.

use crate::tree::{Address, Op, Program};
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

pub fn merge(program: &mut Program) {
    loop {
        let others = program.functions.iter().filter(|(&id, _)| id != program.entry);
        let functions = originals(others.map(|(&id, it)| (id, (&it.signature, &it.locals, &it.body))));
        let constants = program.segments.iter().filter(|(_, segment)| segment.is_anonymous);
        let segments = originals(constants.map(|(&id, it)| (id, (&it.bytes, &it.pointers, it.alignment))));
        if functions.is_empty() && segments.is_empty() {
            return;
        }
        program.functions.retain(|id, _| !functions.contains_key(id));
        program.segments.retain(|id, _| !segments.contains_key(id));

        let redirect = |address: &mut Address| match address {
            Address::Function(id) => *id = *functions.get(id).unwrap_or(id),
            Address::Data { segment, .. } => *segment = *segments.get(segment).unwrap_or(segment),
        };
        program.segments.values_mut().flat_map(|segment| segment.pointers.values_mut()).for_each(redirect);
        for function in program.functions.values_mut() {
            function.rewrite(|node| match &mut node.op {
                Op::Call(id) => *id = *functions.get(id).unwrap_or(id),
                Op::Address(address) => redirect(address),
                _ => {}
            });
        }
    }
}

/// For each item whose content an earlier one has, that earlier one.
fn originals<Id: Copy + Ord, Content: Eq + Hash>(items: impl Iterator<Item = (Id, Content)>) -> BTreeMap<Id, Id> {
    let mut first_with = HashMap::new();
    let with_originals = items.map(|(id, content)| (id, *first_with.entry(content).or_insert(id)));
    with_originals.filter(|(id, original)| id != original).collect()
}
