//! A library's private modules become one, unless that would change what it does.

use super::kit::check;

#[test]
#[ignore = "compiles its bundle many times"]
fn private_modules_merge_apart_from_those_that_clash() {
    let kit = r#"//- src/lib.rs
        mod outer {
            pub(crate) mod deep {
                use crate::Count;
                use std::fmt::Write;
                // Above the function.
                pub(crate) fn spell(count: Count) -> String {
                    let mut text = String::new();
                    write!(text, "{}", count.0 + super::step() + crate::twin::own_step()).unwrap();
                    text
                }
            }
            use std::fmt::Write;
            pub struct Number(pub(crate) u8);
            fn step() -> u8 { 10 }
            impl Number { pub fn print(self) { String::new().write_char('x').unwrap(); print!("{}", deep::spell(self)) } }
        }
        mod twin { fn step() -> u8 { 100 } pub(crate) fn own_step() -> u8 { step() } }
        pub mod public {
            mod hidden { pub fn one() -> crate::Count { crate::outer::Number(1) } }
            pub use hidden::one;
        }
        pub use outer::Number as Count;"#;
    let bundle = check("merged", kit, "fn main() { kit::Count::print(kit::public::one()) }", "111");
    let modules: Vec<&str> = bundle.split("mod ").skip(1).filter_map(|rest| rest.split(' ').next()).collect();
    assert_eq!(modules, ["kit", "twin", "public"], "{bundle}");
    assert_eq!(bundle.matches("use std::fmt::Write;").count(), 1, "{bundle}");
    assert!(bundle.contains("// Above the function.\n"), "{bundle}");
}

/// `modules` are `a` and `b`, which each have a function. Merged, they would compile and print something else.
#[track_caller]
fn check_unmerged(name: &str, modules: &str, expected: &str) {
    let kit = format!("//- src/lib.rs\n{modules}\npub fn both() {{ a::first(); b::second() }}");
    let bundle = check(name, &kit, "fn main() { kit::both() }", expected);
    assert!(bundle.contains("mod a {") && bundle.contains("mod b {"), "{bundle}");
}

#[test]
#[ignore = "compiles its bundle many times"]
fn a_private_method_does_not_come_into_sight() {
    let modules = r#"
        mod a {
            pub struct Text;
            impl Text { fn len(&self) -> usize { 9 } }
            impl std::ops::Deref for Text { type Target = str; fn deref(&self) -> &str { "ab" } }
            pub fn first() { print!("{}", Text.len()) }
        }
        mod b { pub fn second() { print!("{}", crate::a::Text.len()) } }"#;
    check_unmerged("private-method", modules, "92");
}

#[test]
#[ignore = "compiles its bundle many times"]
fn a_name_does_not_hide_the_prelude() {
    let modules = r#"
        mod a { fn drop(_: String) { print!("own") } pub fn first() { drop(String::new()) } }
        mod b { pub fn second() { drop(String::new()) } }"#;
    check_unmerged("hidden-prelude", modules, "own");
}

#[test]
#[ignore = "compiles its bundle many times"]
fn a_name_does_not_hide_what_a_glob_brings() {
    let modules = r#"
        mod a { fn id() -> u8 { 1 } pub fn first() { print!("{}{}", id(), crate::c::id()) } }
        mod b { use crate::c::*; pub fn second() { print!("{}", id()) } }
        pub mod c { pub fn id() -> u8 { 2 } }"#;
    check_unmerged("hidden-glob", modules, "122");
}
