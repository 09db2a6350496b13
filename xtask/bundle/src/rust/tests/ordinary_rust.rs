//! The kinds of code that break bundlers. Each bundle must build in every edition, and print the stated text.

use super::kit::{bundle, check, crates};
use crate::rust::editions::migrate;
use crate::rust::rustc::Rustc;
use cargo_metadata::Edition;

#[test]
fn modules_in_nested_files_and_by_path() {
    let kit = r#"
        //- src/lib.rs
        pub mod a;
        pub mod inline { pub mod c; }
        #[path = "../elsewhere/d.rs"] pub mod d;
        //- src/a.rs
        pub mod b;
        #[path = "beside.rs"] pub mod r#type;
        //- src/a/b/mod.rs
        pub fn one() -> u8 { super::r#type::TWO - 1 }
        pub fn unreached() {}
        //- src/beside.rs
        pub const TWO: u8 = 2;
        //- src/inline/c.rs
        pub fn three() -> u8 { crate::a::b::one() * 3 }
        //- elsewhere/d.rs
        mod e;
        pub use e::four;
        //- elsewhere/e.rs
        pub fn four() -> u8 { 4 } // No line end follows."#;
    let solution = "mod own;\nfn main() { own::print() }
        //- src/own.rs
        // The author's comment.
        use kit::d;
        pub fn print() { print!(\"{} {}\", kit::inline::c::three(), d::four()) }";
    assert!(check(kit, solution, "3 4").contains("// The author's comment."));
}

#[test]
fn conditions_follow_the_resolved_features() {
    let kit = r#"
        //- src/lib.rs
        #[cfg(feature = "off")] mod unreached_and_missing;
        mod off_inside;
        #[cfg_attr(feature = "on", cfg_attr(not(feature = "off"), derive(Debug)))]
        pub struct Kept { #[cfg(feature = "off")] pub unreached: u8, #[cfg(feature = "asked")] pub field: u8 }
        macro_rules! choose { () => { if cfg!(all(feature = "on", not(test))) { 1 } else { 2 } } }
        macro_rules! under { ($meta:meta, $item:item) => { #[$meta] $item } }
        under!(cfg(feature = "on"), fn passed_on() -> u8 { 10 });
        pub fn kept() -> Kept {
            #[cfg(any(test, feature = "off"))] unreached();
            Kept { #[cfg(feature = "off")] unreached: 0, field: choose!() + passed_on() + machine() }
        }
        #[cfg(target_pointer_width = "16")] fn machine() -> u8 { only_on_small_machines() }
        #[cfg(not(target_pointer_width = "16"))] fn machine() -> u8 { 100 }
        fn only_on_small_machines() -> u8 { 0 }
        #[test] fn kept_test() { unreached() }
        //- src/off_inside.rs
        #![cfg(feature = "off")]
        compile_error!("unreached");"#;
    let solution = "fn main() { print!(\"{:?}\", kit::kept()) }\n#[cfg(test)]\nmod unreached {}";
    assert!(check(kit, solution, "Kept { field: 111 }").contains("fn only_on_small_machines"));
}

#[test]
fn exported_macros_and_dollar_crate() {
    let kit = r#"
        //- src/lib.rs
        #[macro_use] mod macros {
            #[macro_export] macro_rules! sum { () => { $crate::inner::ZERO }; ($a:expr $(, $b:expr)*) => { $a + $crate::sum!($($b),*) } }
            #[macro_export(local_inner_macros)] macro_rules! twice { ($a:expr) => { sum!($a, $a) } }
            #[macro_export] macro_rules! unreached { () => {} }
        }
        pub mod inner { pub const ZERO: u8 = 0; pub fn five() -> u8 { sum!(2, 3) } }"#;
    let solution = "use kit::sum;
        macro_rules! twice { ($a:expr) => { 0 } }
        fn main() { print!(\"{} {} {} {}\", sum!(1, 2), kit::twice!(2), twice!(2), ::kit::inner::five()) }";
    check(kit, solution, "3 4 0 5");
}

#[test]
fn macro_use_on_an_extern_crate() {
    let kit = "//- src/lib.rs\n#[macro_export] macro_rules! seven { () => { 7 } }\npub const ONE: u8 = 1;";
    let solution = "#[macro_use] extern crate kit as tools;
        mod inner { pub fn eight() -> u8 { seven!() + tools::ONE } }
        fn main() { print!(\"{} {}\", seven!(), inner::eight()) }";
    check(kit, solution, "7 8");
}

#[test]
fn names_inside_macro_arguments_and_format_strings() {
    let kit = r#"
        //- src/lib.rs
        const SHOWN: u8 = 7;
        const WIDTH: usize = 3;
        const UNREACHED: u8 = 0;
        struct Counter;
        impl Counter { fn hidden(&self) -> u8 { 9 } fn unreached(&self) {} }
        macro_rules! call { ($on:expr, $method:ident) => { $on.$method() } }
        macro_rules! define { ($name:ident) => { fn $name() -> u8 { 1 } } }
        define!(made);
        define!(unreached_too);
        pub fn text() -> String { format!("{SHOWN:WIDTH$} {} {:?} crate::x", call!(crate::Counter, hidden), vec![crate::made(); 2]) }"#;
    check(kit, "fn main() { print!(\"{}\", kit::text()) }", "  7 9 [1, 1] crate::x");
}

#[test]
fn grouped_glob_and_trait_only_imports() {
    let kit = r#"
        //- src/lib.rs
        pub mod prelude { pub use crate::{shapes::{self, Side::*, Unreached}, traits::Double as _}; }
        pub mod shapes { #[derive(Debug)] pub enum Side { Left } pub struct Unreached; pub fn area() -> u8 { 6 } }
        pub mod traits {
            use std::fmt::Write;
            pub trait Double { fn double(&self) -> String; fn unreached(&self) {} }
            impl Double for u8 {
                fn double(&self) -> String { let mut text = String::new(); write!(text, "{}", 2 * self).unwrap(); text }
                fn unreached(&self) {}
            }
            pub trait Name { fn name(&self) -> u8 { 1 } fn overridden(&self) {} }
        }"#;
    let solution = "use kit::{prelude::*, traits::Name as Named};
        struct Mine;
        impl Named for Mine { fn overridden(&self) {} }
        fn main() { print!(\"{} {:?} {}\", shapes::area().double(), Left, u8::try_from(i32::from(Mine.name())).unwrap()) }";
    check(kit, solution, "12 Left 1");
}

#[test]
fn included_files_and_cargo_variables() {
    let kit = r#"
        //- src/lib.rs
        #![doc = include_str!("../README.md")]
        include!("items.rs");
        pub const TEXT: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data.txt"));
        pub const BYTES: &[u8; 2] = std::include_bytes!("../two.bin");
        //- README.md
        Unreached.
        //- src/items.rs
        pub const SUM: u8 = 2 * include!("sum.rs");
        //- src/sum.rs
        1 + 2
        //- two.bin
a
//- data.txt
"\ // é
"#;
    let solution =
        r#"fn main() { print!("{}{:?} {} {}", kit::TEXT, kit::BYTES, kit::SUM, env!("CARGO_PKG_VERSION")) }"#;
    check(kit, solution, "\"\\ // é\n[97, 10] 6 1.2.3");
}

#[test]
fn no_std_with_alloc() {
    let kit = "//- src/lib.rs
        #![no_std]
        #[macro_use] extern crate alloc;
        mod inner { use alloc::vec::Vec; use core::iter::once; pub fn list() -> Vec<u8> { Vec::from_iter(once(1).chain(vec![2])) } }
        pub use inner::list;";
    check(kit, "fn main() { print!(\"{:?}\", kit::list()) }", "[1, 2]");
}

#[test]
fn a_local_name_equal_to_a_crate() {
    let kit = "//- src/lib.rs\npub mod kit { pub fn id() -> u8 { 1 } }\nuse kit::id as inner;\npub fn id() -> u8 { inner() + 1 }";
    let solution = "mod kit { pub fn id() -> u8 { 3 } }
        mod user { pub fn id() -> u8 { let kit = kit::id(); kit } }
        mod globber { use super::*; pub fn id() -> u8 { kit::id() } }
        fn main() { print!(\"{} {} {} {}\", kit::id(), ::kit::kit::id(), user::id(), globber::id()) }";
    check(kit, solution, "3 1 2 3");
}

#[test]
fn crlf_and_literals_that_look_like_layout() {
    let kit = "//- src/lib.rs\r\n\u{FEFF}pub const TEXT: &str = \"a\r\n\r\n\r\n    // b\r\n\"; /* c */\r\n// d\r\npub fn unreached() {}\r\n";
    let bundle = check(kit, "fn main() {\r\n    print!(\"{}\r\n\", kit::TEXT)\r\n}\r\n", "a\n\n\n    // b\n\n");
    assert!(!bundle.contains('\r'));
}

#[test]
fn impls_that_are_used_without_being_named() {
    let kit = r#"
        //- src/lib.rs
        use std::{fmt, ops};
        struct Noisy;
        impl Drop for Noisy { fn drop(&mut self) { print!(" dropped") } }
        pub struct Number { value: u8, _never_read: Noisy }
        impl From<u8> for Number { fn from(value: u8) -> Self { Number { value, _never_read: Noisy } } }
        impl ops::Deref for Number { type Target = u8; fn deref(&self) -> &u8 { &self.value } }
        impl fmt::Display for Number { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "<{}>", self.value) } }
        impl Iterator for Number { type Item = u8; fn next(&mut self) -> Option<u8> { None } fn size_hint(&self) -> (usize, Option<usize>) { (0, Some(9)) } }
        macro_rules! negatable { ($name:ident) => { impl ops::Neg for &$name { type Output = i8; fn neg(self) -> i8 { -1 } } } }
        negatable!(Number);
        pub struct Unreached;
        negatable!(Unreached);
        impl Drop for Unreached { fn drop(&mut self) {} }
        pub fn number() -> Number { 3.into() }"#;
    let solution = r#"fn main() { let n = kit::number(); print!("{n} {} {} {:?}", n.pow(2), -&n, kit::number().fuse().size_hint()); }"#;
    check(kit, solution, "<3> 9 -1 (0, Some(9)) dropped dropped");
}

#[test]
fn what_is_private_to_a_library_shadows_nothing() {
    let kit = "//- src/lib.rs
        pub struct Thing;
        impl Thing { pub(crate) fn id(&self) -> u8 { 1 } pub fn own(&self) -> u8 { self.id() } }";
    let solution = "trait Mine { fn id(&self) -> u8 { 2 } }
        impl Mine for kit::Thing {}
        fn main() { print!(\"{} {}\", kit::Thing.own(), kit::Thing.id()) }";
    check(kit, solution, "1 2");
}

#[test]
fn patterns_and_names_that_2024_refuses() {
    let [_, old] = crates("pub fn first(pair: &(u8, u8)) -> u8 { let (ref gen, _) = pair; *gen }", "");
    let kit = migrate(&old, Edition::E2024, &Rustc::new(None).unwrap(), &["--crate-type=lib"]).unwrap();
    check(&format!("//- src/lib.rs\n{kit}"), "fn main() { print!(\"{}\", kit::first(&(4, 5))) }", "4");
}

#[test]
fn comments_stay_with_the_code_that_stays() {
    let kit = "//- src/lib.rs
        //! Unreached docs.
        // The heading.

        // Unreached, above
        // on two lines.
        pub fn unreached() {} // Unreached, beside.
        pub const TEXT: &str = \"a
// b\";
        pub fn unreached_below_a_string() {}
        pub struct Unit; // Beside the unit.
        impl Unit {
            // Unreached member.
            #[inline]
            pub fn unreached(&self) {}
            /// Unreached docs.
            // Above the method.
            #[allow(clippy::all)] // Unreached excuse.
            pub fn one(&self) -> u8 {
                // Inside the method.
                1 /* Unreached. */
            }
        }
        // Unreached tests.
        #[cfg(test)]
        mod tests {}
        // The last line.";
    let bundle = check(kit, "fn main() { print!(\"{}{}\", kit::TEXT, kit::Unit.one()) }", "a\n// b1");
    for comment in ["The heading", "Beside the unit", "Above the method", "Inside the method", "The last line"] {
        assert!(bundle.contains(&format!("// {comment}.\n")), "no {comment:?} in\n{bundle}");
    }
}

#[test]
fn imports_that_start_with_two_colons() {
    let kit = "//- src/lib.rs
        pub trait Twice { fn twice(&self) -> u8; }
        impl Twice for u8 { fn twice(&self) -> u8 { 2 * self } }
        pub const ONE: u8 = 1;";
    let solution = r#"#![allow(unused_imports)]
        use ::{kit::Twice as _};
        use ::{kit};
        mod mixed { use ::{std::cmp::max, {kit::{ONE, Twice}}}; pub fn two() -> u8 { max(ONE, 0).twice() } }
        mod nested { use {::kit::ONE}; pub fn one() -> u8 { ONE } }
        mod tight { use::kit::{self}; pub fn one() -> u8 { kit::ONE } }
        macro_rules! import { () => { use ::{kit::ONE}; } }
        mod by_macro { import!(); pub fn one() -> u8 { ONE } }
        fn main() { print!("{} {} {}{}{}", kit::ONE.twice(), mixed::two(), nested::one(), tight::one(), by_macro::one()) }"#;
    check(kit, solution, "2 2 111");

    let beside_a_namesake = r#"mod kit { pub const ONE: u8 = 9; }
        mod whole { use ::{kit}; pub fn one() -> u8 { kit::ONE } }
        mod own { use ::kit::{self, Twice}; pub fn two() -> u8 { kit::ONE.twice() } }
        fn main() { print!("{} {} {}", kit::ONE, whole::one(), own::two()) }"#;
    check(kit, beside_a_namesake, "9 1 2");
}

#[test]
fn a_module_file_that_a_macro_declares_is_refused_by_name() {
    let kit = |call: &str| {
        format!(
            "//- src/lib.rs
            #![allow(unused_macros)]
            macro_rules! declare {{ ($m:ident) => {{ mod $m; }} }}
            macro_rules! repeat {{ ($item:item) => {{ $item }} }}
            pub struct Unit;
            {call}
            //- src/inner.rs
            impl Drop for crate::Unit {{ fn drop(&mut self) {{}} }}"
        )
    };
    let solution = "fn main() { let _unit = kit::Unit; }";
    let refusal = |call| bundle(&kit(call), solution).unwrap_err().to_string();
    assert!(refusal("declare!(inner);").starts_with("kit has `mod $m;` inside the macro declare!"));
    assert!(refusal("repeat! { mod inner; }").starts_with("kit has `mod inner;` inside the macro repeat!"));
    bundle(&kit(""), solution).unwrap();
}

#[test]
fn a_solution_s_macros_stay_out_of_the_libraries() {
    let kit = r#"//- src/lib.rs
        #[macro_export] macro_rules! seven { () => { 7 } }
        macro_rules! eight { () => { 8 } }
        pub fn facts() -> (bool, usize, u8, u8) { (matches!(1, 1), vec![0; 3].into_iter().count(), seven!(), eight!()) }"#;
    let solution = r#"
        macro_rules! matches { ($($any:tt)*) => { false } }
        macro_rules! vec { () => { 0 } }
        macro_rules! seven { () => { 0 } }
        macro_rules! eight { () => { 0 } }
        fn main() { print!("{:?} {:?}", kit::facts(), (matches!(1, 1), vec!(), seven!(), eight!())) }"#;
    check(kit, solution, "(true, 3, 7, 8) (false, 0, 0, 0)");
}
