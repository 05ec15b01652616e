def solution(n: int, start: int = 1, spare: int = 2, to: int = 3) -> list[list[int]]:
    if n == 0:
        return []
    before = solution(n - 1, start, to, spare)
    return before + [[start, to]] + solution(n - 1, spare, start, to)


# The driver. Leave it out when you submit.
if __name__ == "__main__":
    print(solution(int(input())))
