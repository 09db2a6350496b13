//! `new` in a project that is not this workspace.

use test_support::{transcript, Sandbox};

const MANIFEST: &str = "# Mine.
[package]
name   = 'mine' # aligned
edition = '2021'

[dependencies]
";

#[test]
fn a_problem_is_a_file_and_the_manifest_only_gains_its_limits() {
    for line_end in ["\n", "\r\n"] {
        let sandbox = Sandbox::with(&[("Cargo.toml", &MANIFEST.replace('\n', line_end)), ("src/bin/old.rs", "")]);
        sandbox.run(&["new", "maze"]).passes();
        sandbox.run(&["new", "old"]).fails();
        let limits = "\n[package.metadata.limits.maze]\nseconds = 1\nmegabytes = 256\n\n[dependencies]";
        assert_eq!(sandbox.read("Cargo.toml"), MANIFEST.replace("\n[dependencies]", limits).replace('\n', line_end));
        assert_eq!(sandbox.entries("src/bin"), ["maze.rs", "old.rs"]);
        assert_eq!(sandbox.entries("tests"), ["maze"]);
    }
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_package_that_lists_its_binaries_gets_one_more() {
    let manifest = "[package]\nname = 'mine'\nedition = '2021'\nautobins = false\nmetadata = { other = 1 }\n";
    let sandbox = Sandbox::with(&[("Cargo.toml", manifest), ("src/lib.rs", "")]);
    sandbox.run(&["new", "maze"]).passes();
    let manifest: toml_edit::DocumentMut = sandbox.read("Cargo.toml").parse().unwrap();
    assert_eq!(manifest["bin"][0]["name"].as_str(), Some("maze"));
    assert_eq!(manifest["package"]["metadata"]["other"].as_integer(), Some(1));
    assert_eq!(manifest["package"]["metadata"]["limits"]["maze"]["seconds"].as_integer(), Some(1));
}

#[test]
fn a_failure_leaves_the_project_as_it_was() {
    let manifest = "[package]\nname = 'mine'\nedition = '2021'\nmetadata.limits = 7\n";
    let sandbox = Sandbox::with(&[("Cargo.toml", manifest), ("src/lib.rs", "")]);
    sandbox.run(&["new", "maze"]).fails().says("limits is not a table");
    assert_eq!([sandbox.entries(""), sandbox.entries("src")], [&["Cargo.toml", "src"][..], &["lib.rs"]]);
    assert_eq!(sandbox.read("Cargo.toml"), manifest);
}

#[test]
#[cfg(unix)]
fn a_manifest_keeps_its_mode_and_a_link_stays_a_link() {
    use std::os::unix::fs::{symlink, PermissionsExt};
    let sandbox = Sandbox::with(&[("shared.toml", MANIFEST), ("src/lib.rs", "")]);
    symlink("shared.toml", sandbox.path("Cargo.toml")).unwrap();
    for (name, mode) in [("private", 0o600), ("for-a-group", 0o664)] {
        std::fs::set_permissions(sandbox.path("shared.toml"), PermissionsExt::from_mode(mode)).unwrap();
        sandbox.run(&["new", name]).passes();
        assert!(sandbox.read("shared.toml").contains(name));
        assert_eq!(sandbox.path("shared.toml").metadata().unwrap().permissions().mode() & 0o777, mode);
        assert!(sandbox.path("Cargo.toml").is_symlink());
    }
}
