//! Code that is needed although nothing names it, and code that is named although nothing needs it.

use super::kit::check;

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
    check("subjects", kit, solution, "RNG lower Alias Second MADE Fixed exported listed");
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
    check("places", kit, "fn main() { let _all = (kit::InConstant, kit::InFunction, kit::Aliased); }", "123");
}
