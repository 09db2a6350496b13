/* The clock and the environment. */

/* What `Instant` reads. Most systems count processor time here. */
static u64 clock_microseconds(void) {
    return (u64)clock() * 1000000 / CLOCKS_PER_SEC;
}

/* The address of the variable's value, or 0. */
static u64 find_variable(u64 name) {
    char *value = getenv((char *)at(name));
    return value ? (size_t)value - (size_t)statics : 0;
}
