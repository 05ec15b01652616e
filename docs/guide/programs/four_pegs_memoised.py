from functools import cache


@cache
def fewest(n: int) -> int:
    if n == 0:
        return 0
    return min(2 * fewest(k) + (1 << (n - k)) - 1 for k in range(n))


print(fewest(int(input())))
