//! A function's definition.

use super::expression::{function_name, type_name, Printer};
use super::nest::{self, Node};
use crate::tree::{Function, FunctionId, Label, Local, Routine, Statement, Type};
use itertools::Itertools;
use std::collections::BTreeMap;

pub fn definition(id: FunctionId, function: &Function) -> String {
    let body = function.body.strip_suffix(&[Statement::Return(None)]).unwrap_or(&function.body);
    let mut nodes = nest::nest(body);
    let labels = nest::gotos(&nodes).into_iter().unique().collect_vec();
    nest::tidy(&mut nodes, &labels);
    let writer = Writer { printer: Printer { local_names: local_names(function) }, labels };
    let mut statements = writer.sequence(&nodes).concat();
    // Visual C++ insists on one, even if it cannot be reached.
    if function.signature.result != Type::Void && !body.iter().any(|it| matches!(it, Statement::Return(_))) {
        statements += "return 0;";
    }

    let mut locals = function.locals.iter().zip(&writer.printer.local_names);
    let parameters = locals.by_ref().take(function.signature.parameters.len());
    let parameters = parameters.map(|(&ty, name)| format!("{} {name}", type_name(ty))).join(", ");
    let by_type = locals.sorted_by_key(|&(ty, name)| (ty, name != FRAME)).chunk_by(|&(&ty, _)| ty);
    let declare = |(ty, names)| format!("{} {};", type_name(ty), Iterator::map(names, |(_, name)| name).join(", "));
    let declarations: String = by_type.into_iter().map(declare).collect();
    let result = type_name(function.signature.result);
    format!("static {result} {}({parameters}) {{{declarations}\n{statements}}}\n", function_name(id))
}

const FRAME: &str = "frame";

/// Every function draws on the same names, so that the same text recurs.
fn local_names(function: &Function) -> Vec<String> {
    let makes_frame = |statement: &&Statement| statement.expr().is_some_and(|it| it.calls(Routine::PUSH_FRAME));
    let frame = function.body.iter().find(makes_frame).and_then(Statement::assigned);
    let mut next_number = 0..;
    let name = |index| match frame {
        Some(frame) if frame == Local(index) => FRAME.to_owned(),
        _ => format!("v{}", next_number.next().unwrap_or_default()),
    };
    (0..function.locals.len()).map(name).collect()
}

struct Writer {
    printer: Printer,
    labels: Vec<Label>,
}

impl Writer {
    /// One string for each statement of C. Expressions in a row make one, joined by commas, which saves braces.
    fn sequence(&self, nodes: &[Node]) -> Vec<String> {
        let mut statements = Vec::new();
        for run in nodes.chunk_by(|a, b| is_expression(a) && is_expression(b)) {
            let text = run.iter().map(|node| self.node(node)).join(",\n");
            statements.push(if is_expression(&run[0]) { text + ";\n" } else { text });
        }
        if matches!(nodes.last(), Some(Node::Plain(Statement::Label(_)))) {
            statements.push(";".into());
        }
        statements
    }

    /// As a single statement.
    fn block(&self, nodes: &[Node]) -> String {
        match &self.sequence(nodes)[..] {
            [] => ";".into(),
            [only] => only.clone(),
            several => format!("{{{}}}", several.concat()),
        }
    }

    fn node(&self, node: &Node) -> String {
        match node {
            Node::Plain(statement) => self.statement(statement),
            Node::If { condition, then, otherwise } => {
                let (condition, mut branches) = (self.printer.condition(condition), self.block(then));
                if !otherwise.is_empty() {
                    if would_take_the_else(then) {
                        branches = format!("{{{branches}}}");
                    }
                    branches += &format!("else {}", self.block(otherwise));
                }
                format!("if ({condition}) {branches}")
            }
            Node::Loop { body, condition: None } => format!("for (;;) {}", self.block(body)),
            Node::Loop { body, condition: Some(condition) } => {
                format!("do {} while ({});\n", self.block(body), self.printer.condition(condition))
            }
            Node::Break => "break;".into(),
            Node::Continue => "continue;".into(),
        }
    }

    fn statement(&self, statement: &Statement) -> String {
        match statement {
            Statement::Set(local, value) => self.printer.assignment(*local, value),
            Statement::Do(expr) => self.printer.value(expr),
            Statement::Label(label) => format!("{}:", self.label(*label)),
            Statement::Jump(label) => format!("goto {};", self.label(*label)),
            Statement::JumpIf(condition, label) => {
                format!("if ({}) goto {};", self.printer.condition(condition), self.label(*label))
            }
            Statement::Switch(value, cases) => {
                format!("switch ({}) {{{}}}", self.printer.word(value), self.cases(cases))
            }
            Statement::Return(None) => "return;".into(),
            Statement::Return(Some(value)) => format!("return {};", self.printer.value(value)),
            Statement::Panic => "panic()".into(),
        }
    }

    fn cases(&self, cases: &BTreeMap<u32, Label>) -> String {
        let mut text = String::new();
        for &label in cases.values().unique() {
            for (case, _) in cases.iter().filter(|&(_, &target)| target == label) {
                text += &format!("case {case}:");
            }
            text += &format!("goto {};", self.label(label));
        }
        text
    }

    /// Labels have a namespace of their own, so they can borrow the locals' names, which will be the shortest.
    fn label(&self, label: Label) -> String {
        format!("v{}", self.labels.iter().take_while(|&&other| other != label).count())
    }
}

fn is_expression(node: &Node) -> bool {
    matches!(node, Node::Plain(Statement::Set(..) | Statement::Do(_) | Statement::Panic))
}

/// Whether these, without braces, end in an `if` that has no `else`.
fn would_take_the_else(nodes: &[Node]) -> bool {
    match nodes {
        [Node::If { otherwise, .. }] => otherwise.is_empty() || would_take_the_else(otherwise),
        [Node::Loop { body, condition: None }] => would_take_the_else(body),
        _ => false,
    }
}
