"""Baekjoon 1914: the number of moves, then the moves for up to 20 disks."""


def hanoi(n: int, start: int, spare: int, to: int, lines: list[str]) -> None:
    if n == 0:
        return
    hanoi(n - 1, start, to, spare, lines)
    lines.append(f"{start} {to}")
    hanoi(n - 1, spare, start, to, lines)


n = int(input())
# The count comes from the formula, not from making the moves.
print(2**n - 1)
if n <= 20:
    # One print of a million lines is quicker than a million prints.
    lines: list[str] = []
    hanoi(n, 1, 2, 3, lines)
    print("\n".join(lines))
