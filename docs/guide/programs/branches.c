// Times one branch on the same choices, first in a pattern and then shuffled.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COUNT = 1000000, PASSES = 100 };
static char choices[COUNT];
// `volatile` stops the optimiser from replacing the branch with arithmetic.
static volatile long taken;

static void measure(const char *name) {
    taken = 0;
    clock_t start = clock();
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < COUNT; i++) {
            if (choices[i]) taken++;
        }
    }
    double ns = 1e9 * (clock() - start) / CLOCKS_PER_SEC;
    printf("%s: %.2f ns a choice, %ld taken\n", name, ns / COUNT / PASSES, taken);
}

int main(void) {
    for (int i = 0; i < COUNT; i++) choices[i] = i % 2;
    measure("alternating");

    for (int i = 1; i < COUNT; i++) {
        int other = rand() % (i + 1);
        char kept = choices[i];
        choices[i] = choices[other];
        choices[other] = kept;
    }
    measure("shuffled");
    return 0;
}
