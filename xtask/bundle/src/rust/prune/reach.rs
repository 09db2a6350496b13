//! Which units the solution reaches by name.

use super::facts::{any_mention, mentions, Fact};
use super::outline::Outline;
use super::unit::{Role, ROOT};
use crate::rust::syntax::tokens::Token;
use itertools::Itertools;
use std::collections::HashSet;

/// What holds before any unit is kept.
pub struct Roots {
    facts: HashSet<Fact>,
    /// Any type may be in use, as the compiler can infer one from the only impl that fits.
    pub has_every_type: bool,
}

impl Roots {
    pub fn of(solution: &[Token]) -> Self {
        Self { facts: mentions(solution, |_| true).into_iter().collect(), has_every_type: false }
    }

    /// Counts `names` as mentioned, and tells whether any is new.
    pub fn add_missed<'a>(&mut self, names: impl Iterator<Item = &'a String>) -> bool {
        let known = self.facts.len();
        for name in names {
            self.facts.extend(any_mention(name));
            self.facts.extend([Fact::Imported(name.clone()), Fact::Missed(name.clone())]);
        }
        self.facts.len() > known
    }

    /// All that follows, if the units at the `barred` places are never kept.
    pub fn reach(&self, outline: &Outline, barred: &[usize]) -> HashSet<Fact> {
        let mut facts = self.facts.clone();
        let mut waiting = (0..outline.units.len()).filter(|place| !barred.contains(place)).collect_vec();
        if self.has_every_type {
            let entailed = waiting.iter().flat_map(|&place| &outline.units[place].entails);
            facts.extend(entailed.filter(|fact| matches!(fact, Fact::Type(_))).cloned());
        }
        loop {
            let before = waiting.len();
            for place in std::mem::take(&mut waiting) {
                if outline.units[place].need.is_met(&|fact| facts.contains(fact)) {
                    keep(outline, place, &mut facts);
                } else {
                    waiting.push(place);
                }
            }
            if waiting.len() == before {
                return facts;
            }
        }
    }
}

fn keep(outline: &Outline, mut place: usize, facts: &mut HashSet<Fact>) {
    let unit = &outline.units[place];
    facts.insert(Fact::Unit(place));
    facts.extend(unit.consequences(&outline.tokens));
    if unit.role != Role::Code {
        return;
    }
    while place != ROOT {
        place = outline.units[place].holder;
        facts.insert(Fact::Occupied(place));
    }
}
