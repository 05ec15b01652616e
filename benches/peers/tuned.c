/* The recursion, tuned as ours is, with 16 lines a call. With no sink, it tests for room only once a call. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE = 4, CAPACITY = 128 << 10 };
static char text[CAPACITY + 16 * LINE];

/* Each line, by the pegs 0 to 2 that it names. */
static const char lines[3][4][LINE] = {
    {"1 1\n", "1 2\n", "1 3\n"},
    {"2 1\n", "2 2\n", "2 3\n"},
    {"3 1\n", "3 2\n", "3 3\n"},
};

static inline char *line(char *end, size_t from, size_t to) {
    memcpy(end, lines[from][to], LINE);
    return end + LINE;
}

static inline char *two_disks(char *end, size_t from, size_t spare, size_t to) {
    return line(line(line(end, from, spare), from, to), spare, to);
}

static inline char *three_disks(char *end, size_t from, size_t spare, size_t to) {
    end = line(two_disks(end, from, to, spare), from, to);
    return two_disks(end, spare, from, to);
}

static char *hanoi(char *end, int n, size_t from, size_t spare, size_t to) {
    if (n > 4) {
        end = line(hanoi(end, n - 1, from, to, spare), from, to);
        return hanoi(end, n - 1, spare, from, to);
    }
    if (end >= text + CAPACITY) {
        fwrite(text, 1, (size_t)(end - text), stdout);
        end = text;
    }
    end = line(three_disks(end, from, to, spare), from, to);
    return three_disks(end, spare, from, to);
}

int main(int argc, char **argv) {
    if (argc != 2 || atoi(argv[1]) < 4) return 2;
    setvbuf(stdout, NULL, _IONBF, 0);
    const char *end = hanoi(text, atoi(argv[1]), 0, 1, 2);
    fwrite(text, 1, (size_t)(end - text), stdout);
    return ferror(stdout) != 0;
}
