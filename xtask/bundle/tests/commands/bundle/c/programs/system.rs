//! Each function takes something from the system. The input names one, and gives it a number.

use std::cell::{Cell, RefCell};
use std::hint::black_box;
use std::{env, io, process, thread};

fn widths(n: usize) {
    let length = black_box(vec![0_u8; n]).len();
    let parsed = black_box("18446744073709551615").parse::<usize>();
    println!("{} {parsed:?} {}", length * (length + 1) / 2, (0..length).map(|cell| cell * cell).sum::<usize>());
    println!("{} {} {}", -(length as isize) << 40, length.leading_zeros(), size_of::<&[u8]>());
}

/// Text that is printed only when it is dropped.
struct Held(String);

impl Drop for Held {
    fn drop(&mut self) {
        println!("{} {} {}", self.0, COUNT.get(), FIRST.try_with(|_| ()).is_ok());
    }
}

thread_local! {
    /// An attribute.
    pub static COUNT: Cell<u32> = const { Cell::new(0) };
    static FIRST: RefCell<Held> = const { RefCell::new(Held(String::new())) };
    static SECOND: RefCell<Held> = RefCell::new(Held("second of ".into()));
}

fn hold(text: &str) {
    COUNT.set(COUNT.get() + text.len() as u32);
    FIRST.with_borrow_mut(|held| held.0 += text);
    SECOND.with_borrow_mut(|held| held.0 += text);
}

/// It returns, or exits from the main thread, or exits from another.
fn locals(ending: usize) {
    hold("main");
    let outer = || {
        hold("outer");
        thread::spawn(|| hold("inner")).join().unwrap();
        hold(" again");
    };
    thread::Builder::new().stack_size(1 << 20).spawn(outer).unwrap().join().unwrap();
    thread::spawn(|| SECOND.set(Held("set".into()).into())).join().unwrap();
    hold(" again");
    let exit = || {
        hold("exiting");
        process::exit(0)
    };
    match ending {
        0 => {}
        1 => exit(),
        _ => thread::spawn(exit).join().unwrap(),
    }
}

macro_rules! maths {
    ($x:expr, $($method:ident)*) => {{
        let x = $x;
        $(print!("{} {:x} ", stringify!($method), (x.$method() + 0.0).max(-9.0).to_bits());)*
        println!("{:x?}", [x.powf(x / 7.0), x.atan2(3.0), x.hypot(3.0), x % 0.3, x.powi(5), x.log(3.0)].map(|y| y.to_bits()));
    }};
    ($x:expr) => {
        maths!($x, ln log2 log10 ln_1p exp exp2 exp_m1 cbrt sin cos tan asin acos atan sinh cosh tanh)
    };
}

fn maths(count: usize) {
    for step in 1..count {
        let x = step as f64 / if step % 2 == 0 { 3001.0 } else { 37.0 };
        maths!(x);
        maths!(x as f32);
    }
}

/// Several values live across the call, so that the frame is not empty.
#[inline(never)]
fn descend(depth: u32, a: u32, b: u32, seen: &mut [u32; 8]) -> u32 {
    if depth == 0 {
        return a;
    }
    let before = seen[a as usize % 8];
    seen[b as usize % 8] ^= depth;
    let below = descend(depth - 1, b, a.wrapping_mul(31) ^ before, seen);
    (below ^ before).wrapping_mul(a | 1).wrapping_add(b ^ seen[depth as usize % 8])
}

fn recursion(depth: usize) {
    let work = move || descend(depth as u32, 1, 2, &mut [0; 8]);
    println!("{}", thread::Builder::new().stack_size(depth * 80).spawn(work).unwrap().join().unwrap());
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let (name, n) = text.trim().split_once(' ').unwrap();
    let n = n.parse().unwrap();
    match name {
        "widths" => widths(n),
        "locals" => locals(n),
        "arguments" => println!("{} {:?}", env::args().len(), env::args().nth(1)),
        "variables" => println!("{:?} {:?}", env::var("PIECE"), env::var("NO_SUCH_VARIABLE")),
        "maths" => maths(n),
        "recursion" => recursion(n),
        _ => println!("{}", black_box((0..n).filter(|cell| cell % 3 > 0).collect::<Vec<_>>()).len()),
    }
}
