//! What the tests of `judge` and `stress` share so as to run on any system.

/// Prints its input.
pub const CAT: &str =
    if cfg!(windows) { r#"python -c "import sys; sys.stdout.write(sys.stdin.read())""# } else { "cat" };

/// A time limit that a busy machine will not reach.
pub const AMPLE_TIME: [&str; 2] = ["--time-limit", "60"];

/// The test's transcript, as it reads on Unix.
pub fn transcript() -> String {
    let transcript = test_support::transcript();
    if cfg!(windows) {
        return transcript.replace(CAT, "cat").replace('\\', "/");
    }
    transcript
}
