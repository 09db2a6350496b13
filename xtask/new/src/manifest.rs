//! What a manifest says of a new problem.

use super::problem::Problem;
use anyhow::{Context, Result};
use toml_edit::{value, DocumentMut, Item, Table, TableLike};

/// The manifest of the problem's own crate.
pub fn of_crate(name: &str, problem: &Problem) -> Result<String> {
    let mut manifest: DocumentMut = include_str!("../templates/Cargo.toml.txt").replace("{name}", name).parse()?;
    if let Some(title) = &problem.title {
        manifest["package"]["description"] = value(title);
    }
    if let Some(link) = &problem.link {
        manifest["package"]["homepage"] = value(link.as_str());
    }
    for (key, table) in rules(problem) {
        table_at(&mut manifest, &["package", "metadata"])?.insert(key, table.into());
    }
    Ok(manifest.to_string())
}

/// A user's `manifest`, with the problem's rules in tables named for it.
pub fn with_rules(manifest: &str, name: &str, problem: &Problem) -> Result<String> {
    edited(manifest, |manifest| {
        for (key, table) in rules(problem) {
            table_at(manifest, &["package", "metadata", key])?.insert(name, table.into());
        }
        Ok(())
    })
}

/// A user's `manifest`, with the binary listed.
pub fn with_binary(manifest: &str, name: &str) -> Result<String> {
    edited(manifest, |manifest| {
        let binaries = manifest.entry("bin").or_insert(Item::ArrayOfTables(Default::default()));
        binaries
            .as_array_of_tables_mut()
            .context("bin is not a list of [[bin]]")?
            .push(Table::from_iter([("name", name)]));
        Ok(())
    })
}

fn edited(text: &str, edit: impl FnOnce(&mut DocumentMut) -> Result<()>) -> Result<String> {
    let mut manifest: DocumentMut = text.replace("\r\n", "\n").parse()?;
    edit(&mut manifest)?;
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(manifest.to_string().replace('\n', line_end))
}

/// The tables of `package.metadata` that have something to say, with their keys.
fn rules(problem: &Problem) -> impl Iterator<Item = (&'static str, Table)> {
    let limits = Table::from_iter([("seconds", number(problem.seconds())), ("megabytes", number(problem.megabytes()))]);
    let mut judge = Table::new();
    for (key, file) in [("input-file", &problem.files.input), ("output-file", &problem.files.output)] {
        judge.extend(file.as_ref().map(|file| (key, file.as_str())));
    }
    [("limits", limits), ("judge", judge)].into_iter().filter(|(_, table)| !table.is_empty())
}

/// A whole number is written without `.0`.
fn number(amount: f64) -> Item {
    if amount.fract() == 0.0 {
        return value(amount as i64);
    }
    value(amount)
}

/// Those on the way that are missing are added, with no heading of their own.
fn table_at<'a>(manifest: &'a mut DocumentMut, keys: &[&str]) -> Result<&'a mut dyn TableLike> {
    let mut table: &mut dyn TableLike = manifest.as_table_mut();
    for &key in keys {
        if !table.contains_key(key) {
            let mut missing = Table::new();
            missing.set_implicit(true);
            table.insert(key, missing.into());
        }
        table =
            table.get_mut(key).and_then(Item::as_table_like_mut).with_context(|| format!("{key} is not a table"))?;
    }
    Ok(table)
}
