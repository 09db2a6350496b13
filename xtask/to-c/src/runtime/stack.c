/* The stack holds the variables whose addresses Rust takes. The others are on C's own.
 *
 * It is a chain of blocks from the heap, so it takes only as much memory as the recursion needs. Each of these parts
 * starts with its size and the part before it, and is filled from its end down. */

static u32 stack_top, stack_part;

INLINE u32 get_stack_top(void) {
    return stack_top;
}

INLINE void set_stack_top(u32 address) {
    stack_top = address;
}

/* A function that calls no other may use 128 bytes below the top without moving it, and as many again to align them.
 * So 272 bytes of a part are kept clear. */
static u32 push_frame(u32 size) {
    u32 part;
    while (stack_top - stack_part > load32(stack_part)) {
        part = stack_part;
        stack_part = load32(part + 4);
        release(part, load32(part));
    }
    if (stack_top - stack_part < size + 272) {
        part = allocate(size + 65536, 1);
        store32(part, size + 65536);
        store32(part + 4, stack_part);
        stack_part = part;
        stack_top = part + size + 65536;
    }
    return stack_top -= size;
}

/* For a function that moves the top by itself, by this much at most. */
static void make_room(u32 size) {
    stack_top = push_frame(size) + size;
}
