//! The functions that C supplies: those that the facade imports, and those that the Cargo build takes from C too.

use crate::tree::{Effect, Routine};

pub const COPY_BYTES: Routine = Routine::new("copy_bytes", Effect::WritesMemory);
pub const FILL_BYTES: Routine = Routine::new("fill_bytes", Effect::WritesMemory);

/// The names from `math.h`. Rust's own version of one may round the last bit the other way.
pub const MATHS: &str =
    "acos acosf acosh acoshf asin asinf asinh asinhf atan atanf atan2 atan2f ceil cos cosf cosh coshf \
                         exp expf exp2 exp2f expm1 expm1f floor fmod fmodf hypot hypotf log logf log10 log10f \
                         log1p log1pf log2 log2f pow powf sin sinf sinh sinhf sqrt tan tanf tanh tanhf";

/// The runtime's functions that the facade imports.
const IMPORTED: [(&str, Effect); 4] = [
    ("call_at_exit call_with_stack exit_with", Effect::Visible),
    ("close_file flush_file open_file read_file read_input write_file", Effect::Visible),
    ("allocate clock_microseconds release resize", Effect::WritesMemory),
    ("find_variable", Effect::ReadsMemory),
];

pub fn named(name: &str) -> Option<Routine> {
    let find = |(names, effect): (&'static str, Effect)| {
        names.split(' ').find(|&known| known == name).map(|known| Routine::new(known, effect))
    };
    match name {
        "memcmp" => Some(Routine::new("compare_bytes", Effect::ReadsMemory)),
        "memcpy" | "memmove" => Some(COPY_BYTES),
        "memset" => Some(FILL_BYTES),
        _ => IMPORTED.into_iter().chain([(MATHS, Effect::None)]).find_map(find),
    }
}
