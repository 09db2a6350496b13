//! Each expected output is what the code prints in its own edition, by the Rust Edition Guide.

use crate::rust::crates::Crate;
use crate::rust::editions::migrate;
use crate::rust::rustc::Rustc;
use cargo_metadata::Edition::{self, E2015, E2018, E2021, E2024};
use test_support::Sandbox;

#[track_caller]
fn check(edition: Edition, text: &str, expected: &str) {
    let source = Crate { edition, text: format!("#![allow(warnings)]\n{text}"), ..Crate::default() };
    let migrated = migrate(&source, E2024, &Rustc::new(None).unwrap(), &[]).unwrap();
    assert_eq!(Sandbox::empty().output_of(&migrated, "2024"), expected, "{migrated}");
}

#[test]
fn paths_keywords_and_trait_objects_of_2015() {
    let text = r#"trait Sides { fn sides(&self, u8) -> u8 { 4 } }
        impl Sides for () {}
        mod inner { use Sides; pub fn of(async: &Sides) -> u8 { match async.sides(0) { 0...4 => ::ONE, _ => 0 } } }
        const ONE: u8 = 1;
        fn main() { print!("{}", inner::of(&())) }"#;
    check(E2015, text, "1");
}

#[test]
fn arrays_and_closures_of_2018() {
    let text = r#"struct Noisy(u8);
        impl Drop for Noisy { fn drop(&mut self) { print!("{}", self.0) } }
        fn main() {
            let pair = (Noisy(1), Noisy(2));
            (move || drop(pair.0))();
            print!("{}", [3].into_iter().map(|three| *three).sum::<u8>());
        }"#;
    check(E2018, text, "123");
}

#[test]
fn borrows_statics_and_unsafety_of_2021() {
    let text = r#"static mut ALL: [u8; 2] = [1, 2];
        extern "C" { fn abs(number: i32) -> i32; }
        fn upto(_: &u8, end: impl Into<u8>) -> impl Iterator<Item = u8> { 0..end.into() }
        macro_rules! kind { ($value:expr) => { 1 }; (_) => { 2 } }
        fn main() {
            let mut gen = 0;
            for number in upto(&gen, 3) { gen += number }
            unsafe { print!("{gen} {} {} {}", ALL.iter().sum::<u8>(), abs(-4), kind!(_)) }
        }"#;
    check(E2021, text, "3 3 4 2");
}
