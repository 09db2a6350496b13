//! Large inputs, which the command's own check never sees.

use super::{assert_same, run, Workshop};
use test_support::Outcome;

const VARIED: [(&str, &str); 4] = [
    ("memory", include_str!("programs/varied/memory.rs")),
    ("numbers", include_str!("programs/varied/numbers.rs")),
    ("texts", include_str!("programs/varied/texts.rs")),
    ("trees", include_str!("programs/varied/trees.rs")),
];

const LARGE_INPUTS: [&str; 21] = [
    "treap 200000",
    "segment-tree 500000",
    "expressions 200000",
    "dijkstra 200000",
    "ordered-map 500000",
    "word-counts 500000",
    "suffix-array 500000",
    "puzzle 200000",
    "print-and-parse 300000",
    "knapsack 4000",
    "sieve 20000000",
    "matrix-power 150",
    "nearest-points 5000",
    "large-rows 30000",
    "growing-routes 1000",
    "parallel-vectors 8400000",
    "halves 25000000",
    "sparse-tables 100000",
    "filled-statics 5",
    "deep-iterators 200000",
    "odd-frames 20000",
];

/// The times are only printed.
#[test]
fn varied_solutions_give_the_same_output_in_about_the_same_memory() {
    let Some(workshop) = Workshop::new() else { return };
    workshop.problem("varied", include_str!("programs/varied/main.rs"), &["treap 3"]);
    for (module, text) in VARIED {
        workshop.sandbox.write(&format!("crates/varied/src/{module}.rs"), text);
    }
    let bundled = workshop.bundle("varied");
    // Its filled statics alone come to 3 MB.
    assert!(bundled.code().len() < 80_000, "{}", bundled.code().len());

    let program = bundled.build("cc -O2");
    for input in LARGE_INPUTS {
        let (in_rust, in_c) = (run(&bundled.cargo_build(), input), run(&program, input));
        println!("{input:24} Rust {}   C {}", in_rust.stderr.trim_end(), in_c.stderr.trim_end());
        assert_same(&in_rust, &in_c, input);
        assert!(kilobytes(&in_c) <= kilobytes(&in_rust) * 5 / 4 + 4096, "{input}");
    }
    // The thread asks for a stack of 256 MB. It does not fit the first two limits, and must leave room in the last.
    for (input, megabytes) in
        [("halves 25000000", 64), ("deep-iterators 200000", 64), ("parallel-vectors 8400000", 700)]
    {
        let limits = format!("ulimit -s 65536 && ulimit -v {}", megabytes * 1024);
        bundled.shell(&format!("{limits} && echo {input} | ./bundle")).passes();
    }
}

/// The peak that the program reports.
fn kilobytes(outcome: &Outcome) -> u64 {
    outcome.stderr.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn the_heap_agrees_with_a_model() {
    let Some(workshop) = Workshop::new() else { return };
    // A seed, the number of calls, the most live blocks, and the bits of the largest size.
    let inputs = ["1 5000 2 6", "2 40000 3000 7", "3 20000 300 13", "4 3000 30 17", "5 200 4 21"];
    workshop.problem("heap", include_str!("programs/heap.rs"), &inputs);
    workshop.bundle("heap").agrees_on_every_compiler(&inputs);
}
