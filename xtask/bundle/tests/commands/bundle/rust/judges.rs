//! What `--judge` changes in a Rust file, and what it refuses.

use test_support::Sandbox;

#[test]
fn what_is_too_new_is_refused_by_name() {
    let sandbox = Sandbox::workspace();
    let solution = r#"//- src/main.rs
        fn main() {
            let none = [const { None::<u8> }; 1];
            print!("{} {} {}", none[0].is_none_or(|_| false), matches!(1, 0..2), size_of::<u8>());
        }"#;
    sandbox.package("modern", "", solution);
    let bundle = |judge| sandbox.run(&["bundle", "modern", "--judge", judge, "-o", "-"]);
    // The releases are from Rust's own notes.
    let refusal = bundle("cses").fails().says("cses has Rust 1.75").says("`const` block came in Rust 1.79");
    refusal.says("is_none_or").says("1.82").says("`0..5` came in Rust 1.80").says("`std::mem::` came in Rust 1.80");
    bundle("codeforces").passes();
}

#[test]
fn an_older_library_and_solution_get_the_judge_s_edition() {
    let sandbox = Sandbox::workspace();
    sandbox.write("crates/aged/Cargo.toml", "[package]\nname = 'aged'\nedition = '2018'");
    let library = "#![allow(warnings)]
        pub fn gen(shown: &ToString) -> impl Iterator<Item = usize> { 0..shown.to_string().len() }";
    sandbox.write("crates/aged/src/lib.rs", library);
    let solution = r#"//- src/main.rs
        fn main() { let mut sum = 100; for step in aged::gen(&sum) { sum += step } print!("{sum}") }"#;
    sandbox.package("young", "[dependencies]\naged.path = '../aged'", solution);
    let bundle = sandbox.run(&["bundle", "young", "--judge", "luogu", "-o", "-"]).passes().stdout;
    assert_eq!(sandbox.output_of(&bundle, "2024"), "103");
}

#[test]
fn a_crate_that_the_judge_has_is_left_to_it() {
    let sandbox = Sandbox::workspace();
    let solution = "//- src/main.rs\nfn main() { print!(\"{}\", either::Either::<u8, u8>::Left(1)) }\n";
    sandbox.package("leaning", "[dependencies]\neither = '1'", solution);
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + "[profile.release]\npanic = 'abort'");
    let bundle = |judge| sandbox.run(&["bundle", "leaning", "--judge", judge, "-o", "-"]).passes();
    bundle("atcoder").says("uses the judge's own either").never_says("mod either");
    bundle("codeforces").says("mod either");
}
