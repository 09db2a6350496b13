//! Jumps as `if`, `else` and loops.
//!
//! C allows a `goto` into any block, so this needs no analysis: whatever does not nest stays a jump.

use crate::tree::{Expr, Label, Op, Statement};

/// Old compilers give up at about 128 levels, and may count a statement and its braces as two.
const DEEPEST: usize = 50;

pub enum Node {
    Plain(Statement),
    If {
        condition: Expr,
        then: Vec<Node>,
        otherwise: Vec<Node>,
    },
    /// It tests its condition after each round. Without one, it goes on for ever.
    Loop {
        body: Vec<Node>,
        condition: Option<Expr>,
    },
    Break,
    Continue,
}

/// The labels that a run of statements can reach without a `goto`.
#[derive(Clone, Copy, Default)]
struct Exits {
    by_ending: Option<Label>,
    by_break: Option<Label>,
    by_continue: Option<Label>,
    depth: usize,
}

pub fn nest(body: &[Statement]) -> Vec<Node> {
    sequence(body, Exits::default())
}

fn sequence(mut rest: &[Statement], exits: Exits) -> Vec<Node> {
    let mut nodes = Vec::new();
    while let Some((first, after)) = rest.split_first() {
        rest = after;
        let nested = match first {
            Statement::Label(start) => {
                nodes.push(Node::Plain(first.clone()));
                as_loop(*start, &mut rest, exits)
            }
            Statement::JumpIf(condition, target) => as_if(condition, *target, &mut rest, exits).or_else(|| {
                Some(Node::If { condition: condition.clone(), then: vec![jump(*target, exits)], otherwise: Vec::new() })
            }),
            Statement::Jump(target) if label_at(rest, 0, exits) == Some(*target) => None,
            Statement::Jump(target) => Some(jump(*target, exits)),
            _ => Some(Node::Plain(first.clone())),
        };
        nodes.extend(nested);
    }
    nodes
}

fn jump(target: Label, exits: Exits) -> Node {
    if exits.by_break == Some(target) {
        Node::Break
    } else if exits.by_continue == Some(target) {
        Node::Continue
    } else {
        Node::Plain(Statement::Jump(target))
    }
}

/// The label that control is at when it reaches this place, which may be the end.
fn label_at(statements: &[Statement], place: usize, exits: Exits) -> Option<Label> {
    match statements.get(place) {
        Some(Statement::Label(label) | Statement::Jump(label)) => Some(*label),
        Some(_) => None,
        None => exits.by_ending,
    }
}

/// A place from which control goes straight on to `label`.
fn place_of(label: Label, statements: &[Statement], exits: Exits) -> Option<usize> {
    let own = statements.iter().position(|statement| *statement == Statement::Label(label));
    own.or((exits.by_ending == Some(label)).then_some(statements.len()))
}

/// Takes the statements up to the last jump back to `start`.
fn as_loop(start: Label, rest: &mut &[Statement], exits: Exits) -> Option<Node> {
    if exits.depth >= DEEPEST {
        return None;
    }
    let jumps_back = |it: &Statement| matches!(it, Statement::Jump(to) | Statement::JumpIf(_, to) if *to == start);
    let last = rest.iter().rposition(jumps_back)?;
    let condition = rest[last].expr().cloned();
    let next_round = match (&condition, &rest[..last]) {
        (None, _) => Some(start),
        (Some(_), [.., Statement::Label(test)]) => Some(*test),
        (Some(_), _) => None,
    };
    let by_break = label_at(rest, last + 1, exits);
    let inner = Exits { by_ending: next_round, by_break, by_continue: next_round, depth: exits.depth + 1 };
    let body = sequence(&rest[..last], inner);
    *rest = &rest[last + 1..];
    Some(Node::Loop { body, condition })
}

/// Takes the statements that a jump skips, and as the `else`, those that their own last jump skips.
fn as_if(skip: &Expr, target: Label, rest: &mut &[Statement], exits: Exits) -> Option<Node> {
    if exits.depth >= DEEPEST {
        return None;
    }
    let middle = place_of(target, rest, exits)?;
    let end = match rest[..middle] {
        [.., Statement::Jump(join)] => place_of(join, rest, exits).filter(|&end| end > middle).unwrap_or(middle),
        _ => middle,
    };
    let inner = Exits { by_ending: label_at(rest, end, exits), depth: exits.depth + 1, ..exits };
    let (then, otherwise) = (sequence(&rest[..middle], inner), sequence(&rest[middle..end], inner));
    *rest = &rest[end..];
    Some(Node::If { condition: skip.clone().negated(), then, otherwise })
}

/// Drops the labels that nesting has left unused, and then makes `if (a) x = b; else x = c;` into `x = a ? b : c`.
pub fn tidy(nodes: &mut Vec<Node>, used: &[Label]) {
    nodes.retain(|node| !matches!(node, Node::Plain(Statement::Label(label)) if !used.contains(label)));
    for node in nodes {
        match node {
            Node::Loop { body, .. } => tidy(body, used),
            Node::If { condition, then, otherwise } => {
                tidy(then, used);
                tidy(otherwise, used);
                if let Some(set) = as_selection(condition, then, otherwise) {
                    *node = Node::Plain(set);
                }
            }
            _ => {}
        }
    }
}

fn as_selection(condition: &Expr, then: &[Node], otherwise: &[Node]) -> Option<Statement> {
    let ([Node::Plain(Statement::Set(local, a))], [Node::Plain(Statement::Set(other, b))]) = (then, otherwise) else {
        return None;
    };
    let selection = Expr::new(Op::Select, a.ty, [condition.clone(), a.clone(), b.clone()]);
    (local == other).then_some(Statement::Set(*local, selection))
}

/// The target of every `goto`, in order.
pub fn gotos(nodes: &[Node]) -> Vec<Label> {
    let within = |node: &Node| match node {
        Node::Plain(statement) => statement.targets(),
        Node::If { then, otherwise, .. } => [gotos(then), gotos(otherwise)].concat(),
        Node::Loop { body, .. } => gotos(body),
        Node::Break | Node::Continue => Vec::new(),
    };
    nodes.iter().flat_map(within).collect()
}
