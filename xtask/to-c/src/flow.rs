//! Where control and values flow within a function. Statements are known by their places in its body.

use super::tree::{Function, Label, Statement};
use std::collections::BTreeMap;

pub fn label_places(body: &[Statement]) -> BTreeMap<Label, usize> {
    let mut places = BTreeMap::new();
    for (place, statement) in body.iter().enumerate() {
        if let Statement::Label(label) = statement {
            places.insert(*label, place);
        }
    }
    places
}

/// For each statement, those that may run just after it.
pub fn successors(body: &[Statement]) -> Vec<Vec<usize>> {
    let places = label_places(body);
    let of_statement = |(place, statement): (usize, &Statement)| {
        let mut next: Vec<usize> = statement.targets().iter().map(|label| places[label]).collect();
        if statement.falls_through() {
            next.push(place + 1);
        }
        next
    };
    body.iter().enumerate().map(of_statement).collect()
}

/// For each statement, those that may run just before it.
pub fn predecessors(body: &[Statement]) -> Vec<Vec<usize>> {
    let mut before = vec![Vec::new(); body.len()];
    for (place, next) in successors(body).into_iter().enumerate() {
        for successor in next {
            before[successor].push(place);
        }
    }
    before
}

/// For each node of a graph, whether some path leads to it from one of `starts`.
pub fn reachable(edges: &[Vec<usize>], starts: impl IntoIterator<Item = usize>) -> Vec<bool> {
    let mut is_reached = vec![false; edges.len()];
    let mut waiting: Vec<usize> = starts.into_iter().collect();
    while let Some(node) = waiting.pop() {
        if !is_reached[node] {
            is_reached[node] = true;
            waiting.extend(&edges[node]);
        }
    }
    is_reached
}

/// For each local, the statements on entry to which its value may still be read.
pub fn live_ranges(function: &Function) -> Vec<Vec<usize>> {
    let body = &function.body;
    let before = predecessors(body);
    let mut readers = vec![Vec::new(); function.locals.len()];
    for (place, statement) in body.iter().enumerate() {
        for local in statement.locals_read() {
            readers[local.0].push(place);
        }
    }
    let assigned: Vec<_> = body.iter().map(|statement| statement.assigned().map(|local| local.0)).collect();
    let mut last_visitor = vec![None; body.len()];
    let mut ranges = vec![Vec::new(); readers.len()];
    for (local, mut waiting) in readers.into_iter().enumerate() {
        while let Some(place) = waiting.pop() {
            if last_visitor[place] != Some(local) {
                last_visitor[place] = Some(local);
                ranges[local].push(place);
                waiting.extend(before[place].iter().filter(|&&earlier| assigned[earlier] != Some(local)));
            }
        }
    }
    ranges
}

/// Disjoint sets of the numbers below a bound.
pub struct Groups {
    parents: Vec<usize>,
}

impl Groups {
    pub fn new(bound: usize) -> Self {
        Self { parents: (0..bound).collect() }
    }

    /// The least member of its group.
    pub fn leader(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.leader(a), self.leader(b));
        self.parents[a.max(b)] = a.min(b);
    }
}
