//! The finished file: the solution, then each library that is left, under its credit.

use super::crates::Crate;
use super::layout::{compact, tidy};
use super::link::{Linked, LIBRARY_MARK};
use cargo_metadata::Package;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Readable,
    Compact,
}

pub fn assemble(linked: &Linked, crates: &[Crate], style: Style) -> String {
    let lay_out = |text: &str| if style == Style::Compact { compact(text) } else { tidy(text) };
    let mut sections = linked.support.split(LIBRARY_MARK);
    let mut file = linked.solution.clone();
    if let Some(imports) = sections.next().filter(|imports| !imports.trim().is_empty()) {
        file += &format!("\n{}", lay_out(imports));
    }
    for section in sections {
        let is_this = |(module, _): &(&String, _)| section.starts_with(&format!("mod {module} "));
        if let Some((_, Crate { package, .. })) = linked.modules.iter().zip(crates).find(is_this) {
            // Pruning leaves unused fields and variants, as they can affect behaviour. Cargo hides others' warnings too.
            let allowed = if package.source.is_some() { "warnings" } else { "dead_code" };
            file += &format!("\n{}#[allow({allowed})]\n", credit(package));
        }
        file += &lay_out(section);
    }
    file
}

fn credit(package: &Package) -> String {
    let licence = package.license.as_ref().map(|licence| format!(" Licence: {licence}."));
    let title =
        format!("The parts of {} {} that are used.{}", package.name, package.version, licence.unwrap_or_default());
    let texts = ["LICENSE-MIT", "LICENSE", "LICENSE.md", "LICENSE.txt", "COPYRIGHT"]
        .map(|name| std::fs::read_to_string(package.manifest_path.with_file_name(name)).unwrap_or_default());
    let notices = texts
        .iter()
        .flat_map(|text| text.lines())
        .map(str::trim)
        .filter(|line| line.starts_with("Copyright") && !line.contains('['));
    let lines = [title.as_str()].into_iter().chain(notices.unique()).chain(package.repository.as_deref());
    lines.flat_map(str::lines).map(|line| format!("// {line}\n")).collect()
}
