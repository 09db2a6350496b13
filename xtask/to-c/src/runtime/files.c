/* Files. The first three are the standard streams. */

static FILE *files[32];

/* The answers so far go out first, as the other end may be waiting for them. Unlike `fread`, the system's own call does
 * not wait for the buffer to fill. */
#ifdef _WIN32
#ifdef __cplusplus
extern "C"
#endif
int _read(int, void *, unsigned);
#define read _read
#endif
static u64 read_input(u64 buffer, u64 room) {
    fflush(stdout);
    return read(0, at(buffer), room < 65536 ? room : 65536);
}

static u64 read_file(u32 handle, u64 buffer, u64 room) {
    u64 count = fread(at(buffer), 1, room, files[handle]);
    return count || !ferror(files[handle]) ? count : ~0ULL;
}

static u32 write_file(u32 handle, u64 bytes, u64 count) {
    return fwrite(at(bytes), 1, count, files[handle]) == count;
}

static u32 flush_file(u32 handle) {
    return !fflush(files[handle]);
}

static u32 open_file(u64 path, u64 mode) {
    u32 handle = 3;
    while (handle < 32 && files[handle]) handle++;
    if (handle == 32) return ~0u;
    files[handle] = fopen((char *)at(path), (char *)at(mode));
    return files[handle] ? handle : ~0u;
}

static void close_file(u32 handle) {
    fclose(files[handle]);
    files[handle] = 0;
}
