//! A piece of the libraries that can be dropped, with what would keep it and what keeping it entails.

use super::facts::{mentions, Fact, Need};
use crate::rust::syntax::tokens::{Token, Tokens};
use crate::rust::syntax::{encloses, name, span, Span};
use std::collections::BTreeSet;

/// The place of the unit that stands for the whole text.
pub const ROOT: usize = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// An item, or a member of an impl or a trait.
    Code,
    /// One name of a `use`.
    Import,
    ExternCrate,
    Module,
}

pub struct Unit {
    pub role: Role,
    pub at: Span,
    /// The place of the module, impl or trait around it.
    pub holder: usize,
    /// Empty if it has none.
    pub name: String,
    /// A finding of rustc is about this unit if it ends at one of these bytes.
    pub ends: Vec<usize>,
    /// The parts of its text that mention nothing for it: its own name, and members that are units themselves.
    pub apart: Vec<Span>,
    pub need: Need,
    /// What holds if it is kept, besides what its code mentions.
    pub entails: Vec<Fact>,
    /// For each impl of a trait that it is or expands to, the names of that trait and type.
    pub impls: Vec<Vec<String>>,
    /// If it is a macro call, the rules that it may expand.
    pub rules: Vec<Span>,
}

impl Unit {
    pub fn new(role: Role, at: Span, holder: usize, need: Need) -> Self {
        let (name, ends, apart, entails, impls, rules) = Default::default();
        Self { role, at, holder, name, ends, apart, need, entails, impls, rules }
    }

    pub fn named(mut self, ident: &syn::Ident) -> Self {
        let at = span(ident);
        self.name = name(ident);
        self.ends.push(at.end);
        self.apart.push(at);
        self
    }

    pub fn entailing(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.entails.extend(facts);
        self
    }

    /// Whether one of rustc's `findings` is about it.
    pub fn is_among(&self, findings: &[Span]) -> bool {
        findings.iter().any(|at| self.ends.contains(&at.end))
    }

    /// If `words` have its name, or all the names of one of its impls, how many names that is.
    pub fn names_among(&self, words: &BTreeSet<String>) -> Option<usize> {
        let named = self.impls.iter().filter(|names| names.iter().all(|name| words.contains(name)));
        named.map(Vec::len).max().or(words.contains(&self.name).then_some(1))
    }

    /// All that holds if it is kept. `tokens` are those of the whole text.
    pub fn consequences(&self, tokens: &[Token]) -> Vec<Fact> {
        let mut facts = self.entails.clone();
        if self.role == Role::Code {
            let is_own = |token: &Token| !self.apart.iter().any(|at| encloses(at, &token.at));
            facts.extend(mentions(tokens.within(&self.at), is_own));
        }
        facts
    }
}
