//! WebAssembly's text in, and C out. Real programs are compiled and run by the tests of `bundle`.

use crate::shrink::shrink;
use crate::with_long_names;

/// A linker's section with one symbol, for the first function.
const SYMBOLS: &str = r#"(@custom "linking" "\02\08\06\01\00\00\00\01f")"#;

/// Its entry calls `$f` on two values from `$input`. `$output` takes a value.
fn module(items: &str) -> Vec<u8> {
    let text = format!(
        r#"(module
            (import "runtime" "clock_microseconds" (func $input (result i64)))
            (import "runtime" "exit_with" (func $output (param i64)))
            {items}
            (memory i64 1)
            (global (mut i64) (i64.const 0))
            (func (export "bundle_main") (result i32) (i32.wrap_i64 (call $f (call $input) (call $input))))
            {SYMBOLS})"#
    );
    wat::parse_str(text).unwrap()
}

fn without_blanks(text: &str) -> String {
    text.split_whitespace().collect()
}

/// `body` is that of a function from `$a` and `$b` to a third 64-bit number.
fn translated(body: &str, other_items: &str) -> anyhow::Result<String> {
    with_long_names(&module(&format!("{other_items} (func $f (param $a i64) (param $b i64) (result i64) {body})")))
}

#[track_caller]
fn check_with(other_items: &str, body: &str, expected: &str) {
    let code = translated(body, other_items).unwrap();
    assert!(without_blanks(&code).contains(&without_blanks(expected)), "no `{expected}` in\n{code}");
}

#[track_caller]
fn check(body: &str, expected: &str) {
    check_with("", body, expected);
}

#[test]
fn only_signed_operations_get_casts() {
    check("(i64.div_u (local.get $a) (local.get $b))", "return v0 / v1;");
    check("(i64.div_s (local.get $a) (local.get $b))", "return (i64) v0 / (i64) v1;");
    check("(i64.shr_s (local.get $a) (local.get $b))", "return (i64) v0 >> (v1 & 63);");
}

#[test]
fn parentheses_follow_precedence() {
    check("(i64.mul (i64.add (local.get $a) (local.get $b)) (local.get $b))", "return (v0 + v1) * v1;");
    check("(i64.add (i64.mul (local.get $a) (local.get $b)) (local.get $b))", "return v0 * v1 + v1;");
    check("(i64.sub (local.get $a) (i64.sub (local.get $b) (local.get $a)))", "return v0 - (v1 - v0);");
}

#[test]
fn a_narrow_value_is_widened_before_it_can_overflow() {
    let narrow = "(i64.load32_u (local.get $a))";
    check(&format!("(i64.mul {narrow} {narrow})"), "return (u64) load32(v0) * load32(v0);");
    check("(i64.extend_i32_u (i32.wrap_i64 (local.get $a)))", "return (u32) v0;");
}

#[test]
fn constants_are_gathered() {
    check("(i64.load offset=8 (i64.sub (local.get $a) (i64.const 24)))", "return load64(v0 - 16);");
    check("(i64.add (local.get $a) (i64.const 5000000000))", "return v0 + 5000000000ULL;");
}

#[test]
fn a_load_does_not_move_past_a_store() {
    let body = "(i64.load (local.get $a)) (i64.store (local.get $b) (i64.const 1))";
    check(body, "v0 = load64(v0), store64(v1, 1); return v0;");
}

#[test]
fn jumps_nest_as_loops_and_conditions() {
    let count_down = "(loop $again (call $output (local.get $a))
        (br_if $again (i64.ne (local.tee $a (i64.sub (local.get $a) (i64.const 1))) (local.get $b))))";
    check(&format!("{count_down} (local.get $b)"), "do exit_with(v0), v0--; while (v0 != v1);");
    let skip = "(block $past (br_if $past (i64.lt_u (local.get $a) (local.get $b))) (call $output (local.get $a)))";
    check(&format!("{skip} (local.get $b)"), "if (v0 >= v1) exit_with(v0);");
}

#[test]
fn a_comparison_of_floats_is_not_turned_round() {
    let skip = "(block $past (br_if $past (f64.lt (f64.load (local.get $a)) (f64.load (local.get $b))))
        (call $output (local.get $a)))";
    check(&format!("{skip} (local.get $b)"), "if (!(f64_from_bits(load64(v0)) < f64_from_bits(load64(v1))))");
}

#[test]
fn a_frame_gets_room_on_the_stack() {
    let body = "(global.set 0 (local.tee $a (i64.sub (global.get 0) (i64.const 32))))
        (call $output (local.get $a)) (local.get $a)";
    check(body, "frame = push_frame(32)");
}

#[test]
fn a_panic_loses_its_message_but_not_the_output_before_it() {
    let panic = r#"(func $panic (@name "core::panicking::panic") (param i64) (call $output (i64.const 666)))"#;
    let body = |before| {
        format!(
            "(block $sound (br_if $sound (i64.lt_u (local.get $a) (local.get $b)))
                {before} (i64.store (local.get $a) (i64.const 777)) (call $panic (local.get $a)) unreachable)
            (local.get $a)"
        )
    };
    check_with(panic, &body(""), "{ panic_if(v0 >= v1); return v0; }");
    check_with(panic, &body("(call $output (local.get $b))"), "exit_with(v1), panic();");
}

#[test]
fn unused_functions_and_parameters_go() {
    let code = translated("(local.get $b)", "(func $unused (call $output (i64.const 666)))").unwrap();
    assert!(code.contains("(u64 v0) {") && !code.contains("666"), "{code}");
}

#[test]
fn the_maths_library_is_cs() {
    let own_log = "(func $log (param f64) (result f64) (f64.const 666))";
    let body = "(i64.reinterpret_f64 (call $log (f64.load (local.get $a))))";
    check_with(own_log, body, "rounded_f64(log(f64_from_bits(load64(v0))))");
}

#[test]
fn what_has_no_translation_is_named() {
    let error = |body, items| format!("{:#}", translated(body, items).unwrap_err());
    assert_eq!(error("memory.size", ""), "in `f`: the instruction MemorySize { mem: 0 } has no translation");
    let getchar = r#"(import "env" "getchar" (func $getchar (result i64)))"#;
    assert_eq!(error("call $getchar", getchar), "in `f`: it calls the foreign function `getchar`");
    assert!(with_long_names(b"\0asm").is_err());
}

#[test]
fn a_file_has_only_the_runtime_that_it_calls() {
    let allocates = shrink("int main() { return allocate(1, 1, 0); }");
    assert!(allocates.starts_with("#include<stdlib.h>\n#include<string.h>\n"), "{allocates}");
    assert!(allocates.contains("malloc(") && !allocates.contains("mmap") && !allocates.contains("fwrite"));
    assert_eq!(shrink("int main() { return 0; }"), "int main(){return 0;}\n");
}

#[test]
fn names_are_shortened_and_symbols_kept_apart() {
    let code = "int main() { int often, seldom; /* gone */ return often - - often + + seldom / * often; }";
    assert_eq!(shrink(code), "int main(){int a,b;return a- -a+ +b/ *a;}\n");
}

#[test]
fn macros_shorten_what_recurs_and_expand_to_it() {
    let statements: String = (100..400).map(|number| format!("x=x*1000003+(x>>17)^{number};")).collect();
    let shrunk = shrink(&statements);
    assert!(shrunk.len() < statements.len() / 3 && shrunk.lines().all(|line| line.len() <= 509), "{shrunk}");

    let (definitions, code): (Vec<_>, Vec<_>) = shrunk.lines().partition(|line| line.starts_with("#define "));
    let mut expanded = code.join(" ");
    // Each name is one letter, and a macro's body may hold any other macro.
    for definition in definitions.repeat(definitions.len()) {
        let (name, body) = definition["#define ".len()..].split_once(' ').unwrap();
        expanded = expanded.replace(name, body);
    }
    let variable = &expanded.trim_start()[..1];
    assert_eq!(without_blanks(&expanded), statements.replace('x', variable));
}
