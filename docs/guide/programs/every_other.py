"""The classic iterative solver. Reads N, prints the moves."""

n = int(input())
piles = {1: list(range(n, 0, -1)), 2: [], 3: []}  # From the bottom up.
next_peg = {1: 3, 3: 2, 2: 1} if n % 2 == 1 else {1: 2, 2: 3, 3: 1}


def top(peg: int) -> int:
    # An empty peg counts as a disk that is larger than all the others.
    return piles[peg][-1] if piles[peg] else n + 1


small = 1  # The peg that disk 1 is on.
for k in range(1, 2**n):
    if k % 2 == 1:  # Disk 1 goes to the next peg of its cycle.
        source, to = small, next_peg[small]
        small = to
    else:  # Of the other two top disks, the smaller one moves.
        source, to = next_peg[small], next_peg[next_peg[small]]
        if top(source) > top(to):
            source, to = to, source
    piles[to].append(piles[source].pop())
    print(source, to)
