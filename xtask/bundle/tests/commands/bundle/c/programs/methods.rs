//! Calls whose slots are not plain to see. Each has a type of its own, so that none keeps another's methods.

use std::hint::black_box;

trait Piece {
    fn value(&self) -> i64;
    fn reach(&self) -> i64;
    fn count(&self) -> i64;
    fn rank(&self) -> i64;

    fn opening(&self, move_number: f32) -> f32;
    fn middle(&self, move_number: f32) -> f32;
    fn ending(&self, move_number: f32) -> f32;
    fn mate(&self, move_number: f32) -> f32;

    #[allow(dead_code)]
    fn unused(&self) -> &'static str {
        "text of a method that nothing calls"
    }
}

macro_rules! piece {
    ($name:ident $factor:literal) => {
        struct $name(i64);

        impl Piece for $name {
            fn value(&self) -> i64 { self.0 * $factor }
            fn reach(&self) -> i64 { self.0 + $factor }
            fn count(&self) -> i64 { self.0 - $factor }
            fn rank(&self) -> i64 { self.0 / $factor }

            fn opening(&self, move_number: f32) -> f32 { move_number * $factor as f32 }
            fn middle(&self, move_number: f32) -> f32 { move_number + $factor as f32 }
            fn ending(&self, move_number: f32) -> f32 { move_number - $factor as f32 }
            fn mate(&self, move_number: f32) -> f32 { move_number / $factor as f32 }
        }
    };
}

piece!(Knight 3);
piece!(Rook 5);

/// The compiler multiplies to find the slot.
#[inline(never)]
fn in_order(piece: &dyn Piece, choice: u8) -> i64 {
    match choice {
        0 => piece.value(),
        1 => piece.reach(),
        2 => piece.count(),
        _ => piece.rank(),
    }
}

/// It looks the slot up in a table.
#[inline(never)]
fn shuffled(piece: &dyn Piece, choice: u8) -> f32 {
    match choice {
        0 => piece.ending(30.0),
        1 => piece.opening(30.0),
        2 => piece.mate(30.0),
        _ => piece.middle(30.0),
    }
}

/// A constant with the shape of a vtable.
#[repr(C)]
#[derive(Clone, Copy)]
struct Fold {
    identity: u32,
    size: u32,
    step: u32,
    combine: fn(u64, u64) -> u64,
}

const PRODUCT: &Fold = &Fold { identity: 0, size: 8, step: 1, combine: |a, b| a * b };

#[inline(never)]
fn second(folds: &[Fold; 2]) -> u64 {
    (black_box(folds)[1].combine)(6, 7)
}

fn main() {
    let pieces: [Box<dyn Piece>; 2] = black_box([Box::new(Knight(60)), Box::new(Rook(90))]);
    for piece in &pieces {
        for choice in black_box(0..4) {
            print!("{} {} ", in_order(&**piece, choice), shuffled(&**piece, choice) as i32);
        }
    }
    println!("{}", second(&[*black_box(PRODUCT); 2]));
}
