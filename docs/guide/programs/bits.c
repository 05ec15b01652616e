// The Tower of Hanoi by counting in binary. Reads N, prints the moves.
#include <stdio.h>

#define MAX_DISKS 63  // 2 to the power n must fit in 64 bits.

static void hanoi(int n, int from, int spare, int to) {
    // The pegs that stand at places 0, 1 and 2 of the circle.
    int pegs[3] = {from, spare, to};
    if (n % 2 == 0) {
        pegs[1] = to;
        pegs[2] = spare;
    }
    unsigned long long end = 1ULL << n;  // 2 to the power n
    for (unsigned long long k = 1; k < end; k++) {
        int leaves = (k & (k - 1)) % 3;         // (k - low) mod 3
        int reaches = ((k | (k - 1)) + 1) % 3;  // (k + low) mod 3
        printf("%d %d\n", pegs[leaves], pegs[reaches]);
    }
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1 || n < 0 || n > MAX_DISKS) return 1;
    hanoi(n, 1, 2, 3);
    return 0;
}
