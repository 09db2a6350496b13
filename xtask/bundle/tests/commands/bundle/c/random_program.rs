//! A seeded Rust program of mixed arithmetic, stores, calls and branches, for the translator to reorder and nest.

use super::arithmetic::edge_value;
use fastrand::Rng;
use itertools::Itertools;

const TYPES: [&str; 8] = ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64"];

/// Each function has a variable of each type, named for it.
fn variable(ty: &str) -> String {
    format!("v_{ty}")
}

/// It prints what each function returns for the first two numbers of each line, which are in hexadecimal.
pub fn write(seed: u64, functions: usize) -> String {
    let mut writer = Writer { rng: Rng::with_seed(seed), loops: 0 };
    let mut program = include_str!("programs/random_main.rs").to_owned();
    let names = (0..functions).map(|number| format!("function_{number}")).collect_vec();
    for name in &names {
        let variables = TYPES.map(|ty| format!("let mut {} = {} as {ty};", variable(ty), writer.pick(&["a", "b"])));
        let result = TYPES.map(|ty| format!("{} as u64", variable(ty))).join(" ^ ");
        let (variables, body) = (variables.concat(), writer.statements(3));
        program += &format!("fn {name}(a: u64, b: u64, cells: &mut Cells) -> u64 {{ {variables}\n{body} {result} }}\n");
    }
    program + &format!("const FUNCTIONS: &[fn(u64, u64, &mut Cells) -> u64] = &[{}];\n", names.join(", "))
}

struct Writer {
    rng: Rng,
    /// How many loops enclose what is being written.
    loops: usize,
}

impl Writer {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.rng.usize(..choices.len())]
    }

    fn statements(&mut self, depth: u32) -> String {
        (0..self.rng.usize(1..4)).map(|_| self.statement(depth)).collect()
    }

    fn statement(&mut self, depth: u32) -> String {
        let ty = self.pick(&TYPES);
        match self.rng.u32(..if depth == 0 { 5 } else { 9 }) {
            0 | 1 => format!("{} = {};\n", variable(ty), self.value(ty, 3)),
            2 => format!("cells[{}] = {};\n", self.index(), self.value("u32", 2)),
            3 if self.loops > 0 => {
                let (jump, target) = (self.pick(&["break", "continue"]), self.rng.usize(..self.loops));
                format!("if {} {{ {jump} 'loop_{target}; }}\n", self.condition(1))
            }
            3 | 4 => format!("if {} {{ return {}; }}\n", self.condition(2), self.value("u64", 1)),
            5 => format!("if {} {{ {} }}\n", self.condition(2), self.statements(depth - 1)),
            6 => {
                let [then, otherwise] = [(); 2].map(|()| self.statements(depth - 1));
                format!("if {} {{ {then} }} else {{ {otherwise} }}\n", self.condition(2))
            }
            7 => {
                let arms =
                    ["0", "1 | 5", "2", "3", "_"].map(|arm| format!("{arm} => {{ {} }}", self.statement(depth - 1)));
                format!("match {} % 8 {{ {} }}\n", self.value("u32", 1), arms.concat())
            }
            _ => {
                self.loops += 1;
                let body = self.statements(depth - 1);
                self.loops -= 1;
                let rounds = self.value("u32", 1);
                format!("'loop_{}: for _ in 0..{rounds} % 5 {{ {body} }}\n", self.loops)
            }
        }
    }

    fn index(&mut self) -> String {
        if self.rng.bool() {
            return self.rng.usize(..8).to_string();
        }
        format!("{} as usize % 8", self.value("u8", 0))
    }

    fn condition(&mut self, depth: u32) -> String {
        if depth > 0 && self.rng.u32(..3) == 0 {
            let operator = self.pick(&["&&", "||", "^", "&"]);
            return format!("({} {operator} {})", self.condition(depth - 1), self.condition(depth - 1));
        }
        let (ty, operator) = (self.pick(&TYPES), self.pick(&["<", "<=", "==", "!=", ">", ">="]));
        format!("({} {operator} {})", self.value(ty, depth), self.value(ty, 0))
    }

    fn value(&mut self, ty: &str, depth: u32) -> String {
        let text = match self.rng.u32(..if depth == 0 { 3 } else { 12 }) {
            0 => format!("{}_u64", edge_value(&mut self.rng) as u64),
            1 | 2 => variable(self.pick(&TYPES)),
            3 => self.condition(depth - 1),
            4 => format!("cells[{}]", self.index()),
            5 => format!("stir({}, cells)", self.value("u32", depth - 1)),
            6 => {
                let [then, otherwise] = [(); 2].map(|()| self.value(ty, depth - 1));
                format!("(if {} {{ {then} }} else {{ {otherwise} }})", self.condition(depth - 1))
            }
            _ => self.operation(depth - 1),
        };
        format!("({text} as {ty})")
    }

    fn operation(&mut self, depth: u32) -> String {
        let ty = self.pick(&TYPES);
        let [a, b] = [(); 2].map(|()| self.value(ty, depth));
        match self.rng.u32(..5) {
            0 => format!("({a} {} {b})", self.pick(&["&", "|", "^", "& !"])),
            1 => format!("{a}.{}({b} as u32)", self.pick(&["wrapping_shl", "wrapping_shr", "rotate_left"])),
            2 => format!("{a}.{}({b}).unwrap_or(3)", self.pick(&["checked_div", "checked_rem", "checked_add"])),
            _ => format!("{a}.{}({b})", self.pick(&["wrapping_add", "wrapping_sub", "wrapping_mul", "min"])),
        }
    }
}
