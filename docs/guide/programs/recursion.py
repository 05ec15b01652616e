def hanoi(n: int, start: int, spare: int, to: int) -> None:  # `from` is a keyword
    if n == 1:
        print(start, to)
        return
    hanoi(n - 1, start, to, spare)
    print(start, to)
    hanoi(n - 1, spare, start, to)


hanoi(int(input()), 1, 2, 3)
