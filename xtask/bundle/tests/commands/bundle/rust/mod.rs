mod conditions;
mod kit;
mod ordinary_rust;
mod pruning;

use crate::Sandbox;
use board_sandbox::{repository, target_folder, Said, EDITIONS};
use std::fs::{self, File};
use std::process::Command;
use walkdir::WalkDir;

const PROBLEMS: [&str; 3] = ["min-steps", "knight-moves", "chessboard-distance"];

/// CI names the oldest supported compiler here.
fn oldest_rustc() -> String {
    std::env::var("OLDEST_RUSTC").unwrap_or("rustc".into())
}

/// The bundle of one of the workspace's programs, which must be readable and match the Cargo build.
#[track_caller]
fn readable_bundle(name: &str) -> String {
    let said = Sandbox::repository().run(&["bundle", name, "--rustc", &oldest_rustc(), "-o", "-"]).passes();
    let said = said.says("matches the Cargo build").says(" 0 warnings").never_says("stopped early");
    assert!(!said.stderr.contains("compacted"), "{}", said.stderr);
    assert!(said.stdout.len() < 50_000, "{name} is {} bytes", said.stdout.len());
    assert!(said.stdout.lines().all(|line| line.chars().count() <= 160));
    for absent in ["cfg(test)", repository().to_str().unwrap()] {
        assert!(!said.stdout.contains(absent), "{name} has {absent}");
    }
    said.stdout
}

/// Builds `bundle` in each edition without a warning, and compares its answer to one of the program's cases.
#[track_caller]
fn check_in_every_edition(name: &str, bundle: &str) {
    let files = fs::read_dir(repository().join("tests").join(name)).unwrap().map(|entry| entry.unwrap().path());
    let answers = files.filter(|file| file.extension().is_some_and(|extension| extension == "out"));
    let answer = answers.filter(|file| file.metadata().unwrap().len() > 0).min().unwrap();
    let sandbox = Sandbox::empty();
    for edition in EDITIONS {
        let input = File::open(answer.with_extension("in")).unwrap();
        let output = Said::by(compiled(&sandbox, bundle, edition, &[]).stdin(input)).passes().stdout;
        let expected = fs::read_to_string(&answer).unwrap();
        assert!(output.split_whitespace().eq(expected.split_whitespace()), "{name} in {edition} printed {output}");
    }
}

/// Builds `source` with bare rustc, which must not warn, and returns the command that runs it.
#[track_caller]
fn compiled(sandbox: &Sandbox, source: &str, edition: &str, flags: &[&str]) -> Command {
    sandbox.write("submission.rs", source);
    let mut rustc = Command::new("rustc");
    rustc.current_dir(sandbox.path("")).args(["submission.rs", "-Dwarnings", "--edition", edition]).args(flags);
    Said::by(&mut rustc).passes();
    Command::new(sandbox.path("submission"))
}

#[test]
fn the_three_problems_are_small_readable_and_free_of_warnings() {
    for name in PROBLEMS {
        let bundle = readable_bundle(name);
        let solution = fs::read_to_string(repository().join("crates").join(name).join("src/main.rs")).unwrap();
        assert!(bundle.starts_with(solution.split("\n#[cfg(test)]").next().unwrap()));
        assert!(bundle.len() < 32 * 1024, "{name} is {} bytes", bundle.len());
        assert!(!bundle.contains("ArrayVec") && !bundle.contains("unsafe"), "{bundle}");
        assert!(bundle.contains("// Copyright (c) 2026 The board-core authors\n"));
        // They reach itertools only through this trait, so anything of it without the trait is a leftover.
        let has_others_code = bundle.contains("trait Itertools");
        assert_eq!(bundle.contains("mod itertools"), has_others_code, "{bundle}");
        assert_eq!(bundle.contains("Permission is hereby granted"), has_others_code);
        check_in_every_edition(name, &bundle);
    }
}

#[test]
fn every_example_is_readable_and_free_of_warnings() {
    let entries = fs::read_dir(repository().join("tests")).unwrap().map(|entry| entry.unwrap());
    let folders = entries.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name().into_string().unwrap());
    let is_example = |name: &String| !repository().join("crates").join(name).is_dir();
    let examples: Vec<String> = folders.filter(is_example).collect();
    assert!(!examples.is_empty());
    for name in examples {
        check_in_every_edition(&name, &readable_bundle(&name));
    }
}

#[test]
fn itertools_and_arrayvec_fit_with_their_credit_and_the_same_bytes_each_time() {
    let sandbox = Sandbox::workspace();
    let solution = r#"//- src/main.rs
        use arrayvec::ArrayVec;
        use itertools::{iproduct, Itertools};
        fn main() {
            let sums: ArrayVec<u8, 9> = iproduct!(0..3, 0..3).map(|(a, b)| a * b).unique().sorted().collect();
            let gaps = sums.iter().tuple_windows().map(|(a, b)| b - a).dedup().join(",");
            print!("{gaps} {}", sums.iter().combinations(2).count());
        }"#;
    sandbox.package("adaptors", "[dependencies]\narrayvec.workspace = true\nitertools.workspace = true", solution);
    let bundle = sandbox.run(&["bundle", "adaptors", "-o", "-"]).passes().stdout;
    assert!(bundle.len() <= 50_000, "{} bytes", bundle.len());
    assert!(bundle.contains("Ulrik Sverdrup") && bundle.contains("MIT OR Apache-2.0"));
    assert_eq!(bundle.matches("Permission is hereby granted").count(), 1);
    for edition in EDITIONS {
        // The products are 0, 1, 2 and 4.
        assert_eq!(sandbox.output_of(&bundle, edition), "1,2 6");
    }
    sandbox.run(&["bundle", "adaptors", "-o", "again.rs"]).passes();
    assert_eq!(sandbox.read("again.rs"), bundle);
}

#[test]
fn the_permission_notice_comes_once_and_only_for_another_authors_code() {
    let sandbox = Sandbox::workspace();
    let licence = |owner: &str| format!("//- LICENSE\nCopyright (c) 2026 {owner}\n");
    for (name, owner) in [("mine", "The solver"), ("first", "One author"), ("second", "Another author")] {
        sandbox.package(name, "license = 'MIT'", &format!("{}//- src/lib.rs\npub fn call() {{}}", licence(owner)));
    }
    let all = "[dependencies]\nmine.path = '../mine'\nfirst.path = '../first'\nsecond.path = '../second'";
    let bundle = |body: &str| {
        let files = format!("{}//- src/main.rs\nfn main() {{ {body} }}", licence("The solver"));
        sandbox.package("credited", all, &files);
        sandbox.run(&["bundle", "credited", "-o", "-"]).passes()
    };
    bundle("mine::call()").says("// Copyright (c) 2026 The solver\n").never_says("Permission");
    let borrowed = bundle("first::call(); second::call()").says("2026 One author\n").says("2026 Another author\n");
    assert_eq!(borrowed.stdout.matches("Permission is hereby granted").count(), 1);
}

#[test]
fn the_rest_of_board_core_bundles_for_every_edition() {
    let sandbox = Sandbox::workspace();
    let solution = r#"//- src/main.rs
        use board_core::{Board, Grid, Move, Offset, Outcome, Piece, Queue, Scanner, Size, Square};
        fn answers() -> Outcome<String> {
            let mut input = Scanner::new("a1 h8".as_bytes());
            let (a1, h8) = (input.chess_square("the start")?, input.chess_square("the goal")?);
            let mut board = Board::try_from_fn(Size::new(8, 8), |_| -> Outcome<bool> { Ok(true) })?;
            let fewest = board.fewest_moves(&Piece::leaper(1, 2), a1, h8)?;
            board.block(Square::new(1, 2))?;
            let piece = Piece::rider(1, 1).union(&Piece::new([Move::ride(0, 1).up_to(3)]));
            let counts = [
                board.route(&piece, a1, h8)?.map_or(0, |route| route.len()),
                board.destinations(&piece, a1).count(),
                board.neighbours(a1, Offset::new(1, 2)).len(),
                Grid::filled(board.size(), board.size().squares().count())?[h8],
            ];
            Ok(format!("{fewest:?} {counts:?} {:?} {}", Queue::new([7]).pop(), input.is_at_end()?))
        }
        fn main() {
            print!("{}", std::thread::spawn(answers).join().unwrap().unwrap());
        }"#;
    sandbox.package("whole", "[dependencies]\nboard-core.workspace = true", solution);
    let rustc = oldest_rustc();
    let bundle = sandbox.run(&["bundle", "whole", "--rustc", &rustc, "-o", "-"]).passes().says(" 0 warnings").stdout;
    for edition in EDITIONS {
        assert_eq!(sandbox.output_of(&bundle, edition), "Some(6) [2, 10, 1, 64] Some((7, 0)) true");
    }
}

/// The bundler mends paths and the prelude for an older edition, but not a closure that borrows one field of `self`.
#[test]
fn all_of_board_core_builds_in_edition_2018() {
    let sandbox = Sandbox::workspace();
    let sources = repository().join("crates/board-core/src");
    let files = WalkDir::new(&sources).into_iter().map(|entry| entry.unwrap().into_path());
    for file in files.filter(|path| path.is_file()) {
        let text = fs::read_to_string(&file).unwrap() + "use std::{convert::*, iter::FromIterator as _};";
        sandbox.write(&format!("crates/older/src/{}", file.strip_prefix(&sources).unwrap().display()), text);
    }
    let manifest = "[package]\nname = 'older'\nedition = '2018'
        [dependencies]\narrayvec.workspace = true\nitertools.workspace = true";
    sandbox.write("crates/older/Cargo.toml", manifest);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(sandbox.path("")).env("CARGO_TARGET_DIR", target_folder());
    Said::by(cargo.args(["check", "--package", "older"])).passes();
}

#[test]
fn code_that_runs_at_compile_time_is_refused_only_if_it_is_used() {
    let sandbox = Sandbox::workspace();
    let macros = "//- src/lib.rs
        use proc_macro::TokenStream as T;
        #[proc_macro] pub fn echo(input: T) -> T { input }
        #[proc_macro_attribute] pub fn fastout(_: T, item: T) -> T { item }
        #[proc_macro_derive(Readable)] pub fn readable(_: T) -> T { T::new() }";
    sandbox.package("magic", "[lib]\nproc-macro = true", macros);
    let front = "//- src/lib.rs\npub use magic::*;\npub fn plain() {}\npub fn fancy() { magic::echo!(()) }";
    sandbox.package("front", "[dependencies]\nmagic.path = '../magic'", front);
    sandbox.package("scripted", "", "//- build.rs\nfn main() {}\n//- src/lib.rs\npub fn call() {}");
    let both = "[dependencies]\nfront.path = '../front'\nscripted.path = '../scripted'";
    let bundle = |body: &str| {
        sandbox.package("user", both, &format!("//- src/main.rs\n#![allow(unused)]\nfn main() {{ {body} }}"));
        sandbox.run(&["bundle", "user", "-o", "user.rs"])
    };
    bundle("use front::{fastout, plain}; plain()").passes();
    bundle("front::echo!(())").fails();
    bundle("front::fancy()").fails();
    bundle("#[front::fastout] fn inner() {}").fails();
    bundle("#[derive(Clone, front::Readable)] struct Point;").fails();
    bundle("scripted::call()").fails();
    insta::assert_snapshot!(transcript());
    bundle("print!(env!(\"CARGO_MANIFEST_DIR\"))").fails().says("CARGO_MANIFEST_DIR");
}

#[test]
fn an_older_library_s_trait_objects_get_their_dyn() {
    let sandbox = Sandbox::workspace();
    sandbox.write("crates/aged/Cargo.toml", "[package]\nname = 'aged'\nedition = '2018'");
    let library = "pub trait Shape { fn sides(&self) -> u8 { 4 } }
        impl Shape for () {}
        pub fn any() -> Box<Shape + Send> { Box::new(()) }
        pub fn sides(shape: &Shape, _: &std::fmt::Debug) -> u8 { shape.sides() }";
    sandbox.write("crates/aged/src/lib.rs", library);
    let solution = r#"//- src/main.rs
        fn main() { print!("{}", aged::sides(&*aged::any(), &0)) }"#;
    sandbox.package("young", "[dependencies]\naged.path = '../aged'", solution);
    let bundle = sandbox.run(&["bundle", "young", "-o", "-"]).passes().stdout;
    for edition in EDITIONS {
        assert_eq!(sandbox.output_of(&bundle, edition), "4");
    }
}
