"""The recursion as it is usually taught, with one print a move."""

import sys


def hanoi(n: int, start: int, spare: int, target: int) -> None:
    if n == 1:
        print(start, target)
    else:
        hanoi(n - 1, start, target, spare)
        print(start, target)
        hanoi(n - 1, spare, start, target)


hanoi(int(sys.argv[1]), 1, 2, 3)
