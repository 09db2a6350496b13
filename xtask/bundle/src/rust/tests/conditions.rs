//! Code that only a judge compiles: the bundle must hold what it uses.

use super::kit::{bundle, compile};
use std::process::Command;
use test_support::{Outcome, Sandbox};

const KIT: &str = "//- src/lib.rs
    pub struct Size(u8);
    impl Size {
        pub fn new(side: u8) -> Self { Size(side) }
        pub fn area(&self) -> u8 { self.side() * self.side() }
        fn side(&self) -> u8 { self.0 }
    }
    // Without the method above, `area` would still compile, and call this.
    pub trait Fallback { fn side(&self) -> u8 { 0 } }
    impl<T: ?Sized> Fallback for T {}
    pub struct Line;
    impl Line { pub fn area(&self) -> u8 { ().side() } pub fn len(&self) -> usize { \"by name only\".len() } }
    pub mod quick { pub fn answer() -> u8 { 1 } }
    pub mod slow { pub fn answer() -> u8 { 2 } }
    pub fn logged() -> u8 { 7 }";

/// Prints `0 0 2 ` where `CONDITION` is false, and `4 9 1 7` where it holds.
const SOLUTION: &str = r#"#![allow(unexpected_cfgs, unused_variables)]
    #[cfg(CONDITION)] use kit::quick as method;
    #[cfg(not(CONDITION))] use kit::slow as method;
    macro_rules! log { ($value:expr) => { #[cfg(CONDITION)] print!("{}", $value); } }
    fn main() {
        let n = "xx".len() as u8;
        let area = 0;
        #[cfg(CONDITION)] let area = if n == 0 { 0 } else { kit::Size::new(n).area() };
        let shape = kit::Line;
        #[cfg(CONDITION)] let shape = kit::Size::new(3);
        print!("{area} {} {} ", shape.area(), method::answer());
        log!(kit::logged());
    }"#;

/// Returns the bundle, once it has been right with `flags`, which make `condition` hold, and with `-Cdebug-assertions`.
#[track_caller]
fn check(condition: &str, flags: &[&str]) -> String {
    let bundle = bundle(KIT, &SOLUTION.replace("CONDITION", condition)).unwrap();
    let sandbox = Sandbox::with(&[("submission.rs", &bundle)]);
    let output = |flags: &[&str]| {
        compile(&sandbox, &[flags, &["--edition=2021"]].concat());
        Outcome::of(&mut Command::new(sandbox.path("submission"))).passes().stdout
    };
    assert_eq!(output(flags), "4 9 1 7", "{bundle}");
    assert_eq!(output(&["-Cdebug-assertions"]), "0 0 2 ", "{bundle}");
    bundle
}

#[test]
fn a_judges_flag_keeps_what_it_needs_and_no_more() {
    let bundle = check("ONLINE_JUDGE", &["--cfg", "ONLINE_JUDGE"]);
    assert!(!bundle.contains("by name only"), "{bundle}");
}

#[test]
fn an_optimised_build_has_what_it_needs() {
    check("not(debug_assertions)", &["-O"]);
}

#[test]
fn a_condition_that_is_not_tried_keeps_all_that_it_may_reach() {
    check("judge = \"far\"", &["--cfg", "judge=\"far\""]);
    check("any(a, b, c, d)", &["--cfg", "d"]);
}
