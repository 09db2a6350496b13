mod judges;

use std::fs;
use std::process::Command;
use test_support::{repository, target_folder, transcript, Outcome, Sandbox, EDITIONS};
use walkdir::WalkDir;

/// CI names the oldest supported compiler here.
fn oldest_rustc() -> String {
    std::env::var("OLDEST_RUSTC").unwrap_or("rustc".into())
}

#[test]
fn the_three_problems_are_readable_and_free_of_warnings_in_every_edition() {
    for name in ["min-steps", "knight-moves", "chessboard-distance"] {
        let outcome = Sandbox::repository().run(&["bundle", name, "--rustc", &oldest_rustc(), "-o", "-"]).passes();
        let bundle = outcome.says("matches the Cargo build").says(" 0 warnings").never_says("compacted").stdout;
        let solution = fs::read_to_string(repository().join("crates").join(name).join("src/main.rs")).unwrap();
        assert!(bundle.starts_with(solution.split("\n#[cfg(test)]").next().unwrap()));
        assert!(bundle.contains("// Copyright (c) 2026 The board-core authors\n"));
        assert!(bundle.lines().all(|line| line.chars().count() <= 160));
        for absent in ["cfg(test)", "unsafe", "mod arrayvec", "mod itertools", repository().to_str().unwrap()] {
            assert!(!bundle.contains(absent), "{name} has {absent}");
        }
        let sandbox = Sandbox::with(&[("submission.rs", &bundle)]);
        for edition in EDITIONS {
            let flags = ["submission.rs", "-Dwarnings", "--emit=metadata", "--edition", edition];
            Outcome::of(Command::new("rustc").current_dir(sandbox.path("")).args(flags)).passes();
        }
    }
}

#[test]
fn what_the_last_bundle_kept_never_changes_the_next() {
    let sandbox = Sandbox::workspace();
    let bundle = |body: &str| {
        let files =
            format!("//- src/lib.rs\npub fn one() -> u8 {{ 1 }}\npub fn two() -> u8 {{ 2 }}\n//- src/main.rs\n{body}");
        sandbox.package("edited", "", &files);
        sandbox.write("tests/edited/only.in", "");
        sandbox.run(&["bundle", "edited", "-o", "-"]).passes().stdout
    };
    let [both, first] = ["edited::one() + edited::two()", "edited::one()"];
    let [both, first] = [both, first].map(|sum| format!("fn main() {{ print!(\"{{}}\", {sum}) }}"));
    let afresh = [bundle(&first), bundle(&both)];
    assert!(!afresh[0].contains("two") && afresh[1].contains("fn two"));
    assert_eq!([bundle(&first), bundle(&both)], afresh);
    assert_eq!(bundle(&both), afresh[1]);
    for memo in ["edited-last.json", "edited-pruned.json"] {
        let file = target_folder().join("bundle").join(memo);
        fs::write(&file, fs::read_to_string(&file).unwrap().replace("fn two", "not Rust")).unwrap();
    }
    assert_eq!(bundle(&both), afresh[1]);
}

#[test]
fn itertools_and_arrayvec_fit_with_their_credit() {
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
    assert!(!bundle.contains("DuplicatesBy"), "an impl that nothing needs is left");
    assert!(bundle.contains("Ulrik Sverdrup") && bundle.contains("MIT OR Apache-2.0"));
    assert_eq!(bundle.matches("Permission is hereby granted").count(), 1);
    for edition in EDITIONS {
        // The products are 0, 1, 2 and 4.
        assert_eq!(sandbox.output_of(&bundle, edition), "1,2 6");
    }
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

/// In a bundle, board-core is in the judge's edition, and shares a crate with the solution's impls.
///
/// The bundler mends paths and the prelude, but not a closure that borrows one field of `self`, or an `into()` whose
/// target is inferred from an operator.
#[test]
fn all_of_board_core_builds_in_edition_2018_beside_a_solution_s_impls() {
    const IMPLS: &str = "
        struct Coins;
        macro_rules! operators { ($t:ty: $($Trait:ident $method:ident)*) => {$(
            impl std::ops::$Trait<Coins> for $t { type Output = $t; fn $method(self, _: Coins) -> $t { self } }
        )*} }
        macro_rules! mix { ($($t:ty)*) => {$(
            impl PartialEq<Coins> for $t { fn eq(&self, _: &Coins) -> bool { true } }
            impl PartialOrd<Coins> for $t { fn partial_cmp(&self, _: &Coins) -> Option<std::cmp::Ordering> { None } }
            impl From<Coins> for $t { fn from(_: Coins) -> $t { 0 as $t } }
            impl From<$t> for Coins { fn from(_: $t) -> Coins { Coins } }
            impl std::iter::Sum<Coins> for $t { fn sum<I>(_: I) -> $t { 0 as $t } }
            impl std::ops::AddAssign<Coins> for $t { fn add_assign(&mut self, _: Coins) {} }
            operators!($t: Add add Sub sub Mul mul Div div Rem rem BitAnd bitand BitOr bitor Shl shl Shr shr);
        )*} }
        mix!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);";
    let sandbox = Sandbox::workspace();
    let sources = repository().join("crates/board-core/src");
    let files = WalkDir::new(&sources).into_iter().map(|entry| entry.unwrap().into_path());
    for file in files.filter(|path| path.is_file()) {
        let text = fs::read_to_string(&file).unwrap() + "use std::{convert::*, iter::FromIterator as _};";
        sandbox.write(&format!("crates/older/src/{}", file.strip_prefix(&sources).unwrap().display()), text);
    }
    sandbox.write("crates/older/src/lib.rs", sandbox.read("crates/older/src/lib.rs") + IMPLS);
    let manifest = "[package]\nname = 'older'\nedition = '2018'
        [dependencies]\narrayvec.workspace = true\nitertools.workspace = true";
    sandbox.write("crates/older/Cargo.toml", manifest);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(sandbox.path("")).env("CARGO_TARGET_DIR", target_folder());
    Outcome::of(cargo.args(["rustc", "--package", "older", "--profile=check", "--", "-Awarnings"])).passes();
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
    let script = r#"fn main() { println!("cargo:rustc-link-lib=m") }"#;
    sandbox.package("scripted", "", &format!("//- build.rs\n{script}\n//- src/lib.rs\npub fn call() {{}}"));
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
}

#[test]
fn features_and_a_build_script_s_gifts_are_settled() {
    let sandbox = Sandbox::workspace();
    let library = r#"//- build.rs
        fn main() {
            std::fs::write(std::env::var("OUT_DIR").unwrap() + "/made.rs", "const MADE: u8 = 3;").unwrap();
            println!("cargo:rustc-check-cfg=cfg(probed)\ncargo:rustc-cfg=probed\ncargo:rustc-env=WORD=four");
        }
        //- src/lib.rs
        include!(concat!(env!("OUT_DIR"), "/made.rs"));
        pub fn all() -> ([bool; 3], u8, &'static str) {
            ([cfg!(feature = "asked"), cfg!(feature = "off"), cfg!(probed)], MADE, env!("WORD"))
        }"#;
    sandbox.package("gifted", "[features]\nasked = []\noff = []", library);
    let solution = r#"//- src/main.rs
        fn main() { print!("{:?} {}", gifted::all(), env!("CARGO_PKG_VERSION")) }"#;
    sandbox.package("taker", "[dependencies]\ngifted = { path = '../gifted', features = ['asked'] }", solution);
    let bundle = sandbox.run(&["bundle", "taker", "-o", "-"]).passes().stdout;
    assert_eq!(sandbox.output_of(&bundle, "2021"), r#"([true, false, true], 3, "four") 1.2.3"#);
}

#[test]
fn no_file_of_the_program_is_replaced() {
    let sandbox = Sandbox::workspace();
    sandbox.package("lent", "", "//- src/lib.rs\nmod part;\npub use part::N;\n//- src/part.rs\npub const N: u8 = 1;");
    let files = r#"//- src/main.rs
        #[cfg(test)] mod tests;
        fn main() { print!("{}{}", lent::N, include_str!("../a note.txt")) }
        //- src/tests.rs
        //- a note.txt
        "#;
    sandbox.package("owner", "[dependencies]\nlent.path = '../lent'", files);
    sandbox.write("tests/owner/only.in", "");
    let own = ["owner/src/main.rs", "owner/src/tests.rs", "owner/a note.txt", "owner/Cargo.toml", "lent/src/part.rs"];
    sandbox.package("other", "", "//- src/main.rs\nfn main() {}");
    sandbox.write("tests/other/1.out", "1");
    let around = [
        "tests/owner/only.in",
        "tests/other/1.out",
        "Cargo.toml",
        "crates/lent/Cargo.toml",
        "crates/other/src/main.rs",
    ];
    for file in own.map(|file| format!("crates/{file}")).iter().map(String::as_str).chain(around) {
        let before = sandbox.read(file);
        sandbox.run(&["bundle", "owner", "-o", file]).fails().says("is one of the project's own files");
        assert_eq!(sandbox.read(file), before);
    }
    sandbox.write("crates/owner/submit.rs", "an earlier bundle");
    sandbox.run(&["bundle", "owner", "-o", "crates/owner/submit.rs"]).passes();
}
