//! Moving and sharing runs of statements, which C's `goto` allows and WebAssembly's blocks did not.

use super::jumps;
use crate::flow;
use crate::tree::{Function, Label, Statement};
use std::collections::BTreeMap;

/// A shared tail must have this many nodes to pay for a label, and for the `else` that it may spoil.
const SHORTEST_TAIL: usize = 9;

/// Where two runs end alike and go on to the same place, the first jumps into the second.
pub fn share_tails(function: &mut Function) {
    while let Some(Tail { copy, original, length }) = longest_tail(&function.body) {
        let label = flow::unused_label(&function.body);
        function.body.insert(original - length, Statement::Label(label));
        function.body.splice(copy - length..=copy, [Statement::Jump(label)]);
        jumps::tidy(function);
    }
}

/// The `length` statements before `copy` are those before `original`, which comes later and leads to the same place.
struct Tail {
    copy: usize,
    original: usize,
    length: usize,
}

fn longest_tail(body: &[Statement]) -> Option<Tail> {
    let places = flow::label_places(body);
    let exits: Vec<usize> = (0..body.len()).filter(|&place| !body[place].falls_through()).collect();
    let mut best = (SHORTEST_TAIL - 1, None);
    for (index, &copy) in exits.iter().enumerate() {
        let alike = exits[index + 1..].iter().copied().filter(|&other| body[other] == body[copy]);
        let landing = body[copy].targets().first().map(|label| places[label]).filter(|&place| place > copy);
        for original in alike.chain(landing) {
            let pairs = body[..copy].iter().rev().zip(body[copy + 1..original].iter().rev());
            let length = pairs.take_while(|(a, b)| a == b && a.falls_through()).count();
            let nodes = body[copy - length..=copy].iter().filter_map(Statement::expr).flat_map(|it| it.nodes()).count();
            if nodes > best.0 {
                best = (nodes, Some(Tail { copy, original, length }));
            }
        }
    }
    best.1
}

/// Puts a run that only one jump leads to in that jump's place, where it needs no label.
pub fn move_to_their_jumps(function: &mut Function) {
    let body = &mut function.body;
    for label in flow::label_places(body).into_keys() {
        let (uses, places) = (flow::label_uses(body), flow::label_places(body));
        let start = places[&label];
        if uses.get(&label) != Some(&1) || start == 0 || body[start - 1].falls_through() {
            continue;
        }
        let Some(jump) = body[..start].iter().position(|statement| statement.targets().contains(&label)) else {
            continue;
        };
        let skip = flow::unused_label(body);
        let guard = match &body[jump] {
            Statement::Jump(_) => None,
            Statement::JumpIf(condition, _) => Some(Statement::JumpIf(condition.clone().negated(), skip)),
            _ => continue,
        };
        let end = start + run_length(&body[start..], &uses);
        // A short run nests better within the `if` than a long one would.
        if guard.is_some() && end - start > start - jump && is_self_contained(&body[jump + 1..start], &uses) {
            continue;
        }
        let mut run: Vec<Statement> = body.drain(start..end).collect();
        if let (true, Some(&Statement::Label(next))) = (run[run.len() - 1].falls_through(), body.get(start)) {
            run.push(Statement::Jump(next));
        }
        run.push(Statement::Label(skip));
        body.splice(jump..=jump, guard.into_iter().chain(run));
    }
}

/// A run ends before the first later label that is entered from outside it.
fn run_length(statements: &[Statement], uses: &BTreeMap<Label, usize>) -> usize {
    let mut length = statements.len();
    loop {
        let inner_uses = flow::label_uses(&statements[..length]);
        let is_entered =
            |it: &Statement| matches!(it, Statement::Label(label) if uses.get(label) != inner_uses.get(label));
        match statements[1..length].iter().position(is_entered) {
            Some(place) => length = place + 1,
            None => return length,
        }
    }
}

fn is_self_contained(statements: &[Statement], uses: &BTreeMap<Label, usize>) -> bool {
    let inner_uses = flow::label_uses(statements);
    flow::label_places(statements).keys().all(|label| uses.get(label) == inner_uses.get(label))
}
