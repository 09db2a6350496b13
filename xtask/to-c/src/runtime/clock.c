/* What `Instant` reads. Most systems count processor time here. */

static u64 clock_microseconds(void) {
    return (u64)clock() * 1000000 / CLOCKS_PER_SEC;
}
