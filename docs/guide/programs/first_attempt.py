def hanoi(n: int, start: int, spare: int, to: int) -> None:
    if n > 0:
        hanoi(n - 1, start, to, spare)
        print(start, to)
        hanoi(n - 1, spare, to, start)


n = int(input())
print(2**n - 1)
if n <= 20:
    hanoi(n, 1, 2, 3)
