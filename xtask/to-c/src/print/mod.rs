//! A [`Program`] as C that calls the runtime. Names are still long here.

mod data;
mod expression;
mod function;
mod layout;
mod nest;

use super::simplify;
use super::tree::{Expr, FunctionId, Op, Program, Signature, Type};
use anyhow::Result;
use expression::{function_name, type_name};
use itertools::Itertools;
use layout::Layout;
use std::collections::BTreeSet;

pub fn program(mut program: Program) -> Result<String> {
    let layout = Layout::new(&program)?;
    for function in program.functions.values_mut() {
        function.rewrite(|node| {
            if let Op::Address(address) = node.op {
                *node = Expr::constant(Type::I64, layout.number(address));
            }
        });
        simplify::expressions(function);
    }

    let mut code = format!("u64 statics[{}];\n", layout.words);
    for signature in layout.tables.keys() {
        code += &format!("extern {};\n", table_declarator(signature));
    }
    let mut declared = BTreeSet::new();
    for id in callees_first(&program) {
        declared.insert(id);
        for callee in program.functions[&id].callees().filter(|&callee| declared.insert(callee)) {
            let Signature { parameters, result } = &program.functions[&callee].signature;
            code += &format!("static {} {}({});\n", type_name(*result), function_name(callee), type_list(parameters));
        }
        code += &function::definition(id, &program.functions[&id]);
    }
    for (signature, functions) in &layout.tables {
        let entries = functions.iter().map(|&id| format!(", {}", function_name(id))).join("");
        code += &format!("{} = {{0{entries}}};\n", table_declarator(signature));
    }
    let data = data::literals(&layout.image(&program)).into_iter().map(|literal| literal + ",\n").join("");
    code += &format!("const char *data[] = {{{data}0}};\n");
    code += &format!("int main() {{ start(data); return {}(); }}\n", function_name(program.entry));
    Ok(code)
}

fn table_declarator(signature: &Signature) -> String {
    let name = expression::table_name(signature);
    format!("{} (*{name}[])({})", type_name(signature.result), type_list(&signature.parameters))
}

fn type_list(types: &[Type]) -> String {
    types.iter().map(|&ty| type_name(ty)).join(", ")
}

/// In this order, only recursion needs prototypes.
fn callees_first(program: &Program) -> Vec<FunctionId> {
    fn visit(id: FunctionId, program: &Program, seen: &mut BTreeSet<FunctionId>, order: &mut Vec<FunctionId>) {
        if seen.insert(id) {
            for callee in program.functions[&id].callees() {
                visit(callee, program, seen, order);
            }
            order.push(id);
        }
    }
    let (mut seen, mut order) = (BTreeSet::new(), Vec::new());
    for &id in program.functions.keys() {
        visit(id, program, &mut seen, &mut order);
    }
    order
}
