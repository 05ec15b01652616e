// The Tower of Hanoi by the greedy rule. Reads N, prints the moves.
#include <stdio.h>

#define MAX_DISKS 63

typedef struct {
    int from, to;
} Move;

// Each peg's disks, from the bottom up. Index 0 is not a peg.
static int piles[4][MAX_DISKS];
static int height[4];

static int top(int peg) { return piles[peg][height[peg] - 1]; }

static void move(int from, int to) {
    piles[to][height[to]] = top(from);
    height[to]++;
    height[from]--;
    printf("%d %d\n", from, to);
}

// Picks a gathering move. The top disk of peg `resting` just moved.
static Move choose(int resting) {
    Move second_choice = {0, 0};
    for (int from = 1; from <= 3; from++) {
        if (from == resting || height[from] == 0) continue;
        for (int to = 1; to <= 3; to++) {
            if (height[to] == 0) {
                second_choice = (Move){from, to};
                continue;
            }
            int gap = top(to) - top(from);
            // The first choice.
            if (gap > 0 && gap % 2 == 1) return (Move){from, to};
        }
    }
    return second_choice;
}

static void hanoi(int n, int start, int spare, int target) {
    for (int disk = n; disk >= 1; disk--) piles[start][height[start]++] = disk;
    for (int disk = 1; disk <= n; disk++) {
        // Open: move this disk for the first time.
        int gathering = disk % 2 == n % 2 ? target : spare;
        move(start, gathering);
        int resting = gathering;
        // Gather: bring all the smaller disks onto it.
        while (height[gathering] < disk) {
            Move next = choose(resting);
            move(next.from, next.to);
            resting = next.to;
        }
    }
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1 || n < 0 || n > MAX_DISKS) return 1;
    hanoi(n, 1, 2, 3);
    return 0;
}
