//! What a macro call in item position could define. It is not expanded: its arguments and all its rules are read.

use crate::rust::syntax::macro_modules::module_in_a_file;
use crate::rust::syntax::tokens::{Kind, Token, Tokens};
use crate::rust::syntax::{name, Span};
use itertools::Itertools;
use std::collections::{BTreeSet, HashMap};

const DEFINERS: [&str; 10] =
    ["fn", "mod", "struct", "enum", "union", "trait", "type", "const", "static", "macro_rules"];

/// The rules of the macros that each name may call.
pub type Macros<'a> = HashMap<String, Vec<&'a [Token<'a>]>>;

#[derive(Default)]
pub struct Reading<'a> {
    /// The words of its arguments and of the rules that it may reach.
    pub words: BTreeSet<&'a str>,
    /// Where those arguments and rules are.
    pub places: Vec<Span>,
    /// The words that a rule's variable may hold: its arguments, and what a rule hands to another macro.
    pub given: BTreeSet<&'a str>,
    pub impls: Vec<Header<'a>>,
    pub definitions: Vec<Definition<'a>>,
    /// It may bring names into scope with `use`.
    pub has_imports: bool,
    /// It may do what cannot be read here.
    pub is_opaque: bool,
}

pub struct Definition<'a> {
    pub keyword: &'a str,
    /// Its name is one of these.
    pub names: Vec<&'a str>,
}

/// The start of an impl.
pub struct Header<'a> {
    pub parameters: Vec<&'a str>,
    /// The trait and the type, without bounds.
    pub subject: &'a [Token<'a>],
}

impl<'a> Header<'a> {
    /// `tokens` follow the keyword `impl`.
    pub fn of(tokens: &'a [Token<'a>]) -> Self {
        let (parameters, after) = tokens.split_at(parameters_length(tokens));
        let subject = after.split(|token| token.text == "where").next().unwrap_or_default();
        let declared =
            (0..parameters.len()).filter(|&place| matches!(parameters.before(place, 1), "<" | "," | "const"));
        Self { parameters: declared.map(|place| parameters.text(place)).collect(), subject }
    }

    /// The trait and the types, as an error would name them.
    pub fn names(&self) -> Vec<String> {
        let is_name = |&index: &usize| {
            let word = self.subject.text(index);
            let is_variable = self.parameters.contains(&word) || self.subject.before(index, 1) == "$";
            !is_variable && !matches!(word, "for" | "mut") && self.subject.text(index + 1) != "::"
        };
        let words = self.subject.iter().positions(Token::is_word);
        words.filter(is_name).map(|index| self.subject.text(index).into()).collect()
    }
}

impl<'a> Reading<'a> {
    /// `tokens` are those of the whole text.
    pub fn of(call: &syn::Macro, tokens: &'a [Token<'a>], macros: &Macros<'a>) -> Self {
        let arguments = tokens.within(&call.delimiter.span().join().byte_range());
        let called = call.path.segments.last().map(|last| name(&last.ident)).unwrap_or_default();
        let is_known = macros.contains_key(&called) || called == "thread_local";
        let mut reading = Self { is_opaque: !is_known, ..Self::default() };

        let mut bodies = vec![arguments];
        bodies.extend(macros.get(&called).into_iter().flatten());
        reading.given.extend(arguments.words());
        let mut read = 0;
        while let Some(&body) = bodies.get(read) {
            for word in body.words() {
                if reading.words.insert(word) && word != called {
                    bodies.extend(macros.get(word).into_iter().flatten());
                }
            }
            reading.given.extend(handed_on(body, macros));
            read += 1;
        }
        for body in bodies {
            reading.places.push(body.extent());
            reading.scan(body);
        }
        reading
    }

    fn scan(&mut self, body: &'a [Token<'a>]) {
        let mut index = 0;
        while let Some(token) = body.get(index) {
            let rest = &body[index + 1..];
            match token.text {
                // A rule's variable can be called `$trait`.
                _ if body.before(index, 1) == "$" => {}
                "impl" => {
                    if let Some((header, length)) = impl_item(body, index) {
                        self.impls.push(header);
                        index += length;
                        continue;
                    }
                }
                "use" => self.has_imports |= [0, 1, 2].map(|ahead| rest.text(ahead)) != ["super", "::", "*"],
                "mod" if module_in_a_file(body, index).is_some() => self.is_opaque = true,
                "#" => self.is_opaque |= has_linker_attribute(rest.inside(0)),
                keyword if DEFINERS.contains(&keyword) => self.define(keyword, rest),
                _ => {}
            }
            index += 1;
        }
    }

    fn define(&mut self, keyword: &'a str, rest: &'a [Token<'a>]) {
        let Some(next) = rest.iter().find(|next| !matches!(next.text, "mut" | "!")) else { return };
        match next.text {
            "_" => self.is_opaque = true,
            "$" => self.definitions.push(Definition { keyword, names: self.given.iter().copied().collect() }),
            name => self.definitions.push(Definition { keyword, names: vec![name] }),
        }
    }

    /// The names that it may define with one of these keywords.
    pub fn names_defined_by(&self, keywords: &[&str]) -> Vec<&'a str> {
        let definitions = self.definitions.iter().filter(|definition| keywords.contains(&definition.keyword));
        definitions.flat_map(|definition| definition.names.iter().copied()).collect()
    }
}

/// The fixed words among the arguments that `body` gives to the libraries' macros.
fn handed_on<'a>(body: &'a [Token<'a>], macros: &Macros) -> Vec<&'a str> {
    let mut words = Vec::new();
    for index in 0..body.len() {
        let may_be_ours = || macros.contains_key(body.text(index)) || body.before(index, 1) == "$";
        if body.text(index + 1) != "!" || !may_be_ours() {
            continue;
        }
        let arguments = body.inside(index + 2);
        let is_fixed = |&place: &usize| arguments[place].is_word() && arguments.before(place, 1) != "$";
        words.extend((0..arguments.len()).filter(is_fixed).map(|place| arguments[place].text));
    }
    words
}

/// The header of the impl whose keyword is at `index`, and the impl's length. `None` for a type such as `impl Trait`.
pub fn impl_item<'a>(tokens: &'a [Token<'a>], index: usize) -> Option<(Header<'a>, usize)> {
    let rest = &tokens[index + 1..];
    let mut end = 0;
    while rest.get(end).is_some_and(|token| token.text != "{" && token.text != ";" && token.kind != Kind::Close) {
        end = rest.skip(end);
    }
    let header = Header::of(&rest[..end]);
    let is_where_a_type_goes = matches!(tokens.before(index, 1), ":" | "->" | "&" | "<" | "," | "mut");
    if is_where_a_type_goes && !header.subject.has("for") {
        return None;
    }
    let length = if rest.text(end) == "{" { rest.skip(end) } else { end };
    Some((header, 1 + length))
}

/// How many tokens the `<…>` at the start of `header` has.
fn parameters_length(header: &[Token]) -> usize {
    if header.text(0) != "<" {
        return 0;
    }
    let mut depth = 0;
    for (index, token) in header.iter().enumerate() {
        match token.text {
            "<" => depth += 1,
            ">" if depth == 1 => return index + 1,
            ">" => depth -= 1,
            _ => {}
        }
    }
    header.len()
}

/// Whether an attribute makes its item take effect through the linker, with no mention of its name.
pub fn has_linker_attribute(attribute: &[Token]) -> bool {
    attribute.words().any(|word| matches!(word, "global_allocator" | "no_mangle" | "export_name" | "used"))
}
