"""The Tower of Hanoi by the greedy rule. Reads N, prints the moves."""

# Each peg's disks, from the bottom up. So pile[-1] is the top disk.
piles: dict[int, list[int]] = {1: [], 2: [], 3: []}


def move(source: int, to: int) -> None:
    piles[to].append(piles[source].pop())
    print(source, to)


def choose(resting: int) -> tuple[int, int]:
    """Pick a gathering move. The top disk of peg `resting` just moved."""
    second_choice = (0, 0)
    for source in (1, 2, 3):
        if source == resting or not piles[source]:
            continue
        for to in (1, 2, 3):
            if not piles[to]:
                second_choice = (source, to)
                continue
            gap = piles[to][-1] - piles[source][-1]
            if gap > 0 and gap % 2 == 1:  # The first choice.
                return source, to
    return second_choice


def hanoi(n: int, start: int, spare: int, target: int) -> None:
    piles[start] = list(range(n, 0, -1))
    for disk in range(1, n + 1):
        # Open: move this disk for the first time.
        gathering = target if disk % 2 == n % 2 else spare
        move(start, gathering)
        resting = gathering
        # Gather: bring all the smaller disks onto it.
        while len(piles[gathering]) < disk:
            source, to = choose(resting)
            move(source, to)
            resting = to


hanoi(int(input()), 1, 2, 3)
