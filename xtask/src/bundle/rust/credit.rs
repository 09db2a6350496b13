//! Who wrote a library, and on what terms.

use cargo_metadata::Package;
use itertools::Itertools;

const LICENCE_FILES: [&str; 5] = ["LICENSE-MIT", "LICENSE", "LICENSE.md", "LICENSE.txt", "COPYRIGHT"];

pub struct Credit {
    name: String,
    version: String,
    licence: Option<String>,
    copyrights: Vec<String>,
    repository: Option<String>,
}

impl Credit {
    pub fn of(package: &Package) -> Self {
        let files = LICENCE_FILES.map(|name| package.manifest_path.with_file_name(name));
        let terms = files.iter().filter_map(|file| std::fs::read_to_string(file).ok()).join("\n");
        Self {
            name: package.name.to_string(),
            version: package.version.to_string(),
            licence: package.license.clone(),
            copyrights: terms.lines().map(str::trim).filter(|line| is_copyright(line)).unique().map_into().collect(),
            repository: package.repository.clone(),
        }
    }

    /// The credit as lines of plain text, for a comment.
    pub fn lines(&self) -> Vec<String> {
        let mut title = format!("The parts of {} {} that are used.", self.name, self.version);
        if let Some(licence) = &self.licence {
            title += &format!(" Licence: {licence}.");
        }
        let paragraphs = [&title].into_iter().chain(&self.copyrights).chain(&self.repository);
        paragraphs.flat_map(|text| text.lines()).map_into().collect()
    }
}

/// The Apache licence has a blank form, with its gaps in brackets.
fn is_copyright(line: &str) -> bool {
    line.starts_with("Copyright") && !line.contains('[')
}
