//! Prunes by name and by rustc's own findings in turn, and keeps the last version that compiled.
//!
//! Only code that nothing refers to is removed, so a mistake shows as a compile error and not as other behaviour.

mod conditions;
mod cut;
mod declarations;
mod draft;
mod facts;
mod findings;
mod item_macros;
mod macro_calls;
mod outline;
mod reach;
mod unit;

use super::link::Linked;
use super::rustc::Rustc;
use super::syntax::tokens::lex;
use super::syntax::Span;
use anyhow::{ensure, Result};
use cargo_metadata::Edition;
use draft::Draft;
use facts::{any_mention, mentions, words, Fact};
use findings::Findings;
use itertools::Itertools;
use outline::Outline;
use std::collections::BTreeSet;
use unit::Unit;

pub fn prune(linked: &mut Linked, rustc: &Rustc, edition: Edition) -> Result<()> {
    let mut pruner = Pruner { rustc, edition, solution: &linked.solution, pinned: BTreeSet::new() };
    pruner.prune(Draft::of(linked))?.store_in(linked);
    Ok(())
}

struct Pruner<'a> {
    rustc: &'a Rustc,
    edition: Edition,
    solution: &'a str,
    /// Names that turned out to be needed.
    pinned: BTreeSet<String>,
}

impl Pruner<'_> {
    fn prune(&mut self, mut draft: Draft) -> Result<Draft> {
        let mut unused = Vec::new();
        let mut is_proven = false;
        loop {
            let candidate = self.cut(&draft, &unused)?;
            if candidate == draft && is_proven {
                return Ok(draft);
            }
            let (candidate, findings) = self.repair(candidate)?;
            if findings.errors().next().is_none() {
                ensure!(
                    !findings.has_unsettled_feature(),
                    "a macro builds a cfg(feature) from its arguments, which cannot be settled"
                );
                (draft, unused, is_proven) = (candidate, findings.unused(), true);
                continue;
            }
            // Too much went. What the errors name comes back.
            let quoted = findings.errors().flat_map(|error| error.message.split('`').skip(1).step_by(2));
            let known = self.pinned.len();
            self.pinned.extend(quoted.flat_map(words).map(String::from));
            if self.pinned.len() == known {
                return Ok(draft);
            }
        }
    }

    /// Drops imports of what is gone and applies edition fixes. Returns the draft with what rustc then says of it.
    fn repair(&self, mut draft: Draft) -> Result<(Draft, Findings)> {
        loop {
            let diagnostics = self.rustc.analyse(&format!("{}{}", self.solution, draft.text), self.edition)?;
            let findings = Findings { diagnostics, draft_start: self.solution.len() };
            let broken = findings.broken_imports();
            let repaired =
                if broken.is_empty() { draft.edited(&findings.migrations()) } else { self.cut(&draft, &broken)? };
            if repaired == draft {
                return Ok((draft, findings));
            }
            draft = repaired;
        }
    }

    /// `draft` without what the solution does not reach, and without the units that `dead` points at.
    fn cut(&self, draft: &Draft, dead: &[Span]) -> Result<Draft> {
        let outline = Outline::of(&draft.text)?;
        let solution = lex(self.solution);
        let is_dead =
            |unit: &Unit| dead.iter().any(|at| unit.ends.contains(&at.end)) && !self.pinned.contains(&unit.name);
        let mut barred = outline.units.iter().positions(is_dead).collect_vec();
        if !barred.is_empty() {
            let elsewhere = conditions::used_elsewhere(&outline, &solution);
            barred.retain(|place| !elsewhere.contains(place));
        }
        let pinned =
            self.pinned.iter().flat_map(|name| any_mention(name).into_iter().chain([Fact::Missed(name.clone())]));
        let facts = reach::reach(&outline, mentions(&solution, |_| true).into_iter().chain(pinned).collect(), &barred);
        Ok(draft.edited(&cut::cut(&outline, &facts)))
    }
}
