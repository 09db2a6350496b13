//! One crate as one text: its modules and included files inlined, and a library's docs and lints dropped.

mod advice;
mod builtins;
mod cfg;
mod modules;
mod sweep;

use crate::rust::syntax::layout::tidy;
use crate::rust::syntax::tokens::Comments;
use anyhow::{Context, Result};
use cargo_metadata::cargo_platform::Cfg;
use std::collections::BTreeMap;
use std::path::Path;

/// The `cfg` flag that takes the wording out of board-core's errors. It is set if it is among a crate's `cfgs`.
pub const WORDLESS: &str = "board_core_wordless";

/// How Cargo built a crate.
#[derive(Default)]
pub struct Origin {
    pub kind: Kind,
    /// Its features, and what its build script has set.
    pub cfgs: Vec<Cfg>,
    /// What `env!` gives it.
    pub variables: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// It stays as its author wrote it, as far as it can.
    Solution,
    /// A library that keeps its `//` comments.
    #[default]
    Local,
    Published,
}

/// The crate whose first file is `root`.
pub fn flatten(origin: &Origin, root: &Path) -> Result<String> {
    Ok(flatten_file(origin, root, folder_of(root))?.unwrap_or_default())
}

/// The contents of a module's file, whose own modules are in `folder`. `None` if a `cfg` switches it off.
fn flatten_file(origin: &Origin, path: &Path, folder: &Path) -> Result<Option<String>> {
    let run_steps = || {
        let text = read(origin, path)?;
        let Some(text) = sweep::settle_conditions(text, &origin.cfgs)? else { return Ok(None) };
        let text = if origin.kind == Kind::Solution { advice::soften(&text)? } else { advice::remove(&text) };
        let text = builtins::expand(origin, &text, path)?;
        modules::inline(origin, &text, path, folder).map(Some)
    };
    run_steps().with_context(|| format!("in {}", path.display()))
}

/// The text as rustc sees it, with a library's tidied.
fn read(origin: &Origin, path: &Path) -> Result<String> {
    let bytes = std::fs::read(path)?;
    let saved = encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.replace("\r\n", "\n");
    let mut text = saved.as_str();
    if text.starts_with("#!/") {
        text = text.trim_start_matches(|symbol| symbol != '\n');
    }
    Ok(match origin.kind {
        Kind::Solution => text.into(),
        Kind::Local => tidy(text, Comments::Kept),
        Kind::Published => tidy(text, Comments::Dropped),
    })
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
