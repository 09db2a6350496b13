//! A linked WebAssembly module as a [`Program`].

mod body;
mod instructions;
mod module;
mod routines;

use super::tree::{Address, Function, FunctionId, Program, SegmentId};
use anyhow::{Context, Result};
use module::Module;
use std::collections::{BTreeMap, BTreeSet};

pub use routines::MATHS;

/// The name under which the module exports its entry.
pub const ENTRY: &str = "bundle_main";

/// Reads what the entry reaches, short of the standard library's code for panics.
pub fn program(wasm: &[u8]) -> Result<Program> {
    let module = Module::parse(wasm)?;
    let entry = module.entry.context("the module has no entry")?;
    let mut functions = BTreeMap::<FunctionId, Function>::new();
    let mut segments = BTreeSet::<SegmentId>::new();
    let mut waiting = vec![Address::Function(entry)];
    while let Some(address) = waiting.pop() {
        match address {
            Address::Function(id) if !functions.contains_key(&id) => {
                let function = body::read(&module, id).with_context(|| format!("in `{}`", module.name(id)))?;
                waiting.extend(function.callees().map(Address::Function));
                waiting.extend(function.addresses());
                functions.insert(id, function);
            }
            Address::Data { segment, .. } if segments.insert(segment) => {
                waiting.extend(module.segments[segment.0].pointers.values());
            }
            _ => {}
        }
    }
    let numbered = module.segments.into_iter().enumerate().map(|(index, segment)| (SegmentId(index), segment));
    Ok(Program { functions, entry, segments: numbered.filter(|(id, _)| segments.contains(id)).collect() })
}
