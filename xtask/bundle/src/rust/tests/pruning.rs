//! Code that is needed although nothing names it, and code that is named although nothing needs it.

use super::kit::{check, crates, pruned};

#[test]
fn a_macros_impl_stays_whatever_its_subject_is_called() {
    let kit = r#"//- src/lib.rs
        #![allow(non_camel_case_types)]
        macro_rules! guard { ($t:ty, $other:ty) => { impl Drop for $t { fn drop(&mut self) { print!("{} ", stringify!($t)) } } } }
        pub struct Other;
        pub struct RNG;
        guard!(RNG, Other);
        pub struct lower;
        guard!(lower, Other);
        pub struct Real;
        pub type Alias = Real;
        guard!(Alias, Other);
        pub struct Renamed;
        use self::Renamed as Second;
        guard!(Second, Other);
        macro_rules! define { ($name:ident) => { pub struct $name; } }
        define!(MADE);
        guard!(MADE, Other);
        pub struct Fixed;
        macro_rules! hand_on { ($other:ty) => { guard!(Fixed, $other); } }
        hand_on!(Other);
        #[macro_export] macro_rules! exported { ($t:ty, $item:item) => { $item impl Drop for $t { fn drop(&mut self) { print!("exported ") } } } }
        pub struct Shared;
        exported!(Shared, fn never_called() {});
        macro_rules! second { ($first:ty, $item:item) => { $item } }
        pub struct Listed;
        second!(Other, impl Drop for Listed { fn drop(&mut self) { print!("listed") } });
        pub struct Unreached;
        guard!(Unreached, Unreached);"#;
    let solution = "use kit::*;\nfn main() { let _all = (RNG, lower, Real, Renamed, MADE, Fixed, Shared, Listed); }";
    check(kit, solution, "RNG lower Alias Second MADE Fixed exported listed");
}

#[test]
fn an_impl_stays_wherever_it_is_written() {
    let kit = r#"//- src/lib.rs
        #![allow(non_local_definitions)]
        pub struct InConstant;
        const NEVER_NAMED: () = { impl Drop for InConstant { fn drop(&mut self) { print!("1") } } };
        pub struct InFunction;
        pub fn never_called() { impl Drop for InFunction { fn drop(&mut self) { print!("2") } } }
        pub struct Aliased;
        pub mod alias { pub type Twin = super::Aliased; impl Drop for Twin { fn drop(&mut self) { print!("3") } } }
        pub struct Twin;
        pub fn unreached(_: impl Copy) -> impl Sized { struct Own; impl Drop for Own { fn drop(&mut self) {} } Own }"#;
    check(kit, "fn main() { let _all = (kit::InConstant, kit::InFunction, kit::Aliased); }", "123");
}

#[test]
fn unused_code_that_cannot_be_cut_spares_only_what_it_needs() {
    let kit = r#"//- src/lib.rs
        pub struct Slot(pub usize);
        // Without this `take`, rustc says that a slot is no iterator, and does not name the method.
        impl Slot { pub fn take(self) -> usize { self.0 } }
        pub trait Halve { fn halve(&self) -> usize; }
        impl Halve for usize { fn halve(&self) -> usize { self / 2 } }
        macro_rules! both { () => {
            pub fn one() -> usize { 1 }
            pub fn other() -> usize { Slot(2).take().halve() }
        } }
        both!();
        pub struct Used;
        impl Used {
            pub fn len(&self) -> usize { "unreached".len() }
            pub fn take(&self) -> &str { "unreached" }
        }"#;
    check(kit, r#"fn main() { let _used = kit::Used; print!("{}", kit::one() * "x".len()) }"#, "1");
}

#[test]
fn modules_made_by_a_macro_go_with_their_trait() {
    let kit = r#"//- src/lib.rs
        pub trait Unreached { fn score(self) -> usize; }
        macro_rules! scored {
            ($($t:ty: $m:ident)*) => { $(mod $m { use super::*; impl Unreached for $t { fn score(self) -> usize { 0 } } })* };
        }
        scored!(u8: small u16: large);
        pub struct Used;
        impl Used { pub fn one(&self) -> usize { 1 } pub fn len(&self) -> usize { 1u8.score() } }"#;
    check(kit, r#"fn main() { print!("{}", kit::Used.one() * "x".len()) }"#, "1");
}

#[test]
fn a_type_that_goes_by_mistake_comes_back() {
    let kit = "//- src/lib.rs
        macro_rules! define { ($name:ident) => { #[derive(Debug)] pub struct $name; } }
        define!(Q);
        pub fn unreached() {}";
    check(kit, r#"fn main() { print!("{:?}", kit::Q) }"#, "Q");
}

#[test]
fn stopping_early_is_said() {
    // This holds only while the unused lines above it are there.
    let long = format!("pub fn long() {{\n{}}}\n", "();\n".repeat(99));
    let kit = long + "const _: () = assert!(line!() > 99);\npub fn used() {}";
    let pruned = pruned(&crates(&kit, "fn main() { kit::used() }"), None).unwrap();
    assert!(pruned.stopped_early.unwrap().contains("does not compile") && pruned.modules[0].contains("pub fn long"));
}

#[test]
fn an_impl_that_never_runs_stays_since_a_bound_may_select_on_it() {
    let kit = r#"//- src/lib.rs
        use std::fmt;
        pub struct Row;
        impl fmt::Display for Row { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { f.write_str("never") } }
        pub struct Probe<T>(pub T);
        pub trait Shown { fn kind(&self) -> &str { "shown" } }
        impl<T: fmt::Display> Shown for Probe<T> {}
        pub trait Hidden { fn kind(&self) -> &str { "hidden" } }
        impl<T> Hidden for &Probe<T> {}"#;
    let solution = r#"use kit::*; fn main() { print!("{} {}", (&Probe(Row)).kind(), (&Probe(())).kind()) }"#;
    check(kit, solution, "shown hidden");
}

#[test]
fn a_type_that_only_inference_names_stays() {
    let kit = "//- src/lib.rs
        pub struct Next<C>(Option<C>);
        pub fn next<C>() -> Next<C> { Next(None) }
        pub struct Unit;
        impl Next<Unit> { pub fn step(&self) -> u8 { 1 } }
        pub trait Price<C> { fn price(&self, _: Next<C>) -> u8 { 2 } }
        pub struct Coin;
        impl Price<Coin> for u8 {}
        pub struct Unreached;
        impl Clone for Unreached { fn clone(&self) -> Self { Unreached } }";
    let solution = r#"use kit::{next, Price}; fn main() { print!("{} {}", next().step(), 0u8.price(next())) }"#;
    check(kit, solution, "1 2");
}

#[test]
fn impls_that_are_never_instantiated_go_with_what_they_need() {
    let kit = r#"//- src/lib.rs
        pub trait Read { fn read() -> Self; }
        impl Read for u8 { fn read() -> u8 { 1 } }
        impl Read for String { fn read() -> String { unreached() } }
        fn unreached() -> String { String::new() }
        macro_rules! tuple { ($($T:ident)*) => { impl<$($T: Read),*> Read for ($($T,)*) { fn read() -> Self { ($($T::read(),)*) } } } }
        tuple!(A B);
        macro_rules! unreached { ($T:ty) => { impl Read for $T { fn read() -> $T { 0.0 } } } }
        unreached!(f64);
        #[derive(Debug)]
        pub struct Fault;
        impl std::ops::Neg for Fault { type Output = &'static str; fn neg(self) -> &'static str { "unreached" } }
        // Only a bound asks for these two.
        impl std::fmt::Display for Fault { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(()) } }
        impl std::error::Error for Fault {}
        pub fn read<T: Read>(_: impl std::error::Error) -> T { T::read() }"#;
    check(kit, r#"fn main() { print!("{:?}", kit::read::<(u8, u8)>(kit::Fault)) }"#, "(1, 1)");
}

#[test]
fn an_impl_that_decides_a_literal_s_type_stays() {
    let kit = "//- src/lib.rs
        pub trait Whole {}
        impl Whole for i32 {}
        impl Whole for u8 {}
        pub fn bytes<T: Whole>(_: T) -> usize { std::mem::size_of::<T>() }";
    check(kit, r#"fn main() { print!("{} {}", kit::bytes(1u8), kit::bytes(1)) }"#, "1 4");
}

#[test]
fn a_method_that_nothing_calls_leaves_a_trait_object() {
    let kit = r#"//- src/lib.rs
        pub trait Engine {
            fn search(&self) -> u8;
            fn len(&self) -> &str;
        }
        struct Leaps;
        impl Engine for Leaps {
            fn search(&self) -> u8 { 1 }
            fn len(&self) -> &str { "unreached" }
        }
        pub const ENGINE: &dyn Engine = &Leaps;"#;
    check(kit, r#"fn main() { print!("{}", kit::ENGINE.search() as usize + "x".len()) }"#, "2");
}

#[test]
fn the_last_result_serves_only_a_solution_that_uses_the_same_code() {
    let kit = "pub trait Id { fn id(&self) -> u8; }
        impl Id for u8 { fn id(&self) -> u8 { 1 } }
        impl Id for u16 { fn id(&self) -> u8 { 2 } }";
    let calling = |value| crates(kit, &format!("use kit::Id; fn main() {{ {value}.id(); }}"));
    let marked = || {
        let mut last = pruned(&calling("0u8"), None).unwrap();
        last.imports = "// The last.".into();
        Some(last)
    };
    assert_eq!(pruned(&calling("7u8"), marked()).unwrap().imports, "// The last.");
    let other = pruned(&calling("0u16"), marked()).unwrap();
    assert!(other.modules[0].contains("for u16") && !other.modules[0].contains("for u8"));
}

#[test]
fn of_two_impls_that_fit_an_error_only_the_needed_one_stays() {
    let kit = "//- src/lib.rs
        pub trait Whole {}
        impl Whole for u8 {}
        pub trait Cost {}
        impl<T: Whole> Cost for T {}
        impl<Unreached: Whole, B: Whole> Cost for (Unreached, B) {}
        pub fn pay(_: impl Cost) -> u8 { 1 }";
    check(kit, r#"fn main() { print!("{}", kit::pay(1u8)) }"#, "1");
}
