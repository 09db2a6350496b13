//! One pruning step: keeps the units that the solution reaches by name, and cuts the rest out of the text.

use super::facts::{any_mention, mentions, Fact};
use super::outline::{outline, Unit};
use crate::bundle::rust::syntax::edits::Edits;
use crate::bundle::rust::syntax::imports::retain;
use crate::bundle::rust::syntax::tokens::{lex, Kind, Token, Tokens};
use crate::bundle::rust::syntax::{name, parse, span, Span};
use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeSet, HashSet};
use syn::Item;

/// `support` without what `solution` does not reach. Units that `dead` points at go too, unless `pinned` names them.
pub fn cut(solution: &str, support: &str, dead: &[Span], pinned: &BTreeSet<String>) -> Result<String> {
    let (file, tokens, solution) = (parse(support)?, lex(support), lex(solution));
    let units = outline(&file, &tokens);
    let mut facts: HashSet<Fact> = mentions(&solution, |_| true).into_iter().collect();
    facts.extend(pinned.iter().flat_map(|name| any_mention(name)));

    // rustc cannot know what code for another machine uses.
    let elsewhere = conditional(&tokens)
        .into_iter()
        .chain(conditional(&solution))
        .flatten()
        .map(|token| token.text.to_owned())
        .collect::<HashSet<_>>();
    let has_conditions = |module: &Span| !conditional(tokens.within(module)).is_empty();
    let is_dead = |Unit { name, ends, importer, .. }: &Unit| {
        let may_be_a_trait_elsewhere =
            || name.starts_with(char::is_uppercase) && importer.as_ref().is_some_and(has_conditions);
        dead.iter().any(|at| ends.contains(&at.end))
            && !(pinned.contains(name) || elsewhere.contains(name) || may_be_a_trait_elsewhere())
    };

    let mut waiting = units.iter().enumerate().filter(|(_, unit)| !is_dead(unit)).collect_vec();
    loop {
        let before = waiting.len();
        waiting.retain(|&(place, unit)| {
            let is_kept = unit.reasons.iter().any(|reason| reason.iter().all(|fact| facts.contains(fact)));
            if is_kept {
                facts.extend(unit.entails.iter().cloned().chain([Fact::Unit(place)]));
            }
            !is_kept
        });
        if waiting.len() == before {
            break;
        }
    }

    let dropped = units.iter().enumerate().filter(|&(place, _)| !facts.contains(&Fact::Unit(place)));
    let mut cutter = Cutter {
        text: support,
        facts: &facts,
        dropped: dropped.map(|(_, unit)| unit.at.clone()).collect(),
        edits: Edits::default(),
    };
    cutter.module(&file.items);
    Ok(cutter.edits.apply(support))
}

/// The code after each `#[cfg]`, up to the end of its first block or statement.
fn conditional<'a>(tokens: &[Token<'a>]) -> Vec<Vec<Token<'a>>> {
    let attributes = (0..tokens.len()).filter(|&index| tokens.text(index) == "[" && tokens.text(index + 1) == "cfg");
    let code_after = |open: usize| {
        let rest = &tokens[open + tokens.inside(open).len()..];
        let end = rest.iter().position(|token| matches!(token.text, "{" | ";")).unwrap_or(rest.len());
        rest[..rest.len().min(end + 1 + rest.inside(end).len())]
            .iter()
            .filter(|it| it.kind == Kind::Word)
            .cloned()
            .collect()
    };
    attributes.map(code_after).collect()
}

struct Cutter<'a> {
    text: &'a str,
    facts: &'a HashSet<Fact>,
    dropped: HashSet<Span>,
    edits: Edits,
}

impl Cutter<'_> {
    /// Cuts `at` if it was dropped, and tells whether it stays.
    fn stays(&mut self, at: Span, is_wanted: bool) -> bool {
        let stays = is_wanted && !self.dropped.contains(&at);
        if !stays {
            self.edits.remove(self.text, at);
        }
        stays
    }

    /// Tells whether anything is left.
    fn module(&mut self, items: &[Item]) -> bool {
        let mut is_occupied = false;
        for item in items {
            let members = match item {
                Item::Impl(block) => block.items.iter().map(span).collect(),
                Item::Trait(declared) => declared.items.iter().map(span).collect(),
                _ => Vec::new(),
            };
            for member in members {
                self.stays(member, true);
            }
            is_occupied |= match item {
                Item::Mod(inner) => {
                    let has_items = self.module(inner.content.as_ref().map_or(&[], |(_, items)| items));
                    self.stays(span(item), has_items || self.facts.contains(&Fact::Imported(name(&inner.ident))))
                }
                Item::Use(declaration) => {
                    let rest = retain(&declaration.tree, &|leaf| !self.dropped.contains(&span(leaf)));
                    rest.iter().for_each(|rest| {
                        self.edits.replace(span(&declaration.tree), wrapped(rest, self.text, span(item).start));
                    });
                    self.stays(span(item), rest.is_some())
                }
                _ => self.stays(span(item), true),
            };
        }
        is_occupied
    }
}

/// A list of imports, broken into lines under the one that starts at `start`.
fn wrapped(list: &str, text: &str, start: usize) -> String {
    let indentation = text[..start].rsplit('\n').next().unwrap_or_default().matches('\t').join("");
    let mut width = 0;
    let parts = list.split(", ").enumerate().map(|(index, part)| {
        width += part.len() + 2;
        match index {
            0 => part.to_owned(),
            _ if width <= 110 => format!(", {part}"),
            _ => {
                width = part.len();
                format!(",\n{indentation}\t{part}")
            }
        }
    });
    parts.collect()
}
