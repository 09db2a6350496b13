use super::kit::crates;
use crate::rust::link::link;
use itertools::Itertools;

/// The lines between the library's first and last.
fn body(module: &str) -> String {
    let lines = module.lines().filter(|line| !line.is_empty()).collect_vec();
    lines[1..lines.len() - 1].join("\n")
}

#[test]
fn a_library_s_paths_and_privacy_end_at_its_module() {
    let kit = "pub(crate) const A: u8 = crate::b::B;\nmod b { use crate::A; pub(crate) const B: u8 = 1; }";
    let linked = link(&crates(kit, "fn main() {}")).unwrap();
    let expected = "pub(in crate::kit) const A: u8 = crate::kit::b::B;
mod b { use crate::kit::A; pub(in crate::kit) const B: u8 = 1; }";
    assert_eq!(body(&linked.modules[0]), expected);
}

#[test]
fn only_a_solution_s_modules_need_to_import_a_library() {
    let linked = link(&crates("", "use kit::A;\nmod inner { const B: u8 = kit::A; }")).unwrap();
    assert_eq!(linked.solution, "use kit::A;\nmod inner { use crate::kit; const B: u8 = kit::A; }\n");
}

#[test]
fn an_exported_macro_cannot_hide_a_standard_one() {
    let linked = link(&crates("#[macro_export] macro_rules! println { () => { $crate::f() } }", "")).unwrap();
    let expected = "#[macro_export] macro_rules! __kit_println { () => { $crate::kit::f() } }\n\
        pub use crate::__kit_println as println;";
    assert_eq!(body(&linked.modules[0]), expected);
}

#[test]
fn a_library_does_not_take_the_name_of_a_judge_s_crate() {
    let mut crates = crates("", "");
    crates[1].provided.insert("kit".into());
    assert!(link(&crates).unwrap().modules[0].starts_with("mod kit_2 {"));
}
