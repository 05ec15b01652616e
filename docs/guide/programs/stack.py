"""The Tower of Hanoi with a stack. Reads N, prints the moves."""


def hanoi(n: int, start: int, spare: int, to: int) -> None:
    """The four arguments are the job in hand."""
    stack = []
    while True:
        # Go down: push the job, and turn to its first half.
        while n > 0:
            stack.append((n, start, spare, to))
            n, spare, to = n - 1, to, spare
        # Stop when no job is waiting.
        if not stack:
            return
        # Pop the top frame, and make its move.
        n, start, spare, to = stack.pop()
        print(start, to)
        # Turn to its second half.
        n, start, spare = n - 1, spare, start


hanoi(int(input()), 1, 2, 3)
