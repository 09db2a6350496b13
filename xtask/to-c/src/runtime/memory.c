/* Types, and Rust's memory. That is one block of bytes, which moves as it grows, so an address is an offset into it:
 *
 *     16: data | zeroed statics | FREE_LISTS | LISTS_END: the first block's tags | HEAP_START: the heap and the stack
 *
 * The translator puts numbers in place of those three names. */

#ifdef __GNUC__
#define INLINE static __inline__ __attribute__((__always_inline__))
#else
#define INLINE static
#endif

typedef unsigned u32;

typedef unsigned long long u64;

typedef long long i64;

static unsigned char *memory;

/* Loads and stores may be unaligned, and may alias anything. Compilers make one instruction of each memcpy. */

INLINE u32 load8(u32 address) {
    return memory[address];
}

INLINE u32 load16(u32 address) {
    unsigned short value;
    memcpy(&value, memory + address, 2);
    return value;
}

INLINE u32 load32(u32 address) {
    u32 value;
    memcpy(&value, memory + address, 4);
    return value;
}

INLINE u64 load64(u32 address) {
    u64 value;
    memcpy(&value, memory + address, 8);
    return value;
}

INLINE void store8(u32 address, u32 value) {
    memory[address] = value;
}

INLINE void store16(u32 address, unsigned short value) {
    memcpy(memory + address, &value, 2);
}

INLINE void store32(u32 address, u32 value) {
    memcpy(memory + address, &value, 4);
}

INLINE void store64(u32 address, u64 value) {
    memcpy(memory + address, &value, 8);
}

INLINE u32 copy_bytes(u32 to, u32 from, u32 count) {
    memmove(memory + to, memory + from, count);
    return to;
}

INLINE u32 fill_bytes(u32 to, u32 byte, u32 count) {
    memset(memory + to, byte, count);
    return to;
}

static u32 compare_bytes(u32 left, u32 right, u32 count) {
    return memcmp(memory + left, memory + right, count);
}
