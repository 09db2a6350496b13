//! Numbers for addresses: where data lies in memory, and where functions stand in their tables.

use crate::tree::{Address, FunctionId, Op, Program, Segment, SegmentId, Signature, WORD};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Where `start` in the runtime puts the data. Nothing lies at null.
const DATA_START: usize = 16;

pub struct Layout {
    /// The size of all the statics, in words.
    pub words: usize,
    /// The functions that pointers lead to, in one table for each type, so that no call needs a cast.
    pub tables: BTreeMap<Signature, Vec<FunctionId>>,
    /// Their places in those tables, from 1.
    function_numbers: BTreeMap<FunctionId, u64>,
    segment_starts: BTreeMap<SegmentId, usize>,
    /// All is zero from here on.
    data_end: usize,
}

impl Layout {
    pub fn new(program: &Program) -> Result<Self> {
        let (mut segment_starts, mut end, mut data_end) = (BTreeMap::new(), DATA_START, DATA_START);
        for (&id, segment) in program.segments.iter().sorted_by_cached_key(|(_, segment)| rank(segment)) {
            let start = end.next_multiple_of(segment.alignment);
            segment_starts.insert(id, start);
            end = start + segment.bytes.len();
            if !is_zeroed(segment) {
                data_end = end;
            }
        }
        ensure!(end < 1 << 31, "its statics come to over 2 GB");

        let nodes = program.functions.values().flat_map(|function| function.nodes());
        let called = nodes.filter(|node| node.op == Op::CallIndirect).map(|call| call.called_signature());
        let mut tables: BTreeMap<_, _> = called.map(|signature| (signature, Vec::new())).collect();
        let mut function_numbers = BTreeMap::new();
        for id in program.pointed_to().collect::<BTreeSet<_>>() {
            let table = tables.entry(program.functions[&id].signature.clone()).or_default();
            table.push(id);
            function_numbers.insert(id, table.len() as u64);
        }
        Ok(Self { words: end.div_ceil(WORD), tables, function_numbers, segment_starts, data_end })
    }

    pub fn number(&self, address: Address) -> u64 {
        match address {
            Address::Data { segment, offset } => (self.segment_starts[&segment] as u64).wrapping_add_signed(offset),
            Address::Function(id) => self.function_numbers[&id],
        }
    }

    /// The first contents of memory, from the start of the data.
    pub fn image(&self, program: &Program) -> Vec<u8> {
        let mut memory = vec![0; self.data_end];
        for (id, segment) in program.segments.iter().filter(|(_, segment)| !is_zeroed(segment)) {
            let bytes = &mut memory[self.segment_starts[id]..][..segment.bytes.len()];
            bytes.copy_from_slice(&segment.bytes);
            for (&offset, &address) in &segment.pointers {
                bytes[offset..][..WORD].copy_from_slice(&self.number(address).to_le_bytes());
            }
        }
        memory.split_off(DATA_START)
    }
}

fn is_zeroed(segment: &Segment) -> bool {
    segment.pointers.is_empty() && segment.bytes.iter().all(|&byte| byte == 0)
}

/// Zeroed segments come last, where they need no text. The order of the rest saves padding and digits.
fn rank(segment: &Segment) -> impl Ord {
    (is_zeroed(segment), segment.bytes.len() > 100, Reverse(segment.alignment), segment.bytes.len())
}
