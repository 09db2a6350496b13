//! What a manifest declares for a program, in `package.metadata.limits` and `package.metadata.judge`.

use crate::text::visible;
use crate::workspace::Program;
use anyhow::{bail, ensure, Context, Error, Result};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::str::FromStr;

/// The keys of `package.metadata.TABLE`, and over them those of `package.metadata.TABLE.PROGRAM`.
pub fn read<T: DeserializeOwned>(program: Program, table: &str) -> Result<T> {
    refuse_near_misses::<T>(program, table)?;
    let merged = merge(&program.package.metadata[table], program).and_then(parse);
    merged.with_context(|| format!("in package.metadata.{table} of {}", program.package.manifest_path))
}

/// Other tools have tables there too, so a near miss must have both a name like `table` and only its keys.
fn refuse_near_misses<T: DeserializeOwned>(program: Program, table: &str) -> Result<()> {
    for (name, contents) in program.package.metadata.as_object().into_iter().flatten() {
        let is_near = name != table && strsim::damerau_levenshtein(&name.to_lowercase(), table) <= 2;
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
    let siblings = program.workspace.programs().filter(|other| other.package.id == program.package.id);
    let names = siblings.map(Program::name).collect_vec();
    let mut merged = Map::new();
    for (key, value) in table {
        if value.is_object() {
            // It may be left from a program that was deleted, or be a misspelling of this one.
            let is_harmless = names.contains(&key.as_str()) || table.contains_key(program.name());
            ensure!(is_harmless, "no program is named {key:?}: rename that table, or delete it");
        } else {
            merged.insert(key.clone(), value.clone());
        }
    }
    if let Some(Value::Object(its_own)) = table.get(program.name()) {
        merged.extend(its_own.clone());
    }
    Ok(merged)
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
