#include <stdio.h>

static void hanoi(int n, int from, int to, int spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    printf("%d %d\n", from, to);
    hanoi(n - 1, spare, to, from);
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    hanoi(n, 1, 3, 2);
    return 0;
}
