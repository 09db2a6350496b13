//! A solution over a small library, bundled in a workspace of its own.

use test_support::{Outcome, Sandbox, EDITIONS};

/// Runs `bundle` on a solution `name` over a library `kit`.
pub fn bundle(name: &str, kit: &str, solution: &str) -> Outcome {
    let sandbox = Sandbox::workspace();
    // The libraries of all tests share a target folder, so their packages need different names.
    let package = format!("{name}-kit");
    sandbox.package(&package, "[lib]\nname = 'kit'\n[features]\ndefault = ['on']\non = []\nasked = []\noff = []", kit);
    let dependency = format!("[dependencies]\n{package} = {{ path = '../{package}', features = ['asked'] }}");
    sandbox.package(name, &dependency, &format!("//- src/main.rs\n{solution}"));
    sandbox.run(&["bundle", name, "-o", "-"])
}

/// Returns the bundle, which must print `expected` in every edition. Nothing named `unreached` may be in it.
#[track_caller]
pub fn check(name: &str, kit: &str, solution: &str, expected: &str) -> String {
    let Outcome { stdout: bundle, stderr: report, .. } = bundle(name, kit, solution).passes();
    assert!(!report.contains("stopped early"), "{report}");
    let sandbox = Sandbox::empty();
    for edition in EDITIONS {
        assert_eq!(sandbox.output_of(&bundle, edition), expected, "in {edition}:\n{bundle}");
    }
    assert!(!bundle.to_lowercase().contains("unreached"), "{bundle}");
    bundle
}
