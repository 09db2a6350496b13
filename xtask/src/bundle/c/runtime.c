/* What translated code calls. A bundle holds only the paragraphs that it needs, with short names and no comments.
 *
 * Rust's memory is one block of bytes, which moves as it grows, so an address is an offset into it:
 *
 *     16: data | zeroed statics | FREE_LISTS | STACK_BOTTOM: the stack, growing down | HEAP_START: the heap
 *
 * The translator puts numbers in place of those three names. Every name of the C library that is used here is listed
 * in shrink/tokens.rs, with its header. */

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

INLINE void store_pair(u32 address, u32 first, u32 second) {
    store32(address, first);
    store32(address + 4, second);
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

/* Ending. A panic has Rust's status, and running out of memory or stack aborts, as in Rust. */

static void panic(void) {
    fputs("panicked\n", stderr);
    exit(101);
}

INLINE void panic_if(u32 condition) {
    if (condition) panic();
}

static void exit_with(u32 status) {
    exit(status);
}

/* The stack holds the variables whose addresses Rust takes. The others are on C's own. */

static u32 stack_top = HEAP_START;

INLINE u32 get_stack_top(void) {
    return stack_top;
}

INLINE void set_stack_top(u32 address) {
    stack_top = address;
}

INLINE u32 push_frame(u32 size) {
    if (stack_top < STACK_BOTTOM + size) abort();
    return stack_top -= size;
}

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

/* Files. The first three are the standard streams. */

static FILE *files[32];

/* A pipe is read a line at a time, once the answers so far are out, as the other end may be waiting for them. */
static u32 read_file(u32 handle, u32 buffer, u32 room) {
    static long is_pipe = ~0;
    FILE *file = files[handle];
    u32 count = 0;
    int byte = 0;
    if (is_pipe < 0) is_pipe = ftell(stdin) < 0;
    if (handle || !is_pipe) {
        count = fread(memory + buffer, 1, room, file);
    } else {
        fflush(stdout);
        while (count < room && byte != 10 && (byte = getc(file)) >= 0) store8(buffer + count++, byte);
    }
    return count || !ferror(file) ? count : ~0u;
}

static u32 write_file(u32 handle, u32 bytes, u32 count) {
    return fwrite(memory + bytes, 1, count, files[handle]) == count;
}

static u32 flush_file(u32 handle) {
    return !fflush(files[handle]);
}

static u32 open_file(u32 path, u32 mode) {
    u32 handle = 3;
    while (handle < 32 && files[handle]) handle++;
    if (handle == 32) return ~0u;
    files[handle] = fopen((char *)memory + path, (char *)memory + mode);
    return files[handle] ? handle : ~0u;
}

static void close_file(u32 handle) {
    fclose(files[handle]);
    files[handle] = 0;
}

static u64 clock_microseconds(void) {
    return (u64)clock() * 1000000 / CLOCKS_PER_SEC;
}

/* Bits. */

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

/* Starting. */

#ifdef _WIN32
#ifdef __cplusplus
extern "C"
#endif
int _setmode(int, int);
#endif
/* `data` is the text that print/data.rs describes, and ends with a null pointer. */
static void start(const char **data) {
    u32 address = 16, bias = 0, symbol, count, distance;
    const char *text;
#ifdef _WIN32
    /* Binary mode, or else a Ctrl-Z would end the input, and line ends would change. */
    _setmode(0, 32768);
    _setmode(1, 32768);
#endif
    files[0] = stdin;
    files[1] = stdout;
    files[2] = stderr;
    memory = (unsigned char *)calloc(HEAP_START, 1);
    if (!memory) abort();
    while ((text = *data++)) {
        while ((symbol = *text++)) {
            count = symbol > 'x' ? *text++ - '#' : 0;
            if (symbol < 'x') store8(address++, symbol - bias);
            else if (symbol == 'x') bias ^= ' ';
            else if (symbol == 'y') address += count;
            else if (symbol > 'z') store8(address++, (symbol - '{') * 64 + count);
            else {
                distance = (text[0] - '#') * 90 + text[1] - '#';
                for (text += 2; count--; address++) store8(address, load8(address - distance));
            }
        }
    }
}
