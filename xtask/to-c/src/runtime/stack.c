/* The stack holds the variables whose addresses Rust takes. The others are on C's own. */

static u32 stack_top = HEAP_START;

INLINE u32 get_stack_top(void) {
    return stack_top;
}

INLINE void set_stack_top(u32 address) {
    stack_top = address;
}

INLINE u32 push_frame(u32 size) {
    if (stack_top < STACK_BOTTOM + size) abort();
    return stack_top -= size;
}
