//! Settles `cfg`, `cfg_attr` and `cfg!` as Cargo did. What depends on the machine is left to the judge's compiler.

use crate::bundle::rust::syntax::edits::Edits;
use crate::bundle::rust::syntax::tokens::{lex, Token, Tokens};
use crate::bundle::rust::syntax::{parse, span};
use anyhow::Result;
use itertools::Itertools;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

const ALWAYS: &str = "all()";
const NEVER: &str = "any()";

/// The conditions that are false in every submission.
const TOOLS: [&str; 6] = ["test", "doc", "doctest", "docsrs", "clippy", "miri"];

/// `None` if the file as a whole is switched off.
pub fn resolve(text: &str, features: &[String]) -> Result<Option<String>> {
    let mut text = text.to_owned();
    // A `cfg_attr` can yield another, or a `cfg`.
    loop {
        let decided = decide(&text, features);
        if ![ALWAYS, NEVER, "#[test]"].iter().any(|mark| decided.contains(mark)) {
            return Ok(Some(decided));
        }
        let (file, tokens) = (parse(&decided)?, lex(&decided));
        let mut sweep = Sweep { text: &decided, tokens: &tokens, edits: Edits::default() };
        if file.attrs.iter().any(|attribute| sweep.condition(attribute) == Some(NEVER)) {
            return Ok(None);
        }
        sweep.visit_file(&file);
        if sweep.edits.is_empty() {
            return Ok(Some(decided));
        }
        text = sweep.edits.apply(&decided);
    }
}

/// Simplifies every condition in place. This is safe inside macros too, where nothing can be removed.
pub fn decide(text: &str, features: &[String]) -> String {
    let (tokens, mut edits) = (lex(text), Edits::default());
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| matches!(token.text, "cfg" | "cfg_attr")) {
        let is_attribute = tokens.before(index, 1) == "[" && matches!(tokens.before(index, 2), "#" | "!");
        // A macro can be handed the inside of an attribute.
        let is_passed_on = tokens.inside(index + 1).windows(2).any(|it| (it[0].text, it[1].text) == ("feature", "="));
        let call = tokens.macro_call(index).map(|call| call.arguments);
        let arguments = if is_attribute || is_passed_on { tokens.inside(index + 1) } else { call.unwrap_or(&[]) };
        let Some(condition) = arguments.split_at_commas().first().copied() else { continue };
        let is_bare_macro = call.is_some() && token.text == "cfg" && tokens.before(index, 1) != "::";
        match simplify(text, condition, features).as_str() {
            known @ (ALWAYS | NEVER) if is_bare_macro => {
                edits.replace(tokens[index..index + arguments.len() + 4].extent(), (known == ALWAYS).to_string());
            }
            simpler => edits.replace(condition.extent(), simpler),
        }
    }
    edits.apply(text)
}

fn simplify(text: &str, condition: &[Token], features: &[String]) -> String {
    let truth = |holds: bool| if holds { ALWAYS } else { NEVER }.to_owned();
    let parts =
        || condition.inside(1).split_at_commas().into_iter().map(|part| simplify(text, part, features)).collect_vec();
    match condition.iter().map(|token| token.text).collect_vec()[..] {
        [flag] if TOOLS.contains(&flag) || flag == "false" => truth(false),
        ["true"] => truth(true),
        ["feature", "=", quoted] => truth(features.iter().any(|feature| feature == quoted.trim_matches('"'))),
        ["not", "(", ..] => match parts().join(", ").as_str() {
            known @ (ALWAYS | NEVER) => truth(known == NEVER),
            open => format!("not({open})"),
        },
        [joiner @ ("all" | "any"), "(", ..] => {
            let (neutral, decisive) = (truth(joiner == "all"), truth(joiner == "any"));
            let open = parts().into_iter().filter(|part| *part != neutral).collect_vec();
            if open.contains(&decisive) {
                decisive
            } else {
                format!("{joiner}({})", open.join(", "))
            }
        }
        _ => text[condition.extent()].into(),
    }
}

/// Removes the decided attributes, and the code that they switch off.
struct Sweep<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    edits: Edits,
}

impl<'a> Sweep<'a> {
    fn condition(&self, attribute: &syn::Attribute) -> Option<&'a str> {
        let list = attribute.meta.require_list().ok().filter(|list| list.path.is_ident("cfg"))?;
        Some(self.text[span(&list.tokens)].trim_end_matches(','))
    }

    /// Removes `node` if an attribute at its front switches it off, and tells whether it stays.
    fn keeps(&mut self, node: &impl Spanned) -> bool {
        let at = span(node);
        let mut rest = self.tokens.within(&(at.start..self.text.len()));
        let own = self.tokens.within(&at).len();
        let comma = rest.get(own).filter(|token| token.text == ",").map(|comma| comma.at.end);
        while rest.text(0) == "#" && rest.text(1) == "[" {
            let attribute = rest.inside(1);
            let is_off = attribute.text(0) == "cfg" && &self.text[attribute.inside(1).extent()] == NEVER;
            if is_off || attribute.text(0) == "test" {
                self.edits.remove(self.text, at.start..comma.unwrap_or(at.end));
                return false;
            }
            rest = &rest[attribute.len() + 3..];
        }
        true
    }
}

macro_rules! removable {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            if self.keeps(node) {
                visit::$visit(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Sweep<'_> {
    removable!(visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt);
    removable!(visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant, visit_arm: Arm);

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let (at, meta) = (span(attribute), self.tokens.within(&span(&attribute.meta)));
        let arguments =
            meta.inside(1).split_at_commas().into_iter().map(|part| &self.text[part.extent()]).collect_vec();
        match (meta.text(0), &arguments[..]) {
            ("cfg", [ALWAYS]) | ("cfg_attr", [NEVER, ..]) => self.edits.remove(self.text, at),
            ("cfg_attr", [ALWAYS, yielded @ ..]) => {
                let opening = if matches!(attribute.style, syn::AttrStyle::Outer) { "#[" } else { "#![" };
                self.edits.replace(at, yielded.iter().map(|meta| format!("{opening}{meta}]")).join(" "));
            }
            _ => {}
        }
    }
}
