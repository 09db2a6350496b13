/* Types, and Rust's memory. An address is a distance from the statics, so that theirs are small numbers. */

#ifdef __GNUC__
#define INLINE static __inline__ __attribute__((__always_inline__))
#else
#define INLINE static
#endif

typedef unsigned u32;

typedef unsigned long long u64;

typedef long long i64;

/* The printer defines it. */
extern u64 statics[];

/* The sum is of integers, as a block of the heap lies outside the array. */
INLINE unsigned char *at(u64 address) {
    return (unsigned char *)((size_t)statics + (size_t)address);
}

/* Loads and stores may be unaligned, and may alias anything. Compilers make one instruction of each memcpy. */

INLINE u32 load8(u64 address) {
    return *at(address);
}

INLINE u32 load16(u64 address) {
    unsigned short value;
    memcpy(&value, at(address), 2);
    return value;
}

INLINE u32 load32(u64 address) {
    u32 value;
    memcpy(&value, at(address), 4);
    return value;
}

INLINE u64 load64(u64 address) {
    u64 value;
    memcpy(&value, at(address), 8);
    return value;
}

INLINE void store8(u64 address, u32 value) {
    *at(address) = value;
}

INLINE void store16(u64 address, unsigned short value) {
    memcpy(at(address), &value, 2);
}

INLINE void store32(u64 address, u32 value) {
    memcpy(at(address), &value, 4);
}

INLINE void store64(u64 address, u64 value) {
    memcpy(at(address), &value, 8);
}

INLINE u64 copy_bytes(u64 to, u64 from, u64 count) {
    memmove(at(to), at(from), count);
    return to;
}

INLINE u64 fill_bytes(u64 to, u32 byte, u64 count) {
    memset(at(to), byte, count);
    return to;
}

static u32 compare_bytes(u64 left, u64 right, u64 count) {
    return memcmp(at(left), at(right), count);
}
