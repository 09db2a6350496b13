//! Seeded random calls of the allocator, against a model: a map of the live blocks, each filled with a byte of its own.

use std::alloc::{self, Layout};
use std::collections::BTreeMap;
use std::hint::black_box;
use std::{io, slice};

struct Block {
    start: *mut u8,
    layout: Layout,
    mark: u8,
}

#[derive(Default)]
struct Model {
    /// The end of each live block, by its start.
    ends: BTreeMap<usize, usize>,
    live_bytes: usize,
    most_live_bytes: usize,
}

impl Model {
    fn add(&mut self, block: &Block) {
        let (start, size) = (block.start.addr(), block.layout.size());
        assert!(black_box(start) % block.layout.align() == 0);
        assert!(self.ends.range(..start + size).next_back().is_none_or(|(_, &end)| end <= start));
        self.ends.insert(start, start + size);
        self.live_bytes += size;
        self.most_live_bytes = self.most_live_bytes.max(self.live_bytes);
        unsafe { block.start.write_bytes(block.mark, size) };
    }

    fn remove(&mut self, block: &Block) {
        assert!(is_filled(block.start, block.layout.size(), block.mark));
        self.ends.remove(&block.start.addr());
        self.live_bytes -= block.layout.size();
    }
}

fn is_filled(start: *mut u8, size: usize, mark: u8) -> bool {
    unsafe { slice::from_raw_parts(black_box(start), size) }.iter().all(|&byte| byte == mark)
}

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    /// Every number of digits up to `most_bits` is as likely.
    fn size(&mut self, most_bits: usize) -> usize {
        let bits = self.below(most_bits + 1);
        1 + self.below(1 << bits)
    }
}

fn new_block(random: &mut Random, size: usize) -> Block {
    let alignment = if random.below(8) == 0 { 1 << random.below(13) } else { 4 };
    let layout = Layout::from_size_align(size, alignment).unwrap();
    let is_zeroed = random.below(3) == 0;
    let start = unsafe { if is_zeroed { alloc::alloc_zeroed(layout) } else { alloc::alloc(layout) } };
    assert!(!is_zeroed || is_filled(start, size, 0));
    Block { start, layout, mark: random.below(256) as u8 }
}

fn resized(block: Block, size: usize) -> Block {
    let start = unsafe { alloc::realloc(block.start, block.layout, size) };
    assert!(is_filled(start, size.min(block.layout.size()), block.mark));
    Block { start, layout: Layout::from_size_align(size, block.layout.align()).unwrap(), ..block }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split(' ').map(|word| word.parse().unwrap()).collect();
    let [seed, steps, most_blocks, most_bits] = numbers[..] else { panic!() };
    let (mut random, mut model) = (Random(seed as u64), Model::default());
    let mut blocks: Vec<Option<Block>> = (0..most_blocks).map(|_| None).collect();
    for _ in 0..steps {
        let size = random.size(most_bits);
        let place = &mut blocks[random.below(most_blocks)];
        if let Some(block) = place {
            model.remove(block);
        }
        *place = match place.take() {
            None => Some(new_block(&mut random, size)),
            Some(block) if random.below(3) == 0 => Some(resized(block, size)),
            Some(block) => {
                unsafe { alloc::dealloc(block.start, block.layout) };
                None
            }
        };
        if let Some(block) = place {
            model.add(block);
        }
    }
    println!("{}", model.most_live_bytes);
}
