//! A solution over a small library `kit`, taken through the stages.

use crate::rust::assemble::{Source, Style};
use crate::rust::crates::Crate;
use crate::rust::flatten::{flatten, Kind, Origin};
use crate::rust::link::link;
use crate::rust::prune::{prune, Pruned};
use crate::rust::rustc::Rustc;
use anyhow::Result;
use cargo_metadata::Edition;
use std::process::Command;
use test_support::{Outcome, Sandbox, EDITIONS};

/// The crate in `files`, where a line `//- PATH` starts each file. It has the features `on` and `asked`.
pub fn flattened(kind: Kind, files: &str) -> Result<String> {
    let sandbox = Sandbox::empty();
    sandbox.package("any", "", files);
    let folder = sandbox.path("crates/any");
    let variables = [("CARGO_PKG_VERSION", "1.2.3"), ("CARGO_MANIFEST_DIR", folder.to_str().unwrap())];
    let origin = Origin {
        kind,
        cfgs: vec![r#"feature = "on""#.parse()?, r#"feature = "asked""#.parse()?],
        variables: variables.map(|(name, value)| (name.into(), value.into())).into(),
    };
    flatten(&origin, &folder.join(if kind == Kind::Solution { "src/main.rs" } else { "src/lib.rs" }))
}

/// A solution and `kit`, each already one text.
pub fn crates(kit: &str, solution: &str) -> [Crate; 2] {
    let [mut solution, mut kit] =
        [solution, kit].map(|text| Crate { text: text.into(), edition: Edition::E2021, ..Crate::default() });
    solution.dependencies.insert("kit".into(), 1);
    kit.name = "kit".into();
    kit.credit.name = "kit".into();
    [solution, kit]
}

pub fn pruned(crates: &[Crate], last: Option<Pruned>) -> Result<Pruned> {
    prune(&link(crates)?, crates, &Rustc::new(None)?, Edition::E2021, &[], last)
}

pub fn bundle(kit: &str, solution: &str) -> Result<String> {
    let solution = flattened(Kind::Solution, &format!("//- src/main.rs\n{solution}"))?;
    let crates = crates(&flattened(Kind::Local, kit)?, &solution);
    let pruned = pruned(&crates, None)?;
    assert_eq!(pruned.stopped_early, None);
    Ok(Source::new(&link(&crates)?.solution, &crates, pruned).text(Style::Readable))
}

/// Returns the bundle, which must build in every edition and print `expected`. Nothing named `unreached` may be in it.
#[track_caller]
pub fn check(kit: &str, solution: &str, expected: &str) -> String {
    let bundle = bundle(kit, solution).unwrap();
    let sandbox = Sandbox::empty();
    assert_eq!(sandbox.output_of(&bundle, "2021"), expected, "{bundle}");
    for edition in EDITIONS.into_iter().filter(|&edition| edition != "2021") {
        compile(&sandbox, &["--emit=metadata", "--edition", edition]);
    }
    assert!(!bundle.to_lowercase().contains("unreached"), "{bundle}");
    bundle
}

/// Runs bare rustc, which must not warn, on the sandbox's `submission.rs`.
#[track_caller]
pub fn compile(sandbox: &Sandbox, flags: &[&str]) {
    let mut rustc = Command::new("rustc");
    Outcome::of(rustc.current_dir(sandbox.path("")).args(["submission.rs", "-Dwarnings"]).args(flags)).passes();
}
