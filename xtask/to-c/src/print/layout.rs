//! Numbers for addresses: where data lies in memory, and where functions stand in their tables.

use crate::tree::{Address, FunctionId, Op, Program, Segment, SegmentId, Signature};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Where `start` in the runtime puts the data. Nothing lies at null.
const DATA_START: usize = 16;

/// The heap has a list for each power of two, and each takes a word.
const FREE_LISTS_BYTES: usize = 32 * 4;

/// Every block of the heap starts at a multiple of this.
const HEAP_ALIGNMENT: usize = 16;

/// The starts of the parts of memory that follow the data.
pub struct Regions {
    pub free_lists: usize,
    pub lists_end: usize,
    pub heap_start: usize,
}

pub struct Layout {
    pub regions: Regions,
    /// The functions that pointers lead to, in one table for each type, so that no call needs a cast.
    pub tables: BTreeMap<Signature, Vec<FunctionId>>,
    /// Their places in those tables, from 1.
    function_numbers: BTreeMap<FunctionId, u32>,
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
        let free_lists = end.next_multiple_of(HEAP_ALIGNMENT);
        let lists_end = free_lists + FREE_LISTS_BYTES;
        let heap_start = lists_end + HEAP_ALIGNMENT;

        let nodes = program.functions.values().flat_map(|function| function.nodes());
        let called = nodes.filter(|node| node.op == Op::CallIndirect).map(|call| call.called_signature());
        let mut tables: BTreeMap<_, _> = called.map(|signature| (signature, Vec::new())).collect();
        let mut function_numbers = BTreeMap::new();
        for id in program.pointed_to().collect::<BTreeSet<_>>() {
            let table = tables.entry(program.functions[&id].signature.clone()).or_default();
            table.push(id);
            function_numbers.insert(id, table.len() as u32);
        }
        let regions = Regions { free_lists, lists_end, heap_start };
        Ok(Self { regions, tables, function_numbers, segment_starts, data_end })
    }

    pub fn number(&self, address: Address) -> u32 {
        match address {
            Address::Data { segment, offset } => (self.segment_starts[&segment] as u32).wrapping_add(offset),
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
                bytes[offset..][..4].copy_from_slice(&self.number(address).to_le_bytes());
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
