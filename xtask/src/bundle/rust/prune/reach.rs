//! Which units the solution reaches by name.

use super::facts::Fact;
use super::outline::Outline;
use super::unit::{Role, ROOT};
use itertools::Itertools;
use std::collections::HashSet;

/// All that follows from `facts`, if the units at the `barred` places are never kept.
pub fn reach(outline: &Outline, mut facts: HashSet<Fact>, barred: &[usize]) -> HashSet<Fact> {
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
