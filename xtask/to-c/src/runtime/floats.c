/* Floats. A volatile variable stops a compiler from keeping more digits than the type has, as it would on the x87 or
 * by fusing a product with a sum. */

INLINE double rounded_f64(double value) {
#if __SSE2_MATH__ && !__FMA__
    return value;
#else
    volatile double rounded = value;
    return rounded;
#endif
}

INLINE float f32_from_f64(double value) {
#if __SSE2_MATH__
    return (float)value;
#else
    volatile float rounded = (float)value;
    return rounded;
#endif
}

INLINE double f64_from_f32(float value) {
    return value;
}

INLINE float f32_from_bits(u32 bits) {
    float value;
    memcpy(&value, &bits, 4);
    return value;
}

INLINE double f64_from_bits(u64 bits) {
    double value;
    memcpy(&value, &bits, 8);
    return value;
}

INLINE u32 f32_to_bits(float value) {
    u32 bits;
    memcpy(&bits, &value, 4);
    return bits;
}

INLINE u64 f64_to_bits(double value) {
    u64 bits;
    memcpy(&bits, &value, 8);
    return bits;
}

/* C leaves a division by zero undefined even for floats. To multiply by an infinity of that sign is the same. */
INLINE double divide_f64(double dividend, double divisor) {
    if (divisor == 0) return dividend * f64_from_bits(f64_to_bits(divisor) | 2047ULL << 52);
    return rounded_f64(dividend / divisor);
}

static double square_root_f64(double value) {
    return rounded_f64(sqrt(value));
}

static double floor_f64(double value) {
    return floor(value);
}

static double ceiling_f64(double value) {
    return ceil(value);
}

static double truncate_f64(double value) {
    return value < 0 ? ceil(value) : floor(value);
}

/* A half goes to the even neighbour, and a zero keeps the sign of the value. */
static double nearest_f64(double value) {
    double nearest = floor(value), half = nearest + 0.5;
    if (value != nearest && (value > half || (value == half && fmod(nearest, 2) != 0))) nearest += 1;
    return f64_from_bits(f64_to_bits(nearest) | f64_to_bits(value) >> 63 << 63);
}

/* A NaN wins, and -0 is less than 0. */
static double minimum_f64(double left, double right) {
    if (left == right) return f64_from_bits(f64_to_bits(left) | f64_to_bits(right));
    return left < right || left != left ? left : right;
}

static double maximum_f64(double left, double right) {
    if (left == right) return f64_from_bits(f64_to_bits(left) & f64_to_bits(right));
    return left > right || left != left ? left : right;
}

static double f64_from_i64(u64 value) {
    return rounded_f64((double)(i64)value);
}

static double f64_from_u64(u64 value) {
    return rounded_f64((double)value);
}

/* Low bits that a double cannot hold are gathered into one that it can, so that only the last step rounds. */
static float f32_from_u64(u64 value) {
    if (value >> 53 && value & 2047) value = (value | 2048) >> 11 << 11;
    return f32_from_f64((double)value);
}

static float f32_from_i64(u64 value) {
    return (i64)value < 0 ? -f32_from_u64(-value) : f32_from_u64(value);
}

/* These four saturate, and give 0 for a NaN. */
static u64 to_u64(double value) {
    if (value >= 18446744073709551616.0) return ~0ULL;
    return value > 0 ? (u64)value : 0;
}

static u64 to_i64(double value) {
    if (value >= 9223372036854775808.0) return ~0ULL >> 1;
    if (value <= -9223372036854775808.0) return 1ULL << 63;
    return value == value ? (i64)value : 0;
}

static u32 to_u32(double value) {
    if (value >= 4294967295.0) return ~0u;
    return value > 0 ? (u32)value : 0;
}

static u32 to_i32(double value) {
    if (value >= 2147483647.0) return ~0u >> 1;
    if (value <= -2147483648.0) return 1u << 31;
    return value == value ? (int)value : 0;
}
