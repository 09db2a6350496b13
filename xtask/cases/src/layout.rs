//! The ways in which judges name an input and its answer.

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Role {
    Input,
    Answer,
}

/// An input is only ever paired with an answer of its own layout.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Layout {
    /// `1.in` with `1.out`, `1.ans` or `1.sol`.
    Extension,
    /// `x.in1` with `x.ou1`, and `k.in.1` with `k.out.1`.
    Numbered,
    /// `input1.txt` with `output1.txt`, and `I.1` with `O.1`.
    Prefix,
    /// `01` with `01.a`.
    Polygon,
    /// `in/x` with `out/x`.
    Folders,
}

/// What a file's name says about it.
pub struct Half {
    pub role: Role,
    pub layout: Layout,
    /// What the two halves of a case have in common.
    pub key: String,
}

/// Each name of a folder of inputs, with the name of the folder of their answers.
pub const TWIN_FOLDERS: [(&str, &str); 2] = [("in", "out"), ("input", "output")];

/// Capitals do not matter, as in `KNIGHT1.IN`, and neither does a final `.txt`.
pub fn recognise(file_name: &str) -> Option<Half> {
    let name = without_txt(file_name);
    by_extension(name).or_else(|| numbered(name)).or_else(|| by_prefix(name)).or_else(|| polygon(file_name))
}

/// A file in one of [`TWIN_FOLDERS`], where any name will do.
pub fn in_twin_folder(file_name: &str, role: Role) -> Half {
    let key = recognise(file_name).map_or_else(|| without_txt(file_name).to_owned(), |half| half.key);
    Half { role, layout: Layout::Folders, key }
}

pub fn without_txt(file_name: &str) -> &str {
    match file_name.rsplit_once('.') {
        Some((name, extension)) if extension.eq_ignore_ascii_case("txt") => name,
        _ => file_name,
    }
}

fn by_extension(name: &str) -> Option<Half> {
    let (stem, extension) = name.rsplit_once('.')?;
    let role = role_of(extension, &["in"], &["out", "ans", "sol"])?;
    Some(Half { role, layout: Layout::Extension, key: stem.into() })
}

fn numbered(name: &str) -> Option<Half> {
    let (stem, extension) = name.rsplit_once('.')?;
    let (letters, number) = extension.split_at(extension.find(|symbol: char| symbol.is_ascii_digit())?);
    let (stem, word) = if letters.is_empty() { stem.rsplit_once('.')? } else { (stem, letters) };
    let role = role_of(word, &["in"], &["ou", "out", "ans"])?;
    Some(Half { role, layout: Layout::Numbered, key: format!("{stem}.{number}") })
}

fn by_prefix(name: &str) -> Option<Half> {
    let letters = name.find(|symbol: char| !symbol.is_ascii_alphabetic()).unwrap_or(name.len());
    let (word, rest) = name.split_at(letters);
    let role = role_of(word, &["i", "in", "input"], &["o", "out", "output", "ans", "answer"])?;
    // `input.cpp` is no case.
    if rest.rsplit_once('.').is_some_and(|(_, extension)| !is_number(extension)) {
        return None;
    }
    Some(Half { role, layout: Layout::Prefix, key: rest.into() })
}

fn polygon(name: &str) -> Option<Half> {
    let (number, role) = match name.strip_suffix(".a") {
        Some(number) => (number, Role::Answer),
        None => (name, Role::Input),
    };
    is_number(number).then(|| Half { role, layout: Layout::Polygon, key: number.into() })
}

fn role_of(word: &str, inputs: &[&str], answers: &[&str]) -> Option<Role> {
    let word = word.to_ascii_lowercase();
    if inputs.contains(&word.as_str()) {
        return Some(Role::Input);
    }
    answers.contains(&word.as_str()).then_some(Role::Answer)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
