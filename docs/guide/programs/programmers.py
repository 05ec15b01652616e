def moves(n: int, start: int, spare: int, to: int) -> list[list[int]]:
    if n == 0:
        return []
    before = moves(n - 1, start, to, spare)
    after = moves(n - 1, spare, start, to)
    return before + [[start, to]] + after


def solution(n: int) -> list[list[int]]:
    return moves(n, 1, 2, 3)
