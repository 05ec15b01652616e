// The Tower of Hanoi with a stack. Reads N, prints the moves.
#include <stdio.h>

#define MAX_DISKS 63

typedef struct {
    int n, from, spare, to;
} Job;

static void hanoi(int n, int from, int spare, int to) {
    Job job = {n, from, spare, to};  // The job in hand.
    Job stack[MAX_DISKS];
    int frames = 0;  // How many frames are on the stack.
    for (;;) {
        // Go down: push the job, and turn to its first half.
        while (job.n > 0) {
            stack[frames++] = job;
            job = (Job){job.n - 1, job.from, job.to, job.spare};
        }
        // Stop when no job is waiting.
        if (frames == 0) return;
        // Pop the top frame, and make its move.
        job = stack[--frames];
        printf("%d %d\n", job.from, job.to);
        // Turn to its second half.
        job = (Job){job.n - 1, job.spare, job.from, job.to};
    }
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1 || n < 0 || n > MAX_DISKS) return 1;
    hanoi(n, 1, 2, 3);
    return 0;
}
