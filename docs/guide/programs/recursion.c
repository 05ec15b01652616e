// The Tower of Hanoi by recursion. Reads N, prints the moves.
#include <stdio.h>

// Moves the top n disks from peg `from` to peg `to`.
static void hanoi(int n, int from, int spare, int to) {
    if (n == 0) return;             // The base case: nothing to move.
    hanoi(n - 1, from, to, spare);  // Clear the smaller tower away.
    printf("%d %d\n", from, to);    // Move disk n.
    hanoi(n - 1, spare, from, to);  // Put the smaller tower on disk n.
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1 || n < 0) return 1;
    hanoi(n, 1, 2, 3);
    return 0;
}
