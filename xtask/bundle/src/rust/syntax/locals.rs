//! Short names for each function's variables, for a library that must be compacted.
//!
//! A name is changed only where syn shows that every use of it in the function is a variable's.

use super::edits::Edits;
use super::imports::imports_of;
use super::items::ident_of;
use super::tokens::{lex, Kind, Token, Tokens};
use super::{name, parse, span, Span};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use syn::visit::{self, Visit};

/// `text` is a library's module. What does not parse stays as it is.
pub fn shorten(text: &str) -> String {
    let Ok(file) = parse(text) else { return text.into() };
    let mut outline = Outline::default();
    outline.visit_file(&file);
    let tokens = lex(text);
    let mut edits = Edits::default();
    for function in &outline.functions {
        function.shorten(tokens.within(&function.at), &outline.item_names, &mut edits);
    }
    edits.apply(text)
}

#[derive(Default)]
struct Outline {
    /// A bare word may mean one of these, in a pattern too.
    item_names: HashSet<String>,
    /// A function inside another counts as a part of it.
    functions: Vec<Function>,
    is_in_a_function: bool,
}

#[derive(Default)]
struct Function {
    at: Span,
    /// Where each bare word stands in a pattern or as an expression.
    places: BTreeMap<String, Vec<Span>>,
    /// The words that a pattern binds.
    bound: HashSet<String>,
    /// The words that may also mean a field, a function or something in a macro.
    fixed: HashSet<String>,
}

impl Function {
    fn shorten(&self, tokens: &[Token], item_names: &HashSet<String>, edits: &mut Edits) {
        let taken: HashSet<&str> = tokens.iter().flat_map(words_in).collect();
        let mut free = short_names().filter(|short| !taken.contains(short.as_str()) && !item_names.contains(short));
        let is_a_variable = |word: &String| {
            let is_variant = word.starts_with(char::is_uppercase);
            self.bound.contains(word) && !self.fixed.contains(word) && !item_names.contains(word) && !is_variant
        };
        let variables = self.places.iter().filter(|(word, _)| word.len() > 1 && is_a_variable(word));
        for (word, places) in variables.sorted_by_key(|(_, places)| Reverse(places.len())) {
            let Some(short) = free.next() else { return };
            // With its underscore it stays free of the lint for unused variables.
            let mark = if word.starts_with('_') { "_" } else { "" };
            for at in places {
                edits.replace(at.clone(), format!("{mark}{short}"));
            }
        }
    }

    fn note(&mut self, ident: &syn::Ident) {
        self.places.entry(name(ident)).or_default().push(span(ident));
    }
}

/// a to z, then a0 to z9.
fn short_names() -> impl Iterator<Item = String> {
    let numbered = ('a'..='z').cartesian_product(0..10).map(|(letter, digit)| format!("{letter}{digit}"));
    ('a'..='z').map(String::from).chain(numbered)
}

/// A format string can name a variable too.
fn words_in<'a>(token: &Token<'a>) -> Vec<&'a str> {
    match token.kind {
        Kind::Word | Kind::Literal => {
            token.text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').collect()
        }
        _ => Vec::new(),
    }
}

impl Outline {
    fn enter(&mut self, at: Span, visit_it: impl FnOnce(&mut Self)) {
        if self.is_in_a_function {
            return visit_it(self);
        }
        self.functions.push(Function { at, ..Function::default() });
        self.is_in_a_function = true;
        visit_it(self);
        self.is_in_a_function = false;
    }

    fn function(&mut self) -> Option<&mut Function> {
        self.functions.last_mut().filter(|_| self.is_in_a_function)
    }

    fn fix(&mut self, word: String) {
        if let Some(function) = self.function() {
            function.fixed.insert(word);
        }
    }

    /// `Square { x }` names the field and the variable with one word.
    fn fix_if_shorthand(&mut self, member: &syn::Member, has_colon: bool) {
        if let (syn::Member::Named(field), false) = (member, has_colon) {
            self.fix(name(field));
        }
    }
}

impl Visit<'_> for Outline {
    fn visit_item(&mut self, item: &syn::Item) {
        if !matches!(item, syn::Item::Mod(_)) {
            self.item_names.extend(ident_of(item).map(name));
        }
        self.item_names.extend(imports_of(item).into_iter().filter_map(|import| import.binding));
        visit::visit_item(self, item);
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.enter(span(function), |this| visit::visit_item_fn(this, function));
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.enter(span(function), |this| visit::visit_impl_item_fn(this, function));
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        self.enter(span(function), |this| visit::visit_trait_item_fn(this, function));
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        if let Some(function) = self.function() {
            function.bound.insert(name(&pattern.ident));
            function.note(&pattern.ident);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_expr_path(&mut self, path: &syn::ExprPath) {
        if let (Some(function), Some(ident), None) = (self.function(), path.path.get_ident(), &path.qself) {
            function.note(ident);
        }
        visit::visit_expr_path(self, path);
    }

    /// What is called may be a function of the prelude or of a glob, until a variable takes its name.
    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let syn::Expr::Path(called) = &*call.func {
            if let Some(ident) = called.path.get_ident() {
                self.fix(name(ident));
            }
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        self.fix_if_shorthand(&field.member, field.colon_token.is_some());
        visit::visit_field_value(self, field);
    }

    fn visit_field_pat(&mut self, field: &syn::FieldPat) {
        self.fix_if_shorthand(&field.member, field.colon_token.is_some());
        visit::visit_field_pat(self, field);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        for word in lex(&call.tokens.to_string()).iter().flat_map(words_in) {
            self.fix(word.into());
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_is_surely_a_variable_is_renamed() {
        let long = r#"fn helper() {}
            fn f(size: Size, width: u8, shown: u8, helper: u8, _unused: u8, drop: fn(u8)) -> Size {
                let a = size.size + self::size();
                match size { None => drop(helper), Size { size: inner } => print!("{shown}") }
                Size { width, size: a }
            }"#;
        let short = r#"fn helper() {}
            fn f(b: Size, width: u8, shown: u8, helper: u8, _c: u8, drop: fn(u8)) -> Size {
                let a = b.size + self::size();
                match b { None => drop(helper), Size { size: d } => print!("{shown}") }
                Size { width, size: a }
            }"#;
        assert_eq!(super::shorten(long), short);
    }
}
