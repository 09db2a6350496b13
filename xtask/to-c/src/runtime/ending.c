/* Ending. A panic has Rust's status, and running out of memory or stack aborts, as in Rust. */

static void panic(void) {
    fputs("panicked\n", stderr);
    exit(101);
}

INLINE void panic_if(u32 condition) {
    if (condition) panic();
}

static void exit_with(u32 status) {
    exit(status);
}
