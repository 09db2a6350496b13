/* Counting and rotating bits. */

static u32 count_ones(u64 bits) {
    bits -= bits >> 1 & ~0ULL / 3;
    bits = (bits & ~0ULL / 5) + (bits >> 2 & ~0ULL / 5);
    return ((bits + (bits >> 4)) & ~0ULL / 17) * (~0ULL / 255) >> 56;
}

INLINE u32 trailing_zeros(u64 bits) {
#ifdef __GNUC__
    return bits ? __builtin_ctzll(bits) : 64;
#else
    u32 count = 64;
    for (; bits; bits *= 2) count--;
    return count;
#endif
}

INLINE u32 leading_zeros(u64 bits) {
#ifdef __GNUC__
    return bits ? __builtin_clzll(bits) : 64;
#else
    u32 count = 64;
    for (; bits; bits /= 2) count--;
    return count;
#endif
}

INLINE u32 rotate_left32(u32 bits, u32 count) {
    return bits << (count & 31) | bits >> (-count & 31);
}

INLINE u32 rotate_right32(u32 bits, u32 count) {
    return rotate_left32(bits, -count);
}

INLINE u64 rotate_left64(u64 bits, u32 count) {
    return bits << (count & 63) | bits >> (-count & 63);
}

INLINE u64 rotate_right64(u64 bits, u32 count) {
    return rotate_left64(bits, -count);
}
