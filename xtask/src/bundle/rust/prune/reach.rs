//! Which units the solution reaches by name.

use super::facts::{any_mention, mentions, Fact};
use super::outline::Outline;
use super::unit::{Role, ROOT};
use crate::bundle::rust::syntax::tokens::Token;
use itertools::Itertools;
use std::collections::{BTreeSet, HashSet};

/// What holds before any unit is kept.
pub struct Roots(HashSet<Fact>);

impl Roots {
    pub fn of(solution: &[Token]) -> Self {
        Self(mentions(solution, |_| true).into_iter().collect())
    }

    /// Counts `names` as mentioned, and tells whether any is new.
    pub fn add_missed(&mut self, names: &BTreeSet<String>) -> bool {
        let known = self.0.len();
        for name in names {
            self.0.extend(any_mention(name));
            self.0.extend([Fact::Imported(name.clone()), Fact::Missed(name.clone())]);
        }
        self.0.len() > known
    }

    /// All that follows, if the units at the `barred` places are never kept.
    pub fn reach(&self, outline: &Outline, barred: &[usize]) -> HashSet<Fact> {
        let mut facts = self.0.clone();
        let mut waiting = (0..outline.units.len()).filter(|place| !barred.contains(place)).collect_vec();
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
