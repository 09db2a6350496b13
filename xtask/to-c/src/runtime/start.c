/* What `main` does first: it sets up the streams and the stack, and unpacks the data into memory. */

/* On Windows, the linker sets the size of C's stack. This asks Microsoft's and GNU's for 256 MB. */
#ifdef _WIN32
#if __GNUC__ && !__clang__
__asm__(".section .drectve;.ascii \" -stack 268435456\";.text");
#else
#pragma comment(linker, "/STACK:268435456")
#endif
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
    while ((text = *data++)) {
        while ((symbol = *text++)) {
            for (count = 0; symbol > 'x' && *text == '!'; text += 2) count = (count + text[1] - '#') * 90;
            if (symbol > 'x') count += *text++ - '#';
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
    push_frame(0);
}
