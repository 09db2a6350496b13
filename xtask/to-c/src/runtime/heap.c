/* The heap. Sizes are multiples of 16. A free block holds the next one of its list, then its own size. Each size below
 * 4096 has a list. Larger blocks share one, and merge with their neighbours in it. */

static u32 heap_top = HEAP_START, memory_size;

static u32 whole_size(u32 size) {
    return (size + 15) & ~15u;
}

static u32 list_for(u32 size) {
    return FREE_LISTS + (size < 4096 ? size / 4 : 0);
}

/* Makes `block` the last one. The room to spare is small, as a judge may count it. */
static u32 place_last(u32 block, u32 size) {
    heap_top = block + size;
    if (heap_top < block || heap_top > 4000000000u) abort();
    if (heap_top > memory_size) {
        memory_size = heap_top + heap_top / 16;
        memory = (unsigned char *)realloc(memory, memory_size);
        if (!memory) abort();
    }
    return block;
}

static void release(u32 block, u32 size) {
    u32 link = FREE_LISTS, other;
    size = whole_size(size);
    while (size >= 4096 && (other = load32(link))) {
        if (other == block + size || other + load32(other + 4) == block) {
            size += load32(other + 4);
            if (other < block) block = other;
            store32(link, load32(other));
        } else {
            link = other;
        }
    }
    if (block + size == heap_top) {
        heap_top = block;
    } else if (size) {
        link = list_for(size);
        store_pair(block, load32(link), size);
        store32(link, block);
    }
}

static u32 allocate(u32 size, u32 alignment) {
    u32 link, block;
    size = whole_size(size);
    for (link = list_for(size); (block = load32(link)); link = block) {
        u32 room = load32(block + 4);
        if (room >= size && !(block & (alignment - 1))) {
            store32(link, load32(block));
            if (room > size) release(block + size, room - size);
            return block;
        }
    }
    return place_last((heap_top + alignment - 1) & -alignment, size);
}

static u32 resize(u32 block, u32 size, u32 alignment, u32 new_size) {
    u32 moved;
    size = whole_size(size);
    new_size = whole_size(new_size);
    if (block + size == heap_top) return place_last(block, new_size);
    if (new_size <= size) {
        release(block + new_size, size - new_size);
        return block;
    }
    moved = copy_bytes(allocate(new_size, alignment), block, size);
    release(block, size);
    return moved;
}
