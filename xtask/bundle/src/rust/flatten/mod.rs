//! One crate as one text: its modules and included files inlined, and a library's docs and lints dropped.

mod advice;
mod builtins;
mod cfg;
mod modules;
mod sweep;

use crate::rust::syntax::layout::tidy;
use crate::rust::syntax::tokens::Comments;
use anyhow::{Context, Result};
use cargo_metadata::{Package, Target};
use std::path::Path;

/// The `cfg` flag that takes the wording out of board-core's errors. It is set if it is among a crate's features.
pub const WORDLESS: &str = "board_core_wordless";

/// A crate, as Cargo built it.
pub struct Origin<'a> {
    pub package: &'a Package,
    pub target: &'a Target,
    pub features: &'a [String],
    /// A solution stays as its author wrote it, as far as it can.
    pub is_solution: bool,
}

pub fn flatten(origin: &Origin) -> Result<String> {
    let root = origin.target.src_path.as_std_path();
    Ok(flatten_file(origin, root, folder_of(root))?.unwrap_or_default())
}

/// The contents of a module's file, whose own modules are in `folder`. `None` if a `cfg` switches it off.
fn flatten_file(origin: &Origin, path: &Path, folder: &Path) -> Result<Option<String>> {
    let run_steps = || {
        let text = read(origin, path)?;
        let Some(text) = sweep::settle_conditions(text, origin.features)? else { return Ok(None) };
        let text = if origin.is_solution { advice::soften(&text)? } else { advice::remove(&text) };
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
    if origin.is_solution {
        return Ok(text.into());
    }
    let is_our_own = origin.package.source.is_none();
    Ok(tidy(text, if is_our_own { Comments::Kept } else { Comments::Dropped }))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
