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
