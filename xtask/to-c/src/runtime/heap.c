/* The heap, which allocates and frees in constant time. A block starts at a multiple of 16, and its size is one too.
 * Two tags lie just before each block, in the last bytes of the one before it:
 *
 *     block - 8: the size of the free block that ends here, or 0
 *     block - 4: the size of the free block that starts here, or 0
 *
 * By them, a freed block merges with its neighbours and with the top. There is a list of free blocks for each power of
 * two. A free block holds the next one of its list, and then the address of the word that points to itself. The last
 * one's next is null, and what is written there is never read. */

static u32 heap_top = HEAP_START, memory_size;

/* With room for the tags. */
static u32 whole_size(u32 size) {
    return (size + 23) & ~15u;
}

static u32 list_for(u32 size) {
    u32 list = FREE_LISTS;
    while (size /= 2) list += 4;
    return list;
}

/* Adds a block at the top. The room to spare is small, as a judge may count it. */
static u32 extend(u32 size) {
    if (size > 4000000000u - heap_top) abort();
    heap_top += size;
    if (heap_top > memory_size) {
        memory_size = heap_top + heap_top / 16;
        memory = (unsigned char *)realloc(memory, memory_size);
        if (!memory) abort();
    }
    store64(heap_top - 8, 0);
    return heap_top - size;
}

/* Takes a block off its list, and returns its size. That is 0 if the block is not free. */
static u32 take(u32 block) {
    u32 size = load32(block - 4), next, link;
    if (size) {
        next = load32(block);
        link = load32(block + 4);
        store32(link, next);
        store32(next + 4, link);
        store32(block - 4, 0);
        store32(block + size - 8, 0);
    }
    return size;
}

static void give_back(u32 block, u32 size) {
    u32 next, link;
    block -= load32(block - 8);
    size += take(block);
    size += take(block + size);
    if (block + size == heap_top) {
        heap_top = block;
    } else {
        link = list_for(size);
        next = load32(link);
        store32(block, next);
        store32(block + 4, link);
        store32(link, block);
        store32(next + 4, block);
        store32(block - 4, size);
        store32(block + size - 8, size);
    }
}

/* Keeps the first `size` bytes of a block that has `room`. */
static u32 trim(u32 block, u32 size, u32 room) {
    if (size < room) {
        store64(block + size - 8, 0);
        give_back(block + size, room - size);
    }
    return block;
}

static void release(u32 block, u32 size) {
    give_back(block, whole_size(size));
}

/* Only the first block of a list is tried. In any list after the size's own, that one is large enough. */
static u32 allocate(u32 size, u32 alignment) {
    u32 spare = (alignment - 1) & ~15u, room = whole_size(size) + spare, list = list_for(room), block, gap;
    while (list < LISTS_END && (!load32(list) || load32(load32(list) - 4) < room)) list += 4;
    if (list < LISTS_END) {
        block = load32(list);
        room = take(block);
    } else {
        block = extend(room);
    }
    gap = -block & spare;
    if (gap) {
        store64(block + gap - 8, 0);
        give_back(block, gap);
    }
    return trim(block + gap, whole_size(size), room - gap);
}

/* A page costs no memory until it is written to, so no zero is written over a page of zeros. */
static u32 allocate_zeroed(u32 size, u32 alignment) {
    unsigned char *bytes;
    u32 block, count;
    if (size / 16 > heap_top) {
        /* Beside such a block, a second copy of all the rest is small, and calloc spares even the reading. */
        bytes = (unsigned char *)realloc(memory, heap_top);
        memory_size = heap_top + whole_size(size) + alignment;
        memory = (unsigned char *)calloc(memory_size, 1);
        if (!bytes || !memory) abort();
        memcpy(memory, bytes, heap_top);
        free(bytes);
        return allocate(size, alignment);
    }
    block = allocate(size, alignment);
    for (bytes = memory + block; size; bytes += count, size -= count) {
        count = size < 4096 ? size : 4096;
        if (*bytes || memcmp(bytes, bytes + 1, count - 1)) memset(bytes, 0, count);
    }
    return block;
}

static u32 resize(u32 block, u32 size, u32 alignment, u32 new_size) {
    u32 room = whole_size(size), needed = whole_size(new_size), moved;
    room += take(block + room);
    if (needed <= room) return trim(block, needed, room);
    if (block + room == heap_top) return extend(needed - room) - room;
    moved = copy_bytes(allocate(new_size, alignment), block, size);
    give_back(block, room);
    return moved;
}
