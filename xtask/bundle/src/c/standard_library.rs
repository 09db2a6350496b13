//! The standard library for wasm64, with the facade. Rust ships none, so it is built from source, once for a compiler.

use crate::rust::rustc::Rustc;
use anyhow::{ensure, Context, Result};
use board_run::{console, interrupt};
use cargo_metadata::Message;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Its `usize` has 64 bits, as the Cargo build's has.
pub const TARGET: &str = "wasm64-unknown-unknown";

/// The facade's package.
const FILES: [(&str, &str); 10] = [
    ("Cargo.toml", include_str!("facade/manifest.toml")),
    ("env.rs", include_str!("facade/env.rs")),
    ("fs.rs", include_str!("facade/fs.rs")),
    ("host.rs", include_str!("facade/host.rs")),
    ("io.rs", include_str!("facade/io.rs")),
    ("lib.rs", include_str!("facade/lib.rs")),
    ("locals.rs", include_str!("facade/locals.rs")),
    ("process.rs", include_str!("facade/process.rs")),
    ("thread.rs", include_str!("facade/thread.rs")),
    ("time.rs", include_str!("facade/time.rs")),
];

/// The folder of the built libraries, in the user's cache.
pub fn folder(rustc: &Rustc) -> Result<PathBuf> {
    let told = interrupt::output(Command::new(&rustc.path).arg("--print=sysroot"), Stdio::inherit())?;
    let sysroot = PathBuf::from(String::from_utf8(told.stdout)?.trim_end());
    ensure!(
        sysroot.join("lib/rustlib/src/rust/library").is_dir(),
        "C is made from the source of Rust's standard library, which rustc {} lacks. Add it with\n\n    \
         rustup component add rust-src\n\nor name a compiler that has it with --rustc",
        rustc.version
    );

    let mut hasher = DefaultHasher::new();
    (&sysroot, &rustc.version, FILES).hash(&mut hasher);
    let cache = dirs::cache_dir().context("there is no folder for caches")?.join("cargo-board");
    let folder = cache.join(format!("wasm64-{}-{:x}", rustc.version, hasher.finish()));
    if folder.is_dir() {
        return Ok(folder);
    }
    console::warn(format!("building Rust's standard library for C, once, in {}", cache.display()))?;
    fs::create_dir_all(&cache).with_context(|| format!("cannot make {}", cache.display()))?;
    let built = build(&sysroot, tempfile::tempdir_in(&cache)?.path(), &folder);
    // Another command may have finished first.
    if !folder.is_dir() {
        built?;
    }
    Ok(folder)
}

/// The `destination` appears whole or not at all.
fn build(sysroot: &Path, package: &Path, destination: &Path) -> Result<()> {
    for (name, text) in FILES {
        fs::write(package.join(name), text)?;
    }
    let tool = |name| sysroot.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    let mut cargo = Command::new(tool("cargo"));
    cargo.args(["build", "--quiet", "--release", "--target", TARGET, "--target-dir=target"]).current_dir(package);
    cargo.args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=", "--message-format=json-render-diagnostics"]);
    cargo.env("RUSTC", tool("rustc")).env("RUSTC_BOOTSTRAP", "1");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "-Cembed-bitcode=yes");
    let ended = interrupt::output(&mut cargo, Stdio::piped())?;
    let told = String::from_utf8_lossy(&ended.stderr);
    ensure!(ended.status.success(), "cannot build the standard library for {TARGET}\n\n{}", told.trim_end());

    let libraries = package.join("libraries");
    fs::create_dir(&libraries)?;
    for message in Message::parse_stream(ended.stdout.as_slice()) {
        let Message::CompilerArtifact(artifact) = message? else { continue };
        for file in artifact.filenames.iter().filter(|file| file.extension() == Some("rlib")) {
            fs::copy(file, libraries.join(file.file_name().unwrap_or_default()))?;
        }
    }
    Ok(fs::rename(libraries, destination)?)
}
