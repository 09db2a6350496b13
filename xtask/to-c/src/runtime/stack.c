/* The stack holds the variables whose addresses Rust takes. The others are on C's own.
 *
 * It is a chain of blocks from the heap, so it takes only as much memory as the recursion needs. Each of these parts
 * starts with its size and the part before it, and is filled from its end down. */

static u64 stack_top, stack_part;

INLINE u64 get_stack_top(void) {
    return stack_top;
}

INLINE void set_stack_top(u64 address) {
    stack_top = address;
}

/* A function that calls no other may use 128 bytes below the top without moving it, and as many again to align them.
 * So 272 bytes of a part are kept clear. */
static u64 push_frame(u64 size) {
    u64 part;
    while (stack_top - stack_part > load64(stack_part)) {
        part = stack_part;
        stack_part = load64(part + 8);
        release(part, 16);
    }
    if (stack_top - stack_part < size + 272) {
        part = allocate(size + 65536, 16, 0);
        store64(part, size + 65536);
        store64(part + 8, stack_part);
        stack_part = part;
        stack_top = part + size + 65536;
    }
    return stack_top -= size;
}

/* For a function that moves the top by itself, by this much at most. */
static void make_room(u64 size) {
    stack_top = push_frame(size) + size;
}
