//! Prints every operation of every type on each pair of numbers that it reads. They are bits, in hexadecimal.

use std::hint::black_box;

macro_rules! integers {
    ($a:ident, $b:ident: $($ty:ident)*) => {$({
        let (a, b, count) = (black_box($a as $ty), black_box($b as $ty), black_box($b as u32));
        let results = [
            a.wrapping_add(b), a.wrapping_sub(b), a.wrapping_mul(b), a.wrapping_neg(), a & b, a | b, a ^ b, !a,
            a.saturating_add(b), a.saturating_sub(b), a.saturating_mul(b), a.min(b), a.max(b), a.abs_diff(b) as $ty,
            a.wrapping_shl(count), a.wrapping_shr(count), a.rotate_left(count), a.rotate_right(count),
            a.leading_zeros() as $ty, a.trailing_zeros() as $ty, a.count_ones() as $ty, a.swap_bytes(), a.reverse_bits(),
            a / 7, a % 7, a / 8, a % 8, a >> 3, a << 3, a >> ($ty::BITS - 1), a << ($ty::BITS - 1),
            a.checked_div(b).unwrap_or(99), a.checked_rem(b).unwrap_or(99), a.checked_rem_euclid(b).unwrap_or(99),
            a.checked_mul(b).unwrap_or(99), (a < b).into(), (a <= b).into(), (a == b).into(), a.cmp(&b) as $ty,
        ];
        let widened = [a as i8 as u128, a as u16 as u128, a as i32 as u128, a as u64 as u128, a as i128 as u128];
        show(stringify!($ty), &results.map(|result| result as u128));
        show("widened", &widened);
        show("as floats", &[(a as f32).to_bits().into(), (a as f64).to_bits().into()]);
    })*};
}

macro_rules! floats {
    ($a:expr, $b:expr, $ty:ident) => {{
        let (a, b) = (black_box($ty::from_bits($a)), black_box($ty::from_bits($b)));
        let results = [
            a + b, a - b, a * b, a / b, a % b, -a, a.abs(), a.copysign(b), a.sqrt(), a * b + a, a.mul_add(b, a),
            a.floor(), a.ceil(), a.trunc(), a.round(), a.round_ties_even(), a as f32 as $ty, a as f64 as $ty,
            // Rust lets these two return either zero.
            a.min(b) + 0.0, a.max(b) + 0.0,
        ];
        // It does not say which NaN comes out, either.
        show(stringify!($ty), &results.map(|result| if result.is_nan() { 1 } else { result.to_bits().into() }));
        show("compared", &[a < b, a <= b, a == b, a != b, !(a > b), !(a >= b)].map(u128::from));
        show("as signed", &[a as i8 as u128, a as i32 as u128, a as i64 as u128, a as i128 as u128]);
        show("as unsigned", &[a as u8 as u128, a as u32 as u128, a as u64 as u128, a as u128]);
        println!("{a:e} {:.3} {:?}", b.clamp(-1e30, 1e30), format!("{a:e}").parse::<$ty>());
    }};
}

fn show(name: &str, results: &[u128]) {
    println!("{name} {results:x?}");
}

fn main() {
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        println!("{line}");
        let (a, b) = line.split_once(' ').unwrap();
        let [a, b] = [a, b].map(|number| u128::from_str_radix(number, 16).unwrap());
        integers!(a, b: i8 u8 i16 u16 i32 u32 i64 u64 i128 u128);
        floats!(a as u32, b as u32, f32);
        floats!(a as u64, b as u64, f64);
    }
}
