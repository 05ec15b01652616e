"""Five ways to print the moves. Reads N; the argument is the step, 1 to 5."""

import sys
from functools import cache

LINES = [[f"{start} {to}\n" for to in range(4)] for start in range(4)]
lines: list[str] = []


def flush_per_line(start: int, to: int) -> None:
    print(start, to, flush=True)


def buffered(start: int, to: int) -> None:
    print(start, to)


def joined(start: int, to: int) -> None:
    lines.append(f"{start} {to}\n")


def looked_up(start: int, to: int) -> None:
    lines.append(LINES[start][to])


def hanoi(n: int, start: int, spare: int, to: int) -> None:
    if n > 0:
        hanoi(n - 1, start, to, spare)
        move(start, to)
        hanoi(n - 1, spare, start, to)


@cache  # Python keeps each result, and returns it when the same arguments recur.
def blocks(n: int, start: int, spare: int, to: int) -> str:
    if n == 0:
        return ""
    before, after = blocks(n - 1, start, to, spare), blocks(n - 1, spare, start, to)
    return before + LINES[start][to] + after


n, step = int(input()), int(sys.argv[1])
if step == 5:
    lines.append(blocks(n, 1, 2, 3))
else:
    move = [flush_per_line, buffered, joined, looked_up][step - 1]
    hanoi(n, 1, 2, 3)
sys.stdout.write("".join(lines))
