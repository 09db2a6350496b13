//! The ways in which judges name an input and its answer.

const INPUT_FOLDERS: &[&str] = &["in", "input", "inputs", "test_in"];
const ANSWER_FOLDERS: &[&str] = &["out", "output", "outputs", "test_out", "ans", "answer", "answers"];

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Role {
    Input,
    Answer,
}

/// An input is only ever paired with an answer of its own layout.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Layout {
    /// `1.in`, `1.inp` or `1.dat` with `1.out`, `1.ans` or `1.sol`.
    Extension,
    /// `x.in1` with `x.ou1`, and `k.in.1` with `k.out.1`.
    Numbered,
    /// `input1.txt` with `output1.txt`, `x_input0.txt` with `x_output0.txt`, and `I.1` with `O.1`.
    Word,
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

/// Capitals do not matter, as in `KNIGHT1.IN`, and neither does a final `.txt`.
pub fn recognise(file_name: &str) -> Option<Half> {
    let name = without_txt(file_name);
    by_extension(name).or_else(|| numbered(name)).or_else(|| by_word(name)).or_else(|| polygon(file_name))
}

/// What a folder of this name holds, if it has a twin of the other role beside it.
pub fn role_of_folder(name: &str) -> Option<Role> {
    role_of(name, INPUT_FOLDERS, ANSWER_FOLDERS)
}

/// A file in one of twin folders, where any name will do. `in/1.ans` is still an answer.
pub fn in_twin_folder(file_name: &str, folder_role: Role) -> Half {
    let name = without_txt(file_name);
    let is_an_answer = by_extension(name).is_some_and(|half| half.role == Role::Answer);
    let role = if is_an_answer { Role::Answer } else { folder_role };
    let key = recognise(file_name).map_or_else(|| name.to_owned(), |half| half.key);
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
    let role = role_of(extension, &["in", "inp", "input", "dat"], &["out", "output", "ans", "sol"])?;
    Some(Half { role, layout: Layout::Extension, key: stem.into() })
}

fn numbered(name: &str) -> Option<Half> {
    let (stem, extension) = name.rsplit_once('.')?;
    let (letters, number) = extension.split_at(extension.find(|symbol: char| symbol.is_ascii_digit())?);
    let (stem, word) = if letters.is_empty() { stem.rsplit_once('.')? } else { (stem, letters) };
    let role = role_of(word, &["in"], &["ou", "out", "ans"])?;
    Some(Half { role, layout: Layout::Numbered, key: format!("{stem}.{number}") })
}

fn by_word(name: &str) -> Option<Half> {
    // `input.cpp` is no case.
    if name.rsplit_once('.').is_some_and(|(_, extension)| !is_number(extension)) {
        return None;
    }
    let mut words = name.split(|symbol: char| !symbol.is_ascii_alphabetic());
    let long_word = words.clone().find_map(|word| Some((word, role_of(word, &["input"], &["output", "answer"])?)));
    // A short word counts only at the start, or `built-in.txt` would be an input.
    let first = words.next()?;
    let (word, role) = long_word.or_else(|| Some((first, role_of(first, &["i", "in"], &["o", "out", "ans"])?)))?;
    Some(Half { role, layout: Layout::Word, key: name.replacen(word, "", 1) })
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
