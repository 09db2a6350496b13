//! What solutions do with the standard library.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, VecDeque};
use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::hint::black_box;
use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

trait Shape: Display {
    fn corners(&self) -> u32;
    fn never_called(&self) -> &'static str;
}

#[derive(Debug)]
struct Polygon(u32);

impl Display for Polygon {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a {}-gon", self.0)
    }
}

impl Error for Polygon {}

impl Shape for Polygon {
    fn corners(&self) -> u32 {
        self.0
    }

    fn never_called(&self) -> &'static str {
        "text of a method that nothing calls"
    }
}

impl Drop for Polygon {
    fn drop(&mut self) {
        println!("dropped {self}");
    }
}

static STEPS: [fn(u64) -> u64; 3] = [|n| n + 1, |n| n * n, u64::swap_bytes];
static AWKWARD_TEXT: &str = "??/ ???= \\ \" */ xyz{|}~ \0\0\0\0 马 \u{7f}\n";

thread_local!(static CALLS: std::cell::Cell<u32> = std::cell::Cell::new(0));

fn collections(numbers: &[u64]) {
    let mut sorted = numbers.to_vec();
    sorted.sort_by_key(|number| number % 10);
    let mut heap: BinaryHeap<_> = numbers.iter().map(Reverse).collect();
    let mut counts = HashMap::<u64, u32>::new();
    for number in numbers {
        *counts.entry(number % 7).or_default() += 1;
    }
    let mut queue: VecDeque<_> = sorted.iter().collect();
    queue.rotate_left(3);
    println!("{queue:?} {:?} {:#?}", heap.pop(), BTreeMap::from_iter(counts));
}

fn main() -> Result<(), Box<dyn Error>> {
    let started = Instant::now();
    let (mut first, mut rest) = (String::new(), String::new());
    io::stdin().lock().read_line(&mut first)?;
    io::stdin().read_to_string(&mut rest)?;
    let numbers: Vec<u64> = rest.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    collections(&numbers);

    let shape: Box<dyn Shape> = black_box(Box::new(Polygon(first.trim().parse()?)));
    let error: Box<dyn Error> = black_box(Box::new(Polygon(4)));
    let (shown, debugged): (&dyn Display, &dyn Debug) = black_box((&error, &numbers[0]));
    println!("{shape:>9} {} {shown} {debugged:?} {error:?}", shape.corners());
    print!("{}{:?}", AWKWARD_TEXT, black_box(&STEPS).map(|step| step(numbers[1])));
    CALLS.set(dbg!(CALLS.get() + 1));
    eprintln!("{:?}", started.elapsed());
    writeln!(io::stdout().lock(), " {}", CALLS.get())?;
    if numbers[0] == 0 {
        std::process::exit(7);
    }
    Ok(())
}
