/* The recursion as a practised contestant writes it: characters go straight into a buffer. */
#include <stdio.h>
#include <stdlib.h>

static char text[1 << 16];

static inline size_t add_line(size_t used, char from, char to) {
    if (used == sizeof text) {
        fwrite(text, 1, used, stdout);
        used = 0;
    }
    text[used] = from;
    text[used + 1] = ' ';
    text[used + 2] = to;
    text[used + 3] = '\n';
    return used + 4;
}

static size_t hanoi(int n, char from, char spare, char to, size_t used) {
    if (n == 1) return add_line(used, from, to);
    used = hanoi(n - 1, from, to, spare, used);
    used = add_line(used, from, to);
    return hanoi(n - 1, spare, from, to, used);
}

int main(int argc, char **argv) {
    if (argc != 2 || atoi(argv[1]) < 1) return 2;
    setvbuf(stdout, NULL, _IONBF, 0);
    fwrite(text, 1, hanoi(atoi(argv[1]), '1', '2', '3', 0), stdout);
    return ferror(stdout) != 0;
}
