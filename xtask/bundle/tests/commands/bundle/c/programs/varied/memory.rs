//! What strains the heap, the stack and the statics.

use crate::{digest, Random};
use std::hint::black_box;

/// Thousands of large blocks, freed in no order.
pub fn large_rows(n: u32, random: &mut Random) -> u64 {
    let mut rows: Vec<Vec<u32>> = (0..n).map(|_| vec![random.below(1 << 30); 1100]).collect();
    rows.sort_by_key(|row| row[0]);
    digest(rows.into_iter().map(|row| row[1099].into()))
}

/// No size is asked for again once its blocks are free.
pub fn growing_routes(n: u32) -> u64 {
    let mut routes = vec![Vec::new(); n as usize];
    for step in 0..n {
        for route in &mut routes {
            *route = [route, &[step][..]].concat();
        }
    }
    digest(routes.concat().into_iter().map(u64::from))
}

/// None of them can grow in place.
pub fn parallel_vectors(n: u32) -> u64 {
    let (mut from, mut to, mut cost) = (Vec::new(), Vec::new(), Vec::new());
    for edge in 0..n {
        from.push(edge);
        to.push(edge + 1);
        cost.push(u64::from(edge) * 3);
    }
    digest(from.into_iter().chain(to).map(u64::from).chain(cost))
}

/// Two blocks take most of 64 MB, and must give way to larger ones.
pub fn halves(n: u32) -> u64 {
    digest((0..3).map(|round| {
        let length = (n + round * 5000) as usize;
        let halves = black_box([vec![0; length], vec![2; length]]);
        halves.iter().flatten().map(|&byte: &u8| u64::from(byte)).sum()
    }))
}

/// The first is far larger than the heap so far, and the second is not.
pub fn sparse_tables(n: u32) -> u64 {
    let mut tables = black_box([vec![0_u32; 25_000_000], vec![0_u32; 15_000_000]]);
    for step in 0..n {
        tables[step as usize % 2][step as usize * 13 % 50_000] += step;
    }
    digest(tables.iter().flat_map(|table| &table[..50_000]).map(|&sum| sum.into()))
}

pub fn filled_statics(n: u32) -> u64 {
    const ROW: [u16; 300] = {
        let mut row = [7; 300];
        row[0] = 1;
        row
    };
    static mut UNKNOWN: [i32; 500_001] = [-1; 500_001];
    static mut PAIRS: [(u64, &str); 5000] = [(1 << 60, "far"); 5000];
    static mut ROWS: [[u16; 300]; 1000] = [ROW; 1000];
    static mut LAST_IS_SET: [u8; 800_000] = {
        let mut bytes = [0; 800_000];
        bytes[799_999] = 9;
        bytes
    };
    let statics = black_box((&raw mut UNKNOWN, &raw mut PAIRS, &raw mut ROWS, &raw mut LAST_IS_SET));
    let (unknown, pairs, rows, bytes) = unsafe { (&mut *statics.0, &*statics.1, &*statics.2, &*statics.3) };
    unknown[n as usize] = 0;
    digest([
        digest(unknown.iter().map(|&value| value as u64)),
        digest(pairs.iter().map(|(far, word)| far + digest(word.bytes().map(u64::from)))),
        digest(rows.as_flattened().iter().map(|&value| value.into())),
        digest(bytes.iter().map(|&byte| byte.into())),
    ])
}

/// The recursion is inlined into the standard library's adaptors.
pub fn deep_iterators(n: u32) -> u64 {
    fn height(children: &[Vec<u32>], node: u32) -> u64 {
        let below = children[node as usize].iter().filter(|&&child| child != node);
        1 + below.map(|&child| height(children, child)).max().unwrap_or(0)
    }
    let children: Vec<Vec<u32>> = (0..n).map(|node| vec![node, (node + 1).min(n - 1)]).collect();
    height(&children, 0)
}

/// Frames that are aligned, or larger than a part of the stack, must keep their contents over the calls below them.
pub fn odd_frames(n: u32) -> u64 {
    #[repr(align(512))]
    struct Aligned([u32; 130]);

    #[inline(never)]
    fn aligned(depth: u32) -> u64 {
        let frame = Aligned([depth; 130]);
        assert!(black_box(&raw const frame).addr() % 512 == 0);
        let below = match depth {
            0 => 0,
            _ if depth % 1000 == 0 => large(depth - 1),
            _ => aligned(depth - 1),
        };
        below ^ digest(black_box(&frame).0.iter().map(|&value| value.into()))
    }

    #[inline(never)]
    fn large(depth: u32) -> u64 {
        let frame = [depth; 50_000];
        black_box(&frame);
        aligned(depth) ^ digest(black_box(&frame).iter().map(|&value| value.into()))
    }

    digest([n, n / 2, n].map(aligned))
}
