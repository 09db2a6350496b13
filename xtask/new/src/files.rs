//! The files of a new problem. Text from a page is escaped for each kind of file that it goes into.

use super::problem::Problem;
use board_run::console;
use board_run::files::{FileName, NamedFiles};
use board_run::workspace::Program;
use url::Url;

pub fn generator(name: &str) -> String {
    format!(include_str!("../templates/generator.rs.txt"), command = console::command(), name = name)
}

pub fn with_final_newline(text: &str) -> String {
    if text.is_empty() || text.ends_with('\n') {
        return text.into();
    }
    format!("{text}\n")
}

pub fn source(name: &str, problem: &Problem) -> String {
    let heading = format!("{name}{}", introduction(problem));
    format!(include_str!("../templates/main.rs.txt"), heading = heading, run = call_to_run(&problem.files))
}

/// What follows the name in the source's first comment.
fn introduction(problem: &Problem) -> String {
    let title = problem.title.as_deref().unwrap_or("what is asked, and why the method answers it.");
    let mut text = format!(": {}", markdown(title));
    if let Some(link) = &problem.link {
        text += &format!("\n//! <{link}>");
    }
    text
}

/// Whether its manifest or its source has this problem's title and link. A contest's problems may share a link.
pub fn was_made_for(program: Program, problem: &Problem) -> bool {
    let package = program.package;
    let is_in_manifest =
        package.description == problem.title && package.homepage.as_deref() == problem.link.as_ref().map(Url::as_str);
    let source = std::fs::read_to_string(&program.target.src_path).unwrap_or_default();
    is_in_manifest || source.replace('\r', "").contains(&introduction(problem))
}

/// The call, up to its closure.
fn call_to_run(files: &NamedFiles) -> String {
    if files.input.is_none() && files.output.is_none() {
        return "run(".into();
    }
    let input = files.input.as_ref().map_or("-", FileName::as_str);
    let output = files.output.as_ref().map_or("-", FileName::as_str);
    format!("run_with_files({input:?}, {output:?}, ")
}

pub fn readme(name: &str, problem: &Problem) -> String {
    let mut heading = name.to_owned();
    if let Some(title) = &problem.title {
        heading += &format!(": {}", markdown(title));
    }
    if let Some(link) = &problem.link {
        heading += &format!("\n\n<{link}>");
    }
    format!(include_str!("../templates/README.md.txt"), heading = heading, name = name)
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
