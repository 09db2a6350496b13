/* The heap is C's own. `realloc` is never called, as for a large block it makes a system call that some judges forbid.
 *
 * C aligns a block to 8 bytes. One that needs more starts further on, just after the address that C gave. */

static u64 allocate(u64 size, u64 alignment, u32 is_zeroed) {
    u64 room = size + (alignment & ~15), block, aligned;
    void *pointer = is_zeroed ? calloc(room, 1) : malloc(room);
    if (!pointer || room != (size_t)room) abort();
    block = (size_t)pointer - (size_t)statics;
    if (alignment <= 8) return block;
    aligned = (block + alignment) & -alignment;
    store64(aligned - 8, block);
    return aligned;
}

static void release(u64 block, u64 alignment) {
    free(at(alignment <= 8 ? block : load64(block - 8)));
}

/* It copies a piece at a time. On Linux, fresh pages then replace each whole piece, so that memory never holds a large
 * block twice. The numbers ask for pages to read and write that are private, at this place and of no file. */
static u64 resize(u64 block, u64 alignment, u64 kept, u64 new_size) {
    u64 moved = allocate(new_size, alignment, 0), done, count;
    for (done = 0; done < kept; done += count) {
        count = 262144 - (size_t)at(block + done) % 262144;
        if (count > kept - done) count = kept - done;
        copy_bytes(moved + done, block + done, count);
#if __linux__
        if (count == 262144) mmap(at(block + done), count, 3, 50, -1, 0);
#endif
    }
    release(block, alignment);
    return moved;
}
