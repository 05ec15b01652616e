n = int(input())
piles = {1: list(range(n, 0, -1)), 2: [], 3: []}  # bottom disk first
# Disk 1 goes round 1, 3, 2 if n is odd, and round 1, 2, 3 if n is even.
next_peg = {1: 3, 3: 2, 2: 1} if n % 2 == 1 else {1: 2, 2: 3, 3: 1}


def top(peg: int) -> int:
    return piles[peg][-1] if piles[peg] else n + 1  # any disk fits an empty peg


def move(start: int, to: int) -> None:
    piles[to].append(piles[start].pop())
    print(start, to)


smallest = 1  # the peg that disk 1 is on
for k in range(1, 2**n):
    if k % 2 == 1:
        move(smallest, next_peg[smallest])
        smallest = next_peg[smallest]
    else:
        one = next_peg[smallest]
        other = next_peg[one]
        if top(one) < top(other):
            move(one, other)
        else:
            move(other, one)
