//! The files of a new problem. Text from a page is escaped for each kind of file that it goes into.

use super::problem::Problem;
use anyhow::Result;
use board_run::files::{FileName, NamedFiles};
use board_run::workspace::GENERATOR_SUFFIX;
use toml_edit::{value, DocumentMut, Item, Table};

pub struct File {
    /// Within the package, or within the case folder.
    pub path: String,
    pub text: String,
}

pub fn package(name: &str, problem: &Problem) -> Result<Vec<File>> {
    let generator = include_str!("../../templates/generator.rs.txt").replace("{name}", name);
    Ok(vec![
        File { path: "src/main.rs".into(), text: source(name, problem) },
        File { path: format!("examples/{name}{GENERATOR_SUFFIX}.rs"), text: generator },
        File { path: "README.md".into(), text: readme(name, problem) },
        File { path: "Cargo.toml".into(), text: manifest(name, problem)? },
    ])
}

pub fn cases(problem: &Problem) -> Vec<File> {
    let mut files = Vec::new();
    for (number, sample) in (1..).zip(&problem.samples) {
        let stem = if problem.samples.len() == 1 { "sample".into() } else { format!("sample-{number}") };
        files.push(File { path: format!("{stem}.in"), text: with_final_newline(&sample.input) });
        files.push(File { path: format!("{stem}.out"), text: with_final_newline(&sample.output) });
    }
    files
}

fn with_final_newline(text: &str) -> String {
    if text.is_empty() || text.ends_with('\n') {
        return text.into();
    }
    format!("{text}\n")
}

fn manifest(name: &str, problem: &Problem) -> Result<String> {
    let mut manifest: DocumentMut = include_str!("../../templates/Cargo.toml.txt").replace("{name}", name).parse()?;
    let package = &mut manifest["package"];
    if let Some(title) = &problem.title {
        package["description"] = value(title);
    }
    if let Some(link) = &problem.link {
        package["homepage"] = value(link);
    }
    let limits = &mut package["metadata"]["limits"];
    limits["seconds"] = number(problem.seconds());
    limits["megabytes"] = number(problem.megabytes());

    let mut judge = Table::new();
    if let Some(file) = &problem.files.input {
        judge["input-file"] = value(file.as_str());
    }
    if let Some(file) = &problem.files.output {
        judge["output-file"] = value(file.as_str());
    }
    if !judge.is_empty() {
        package["metadata"]["judge"] = judge.into();
    }
    Ok(manifest.to_string())
}

/// A whole number is written without `.0`.
fn number(amount: f64) -> Item {
    if amount.fract() == 0.0 {
        return value(amount as i64);
    }
    value(amount)
}

fn source(name: &str, problem: &Problem) -> String {
    let title = problem.title.as_deref().unwrap_or("what is asked, and why the method answers it.");
    let mut heading = format!("{name}: {}", markdown(title));
    if let Some(link) = &problem.link {
        heading += &format!("\n//! <{link}>");
    }
    fill(include_str!("../../templates/main.rs.txt"), &[("heading", &heading), ("run", &call_to_run(&problem.files))])
}

fn call_to_run(files: &NamedFiles) -> String {
    if files.names().is_empty() {
        return "board_core::run(solve)".into();
    }
    let input = files.input.as_ref().map_or("-", FileName::as_str);
    let output = files.output.as_ref().map_or("-", FileName::as_str);
    format!("board_core::run_with_files({input:?}, {output:?}, solve)")
}

fn readme(name: &str, problem: &Problem) -> String {
    let mut heading = name.to_owned();
    if let Some(title) = &problem.title {
        heading += &format!(": {}", markdown(title));
    }
    if let Some(link) = &problem.link {
        heading += &format!("\n\n<{link}>");
    }
    fill(include_str!("../../templates/README.md.txt"), &[("heading", &heading), ("name", name)])
}

/// `text` as Markdown that shows just that text, when it is not at the start of a line.
fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        if r"\`*_[]<>&~#$".contains(symbol) {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    escaped
}

/// Replaces each `{key}` in one pass, so that a value which looks like a key stays as it is.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut filled = String::new();
    for part in template.split_inclusive('}') {
        let replaced = values.iter().find_map(|(key, value)| {
            let before = part.strip_suffix(&format!("{{{key}}}"))?;
            Some(format!("{before}{value}"))
        });
        filled += replaced.as_deref().unwrap_or(part);
    }
    filled
}
