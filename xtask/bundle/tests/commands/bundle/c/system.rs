//! What a solution takes from the system: the width of `usize`, stacks, thread-locals, maths and system calls.

use super::{assert_same, compilers, run, Bundled, Workshop};
use std::process::Command;
use test_support::Outcome;

/// One program serves every check, as a bundle takes seconds to make.
#[test]
fn the_system_is_as_the_cargo_build_finds_it() {
    let Some(workshop) = Workshop::new() else { return };
    let inputs = ["widths 100000", "locals 0", "locals 1", "locals 2", "arguments 0"];
    workshop.problem("system", include_str!("programs/system.rs"), &inputs);
    let bundled = workshop.bundle("system");
    assert!(run(&bundled.cargo_build(), inputs[0]).stdout.starts_with("5000050000 "));
    bundled.agrees_on_every_compiler(&inputs);
    variables_come_from_the_environment(&bundled);
    maths_has_the_same_last_bit(&bundled);
    #[cfg(target_arch = "x86_64")]
    {
        a_thread_has_its_stack(&bundled);
        no_system_call_is_beyond_plain_c(&bundled);
    }
}

fn variables_come_from_the_environment(bundled: &Bundled) {
    let outcome = bundled.shell("echo variables 0 | PIECE=knight ./bundle").passes();
    assert_eq!(outcome.stdout, "Ok(\"knight\") Err(NotPresent)\n");
}

/// These two share the Cargo build's maths library, and the first hides much of it.
fn maths_has_the_same_last_bit(bundled: &Bundled) {
    let expected = run(&bundled.cargo_build(), "maths 3000");
    for compiler in ["cc -std=c89 -pedantic-errors -Wno-long-long -O1", "c++ -x c++ -std=c++98"] {
        assert_same(&expected, &run(&bundled.build(compiler), "maths 3000"), compiler);
    }
}

/// The recursion fills over half of the stack that the Rust asks for.
#[cfg(target_arch = "x86_64")]
fn a_thread_has_its_stack(bundled: &Bundled) {
    let expected = run(&bundled.cargo_build(), "recursion 1000000");
    for compiler in compilers().iter().filter(|&compiler| compiler != "tcc") {
        bundled.build(compiler);
        let found = bundled.shell("ulimit -s 1024 && echo recursion 1000000 | ./bundle").passes();
        assert_same(&expected, &found, compiler);
    }
}

#[cfg(target_arch = "x86_64")]
fn no_system_call_is_beyond_plain_c(bundled: &Bundled) {
    let sandbox = bundled.sandbox;
    let plain = "#include <stdio.h>\n#include <stdlib.h>\nint main() {
        int size; void *block = scanf(\"%d\", &size) ? malloc(1 << 20) : 0;
        printf(\"%p\", size ? realloc(block, size) : block); }";
    for (name, code) in [("filter", include_str!("programs/filter.c")), ("plain", plain)] {
        sandbox.write(&format!("{name}.c"), code);
        let mut compiler = Command::new("cc");
        Outcome::of(compiler.args(["-static", &format!("{name}.c"), "-o", name]).current_dir(sandbox.path("")))
            .passes();
    }
    let status =
        |program, input| bundled.shell(&format!("echo {input} | ./filter ./{program} >output; echo $?")).stdout;
    assert_eq!(status("plain", "0"), "0\n");
    assert_eq!(status("plain", "9000000"), "159\n", "`realloc` should end in SIGSYS");
    bundled.build("cc -O1 -static");
    for input in ["growth 3000000", "recursion 1000000"] {
        assert_eq!(status("bundle", input), "0\n", "{input}");
    }
}
