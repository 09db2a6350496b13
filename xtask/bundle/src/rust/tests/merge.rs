use super::kit::check;
use crate::rust::merge::merge;
use crate::rust::syntax::items::ident_of;
use itertools::Itertools;
use std::fs;
use walkdir::WalkDir;

#[test]
fn modules_become_headings_and_share_their_imports() {
    let library = "mod kit {
mod io {
\tuse super::count::ONE;
\tuse std::io::{self, Write};
\tpub fn say() -> io::Result<usize> {
\t\tio::stdout().write(&[ONE, super::count::two(), crate::kit::count::ONE])
\t}
}
pub mod count {
\tuse std::io::Read;
\tpub(super) const ONE: u8 = 1;
\tpub fn two() -> u8 { 2 }
}
pub use self::io::say;
}";
    let expected = "mod kit {
use std::io;
use std::io::{Read, Write};
pub mod count { pub use super::*; }

// == io ==
pub fn say() -> io::Result<usize> {
\tio::stdout().write(&[ONE, self::two(), crate::kit::ONE])
}

// == count ==
const ONE: u8 = 1;
fn two() -> u8 { 2 }
}";
    assert_eq!(merge(library, "kit::say(); use kit::count::*;").unwrap(), expected);
}

#[test]
fn modules_stay_where_merging_would_change_the_code() {
    let solution = r#"fn main() { print!("{}{}", kit::a::id(), kit::b::id()) }"#;
    let namesakes = "pub mod a { pub fn id() -> u8 { 1 } } pub mod b { pub fn id() -> u8 { 2 } }";
    assert!(check(&format!("//- src/lib.rs\n{namesakes}"), solution, "12").contains("mod a {"));

    // Merged, `b` would compile, and call the private method.
    let hidden = "//- src/lib.rs
        pub mod a { pub struct Thing; impl Thing { fn id(&self) -> u8 { 1 } } pub fn one() -> u8 { Thing.id() } }
        pub mod b {
            trait Id { fn id(&self) -> u8 { 2 } }
            impl Id for crate::a::Thing {}
            pub fn two() -> u8 { crate::a::Thing.id() }
        }";
    check(hidden, r#"fn main() { print!("{}{}", kit::a::one(), kit::b::two()) }"#, "12");
}

/// A bundle that held both of a pair could not be merged, and would be about a seventh larger.
#[test]
fn no_two_items_of_board_core_share_a_name() {
    let files = WalkDir::new(test_support::repository().join("crates/board-core/src")).into_iter();
    let files =
        files.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file() && !path.ends_with("tests.rs"));
    let items = files.flat_map(|file| syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items);
    let items = items.filter(|item| !matches!(item, syn::Item::Mod(_) | syn::Item::Macro(_)));
    let names = items.filter_map(|item| Some(ident_of(&item)?.to_string()));
    // A program is a solution, a checker or a generator, so it has only one `run`.
    assert_eq!(names.duplicates().collect_vec(), ["run"]);
}

#[test]
fn a_module_that_is_exported_from_a_private_one_can_still_be_named() {
    let kit = "//- src/lib.rs\nmod search { pub mod forward { pub fn cost() -> u8 { 1 } } }\npub use search::forward;";
    let bundle = check(kit, r#"use kit::*; fn main() { print!("{}", forward::cost()) }"#, "1");
    assert!(bundle.contains("// == search::forward ==\n"), "{bundle}");
}
