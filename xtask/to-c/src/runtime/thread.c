/* What a thread needs: destructors at the exit, and a stack of its own. */

/* The printer defines this table. */
typedef void procedure(void);
extern procedure *table_void[];

/* Only the first call counts. */
static void call_at_exit(u64 work) {
    static int is_asked;
    if (!is_asked) atexit(table_void[work]);
    is_asked = 1;
}

/* Moving the stack pointer takes no system call, so every judge allows it. Windows checks where the stack lies, so
 * there the linker's large stack serves. */
#if __GNUC__ && !_WIN32 && (__x86_64__ || __i386__)
static void call_below(size_t top, procedure *work) {
    top = (top & ~(size_t)15) - 16 + sizeof top;
#if __x86_64__
    __asm__ __volatile__("xchg %0,%%rsp;push %0;call *%1;pop %%rsp" : "+r"(top) : "r"(work) : "memory");
#else
    __asm__ __volatile__("xchg %0,%%esp;push %0;call *%1;pop %%esp" : "+r"(top) : "r"(work) : "memory");
#endif
}
/* C's frames are larger than Rust's, so the stack is some times `size`. That costs nothing until it is used, unless the
 * judge limits address space, which a trial mapping tells. If not even `size` fits, the judge's own stack serves. */
static void call_with_stack(u64 work, u64 size) {
    /* Through this pointer, the compiler expects every register to change that a call may change. */
    void (*volatile call)(size_t, procedure *) = call_below;
#if __OPTIMIZE__
    u64 times = 4, room;
#else
    u64 times = 32, room;
#endif
    void *stack;
#if __linux__
    /* 2 GB of private pages, of no file and for no use. */
    stack = mmap(0, 1u << 31, 0, 34, -1, 0);
    if (stack == (void *)-1) times /= 4;
    else munmap(stack, 1u << 31);
#endif
    if (sizeof stack < 8 && size > 1 << 30) size = 1 << 30;
    for (; times; times /= 2) {
        room = times * size + 1048576;
        stack = room == (size_t)room ? malloc(room) : 0;
        if (stack) {
            call((size_t)stack + room, table_void[work]);
            free(stack);
            return;
        }
    }
    table_void[work]();
}
#else
static void call_with_stack(u64 work, u64 size) {
    table_void[work]();
}
#endif
