//! Removes the attributes whose condition is decided, and the code that they switch off.

use super::cfg::{decide, ALWAYS, NEVER};
use crate::rust::syntax::comments::with_comments;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::tokens::{lex, Token, Tokens};
use crate::rust::syntax::{parse, span, Span};
use anyhow::Result;
use cargo_metadata::cargo_platform::Cfg;
use itertools::Itertools;
use syn::visit::{self, Visit};

/// `None` if the file as a whole is switched off.
pub fn settle_conditions(mut text: String, cfgs: &[Cfg]) -> Result<Option<String>> {
    // A `cfg_attr` can yield another, or a `cfg`.
    loop {
        let decided = decide(&text, cfgs);
        if !may_need_sweeping(&decided) {
            return Ok(Some(decided));
        }
        let file = parse(&decided)?;
        let tokens = lex(&decided);
        let mut sweep = Sweep { text: &decided, tokens: &tokens, edits: Edits::default() };
        if file.attrs.iter().any(|attribute| sweep.is_never(tokens.within(&span(&attribute.meta)))) {
            return Ok(None);
        }
        sweep.visit_file(&file);
        if sweep.edits.is_empty() {
            return Ok(Some(decided));
        }
        text = sweep.edits.apply(&decided);
    }
}

fn may_need_sweeping(text: &str) -> bool {
    [ALWAYS, NEVER, "#[test]"].iter().any(|mark| text.contains(mark))
}

struct Sweep<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    edits: Edits,
}

impl<'a> Sweep<'a> {
    /// The arguments of `attribute`, which comes without its brackets.
    fn arguments(&self, attribute: &[Token]) -> Vec<&'a str> {
        attribute.inside(1).split_at_commas().iter().map(|argument| &self.text[argument.extent()]).collect()
    }

    fn is_never(&self, attribute: &[Token]) -> bool {
        attribute.text(0) == "cfg" && self.arguments(attribute) == [NEVER]
    }

    /// Whether an attribute at the front of the code at `at` switches it off.
    fn is_off(&self, at: &Span) -> bool {
        let mut rest = self.tokens.within(at);
        while rest.text(0) == "#" && rest.text(1) == "[" {
            let attribute = rest.inside(1);
            if self.is_never(attribute) || attribute.text(0) == "test" {
                return true;
            }
            rest = &rest[rest.skip(1)..];
        }
        false
    }

    /// Removes `at`, with its comments and the comma that may follow it in a list.
    fn remove(&mut self, mut at: Span) {
        let rest = self.tokens.within(&(at.end..self.text.len()));
        if rest.text(0) == "," {
            at.end = rest[0].at.end;
        }
        self.edits.remove(self.text, with_comments(self.text, self.tokens, at));
    }
}

macro_rules! removable {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            let at = span(node);
            if self.is_off(&at) {
                self.remove(at);
            } else if may_need_sweeping(&self.text[at]) {
                visit::$visit(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Sweep<'_> {
    removable!(visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt);
    removable!(visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant, visit_arm: Arm);

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let meta = self.tokens.within(&span(&attribute.meta));
        match (meta.text(0), self.arguments(meta).as_slice()) {
            ("cfg", [ALWAYS]) | ("cfg_attr", [NEVER, ..]) => self.edits.remove(self.text, span(attribute)),
            ("cfg_attr", [ALWAYS, yielded @ ..]) => {
                let opening = if matches!(attribute.style, syn::AttrStyle::Outer) { "#[" } else { "#![" };
                let attributes = yielded.iter().map(|meta| format!("{opening}{meta}]")).join(" ");
                self.edits.replace(span(attribute), attributes);
            }
            _ => {}
        }
    }
}
