//! What a manifest declares for a program, in `package.metadata.limits` and `package.metadata.judge`.

use crate::console;
use crate::text::visible;
use crate::workspace::Program;
use anyhow::{bail, ensure, Context, Error, Result};
use serde::de::DeserializeOwned;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::str::FromStr;
use std::sync::Once;

/// Names that differ by this many letters may be one name misspelled.
const NEAR: usize = 2;

/// The keys of `package.metadata.TABLE`, and over them those of `package.metadata.TABLE.PROGRAM`.
pub fn read<T: DeserializeOwned>(program: Option<Program>, table: &str) -> Result<T> {
    let Some(program) = program else { return parse(Map::new()) };
    refuse_near_misses::<T>(program, table)?;
    let merged = merge(&program.package.metadata[table], program).and_then(parse);
    merged.with_context(|| format!("in package.metadata.{table} of {}", program.package.manifest_path))
}

/// Other tools have tables there too, so a near miss must have both a name like `table` and only its keys.
fn refuse_near_misses<T: DeserializeOwned>(program: Program, table: &str) -> Result<()> {
    for (name, contents) in program.package.metadata.as_object().into_iter().flatten() {
        let is_near = name != table && strsim::damerau_levenshtein(&name.to_lowercase(), table) <= NEAR;
        let has_our_keys = || merge(contents, program).is_ok_and(|keys| !keys.is_empty() && parse::<T>(keys).is_ok());
        if is_near && has_our_keys() {
            bail!("{} has package.metadata.{}: rename it to {table}", program.package.manifest_path, visible(name));
        }
    }
    Ok(())
}

fn merge(table: &Value, program: Program) -> Result<Map<String, Value>> {
    let table = match table {
        Value::Null => return Ok(Map::new()),
        Value::Object(table) => table,
        _ => bail!("expected a table"),
    };
    let mut merged = Map::new();
    for (key, value) in table {
        if !value.is_object() {
            merged.insert(key.clone(), value.clone());
        } else if !table.contains_key(program.name()) {
            check_for_a_misspelling(key, program)?;
        }
    }
    if let Some(Value::Object(its_own)) = table.get(program.name()) {
        merged.extend(its_own.clone());
    }
    Ok(merged)
}

/// A table that names no program may be left from one that was deleted, and then it must not stop the others.
fn check_for_a_misspelling(key: &str, program: Program) -> Result<()> {
    static WARNED: Once = Once::new();
    let plain = |name: &str| name.to_lowercase().replace(['-', '_'], "");
    let distance = strsim::damerau_levenshtein(&plain(key), &plain(program.name()));
    if distance > NEAR || program.package.targets.iter().any(|target| target.name == key) {
        return Ok(());
    }
    let complaint = format!("no program is named {key:?}: rename that table to {}, or delete it", program.name());
    ensure!(distance > 0, complaint);
    WARNED.call_once(|| _ = console::warn(format!("warning: {complaint}")));
    Ok(())
}

fn parse<T: DeserializeOwned>(table: Map<String, Value>) -> Result<T> {
    // One key at a time first, because serde's errors do not name the key.
    for (key, value) in &table {
        let alone = Map::from_iter([(key.clone(), value.clone())]);
        serde_json::from_value::<T>(alone.into()).with_context(|| format!("{key} = {value}"))?;
    }
    Ok(serde_json::from_value(table.into())?)
}

/// A number of seconds or megabytes, or a tolerance.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Amount(pub f64);

impl TryFrom<f64> for Amount {
    type Error = Error;

    fn try_from(number: f64) -> Result<Self> {
        ensure!(number > 0.0 && number <= 1e6, "expected a number above 0 and at most 1000000");
        Ok(Self(number))
    }
}

impl FromStr for Amount {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().unwrap_or(f64::NAN).try_into()
    }
}
