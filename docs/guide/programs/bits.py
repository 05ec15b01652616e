"""The Tower of Hanoi by counting in binary. Reads N, prints the moves."""


def hanoi(n: int, start: int, spare: int, to: int) -> None:
    # The pegs that stand at places 0, 1 and 2 of the circle.
    pegs = [start, spare, to] if n % 2 == 1 else [start, to, spare]
    for k in range(1, 2**n):  # The last k is 2**n - 1.
        leaves = (k & (k - 1)) % 3  # (k - low) mod 3
        reaches = ((k | (k - 1)) + 1) % 3  # (k + low) mod 3
        print(pegs[leaves], pegs[reaches])


hanoi(int(input()), 1, 2, 3)
