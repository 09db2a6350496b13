//! The translator's arithmetic against Rust's own, on seeded edge values.

use super::{random_program, Workshop};
use fastrand::Rng;

/// A number at or beside some edge of an integer or a float.
pub fn edge_value(rng: &mut Rng) -> u128 {
    const FLOATS: [f64; 10] = [0.0, 0.5, 1.5, 2.5, 0.1, 1e-310, 1e300, f64::MAX, f64::INFINITY, f64::NAN];
    let float =
        if rng.bool() { FLOATS[rng.usize(..FLOATS.len())] } else { 2_f64.powi(rng.i32(..).rem_euclid(17) * 8 - 1) };
    let float = float * [1.0, -1.0, 2.0, -2.0][rng.usize(..4)];
    let edge = match rng.u32(..7) {
        0 => rng.u128(..130),
        1 => 1 << [7, 8, 15, 16, 31, 32, 63, 64, 127][rng.usize(..9)],
        // Halfway between two floats, or nearly.
        2 => (1 << 63 | 1 << [10, 39][rng.usize(..2)]) >> rng.u32(..10),
        3 => float.to_bits().into(),
        4 => (float as f32).to_bits().into(),
        5 => rng.u128(..) >> rng.u32(..128),
        _ => 0,
    };
    let nearby = edge.wrapping_add_signed([0, 0, 1, -1][rng.usize(..4)]);
    if rng.u32(..4) == 0 {
        return nearby.wrapping_neg();
    }
    nearby
}

fn pairs(count: usize) -> String {
    let mut rng = Rng::with_seed(1);
    (0..count).map(|_| format!("{:x} {:x}\n", edge_value(&mut rng), edge_value(&mut rng))).collect()
}

fn check(name: &str, program: &str, input: &str) {
    let Some(workshop) = Workshop::new() else { return };
    workshop.problem(name, program, &[input]);
    workshop.bundle(name).agrees_on_every_compiler(&[input]);
}

#[test]
fn every_operation_matches_rust() {
    check("arithmetic", include_str!("programs/arithmetic.rs"), &pairs(3000));
}

#[test]
fn a_random_program_matches_rust() {
    check("random", &random_program::write(1, 120), &pairs(200));
}
