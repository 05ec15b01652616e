"""The Tower of Hanoi by recursion. Reads N, prints the moves."""


def hanoi(n: int, start: int, spare: int, to: int) -> None:
    """Move the top n disks from peg `start` to peg `to`."""
    if n == 0:  # The base case: there is nothing to move.
        return
    hanoi(n - 1, start, to, spare)  # Clear the smaller tower away.
    print(start, to)  # Move disk n.
    hanoi(n - 1, spare, start, to)  # Put the smaller tower on disk n.


hanoi(int(input()), 1, 2, 3)
