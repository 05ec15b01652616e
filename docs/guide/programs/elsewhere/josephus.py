def survivor(n: int) -> int:
    circle = list(range(1, n + 1))
    while len(circle) > 1:
        # The first person stays, and now comes last. The second leaves.
        circle = circle[2:] + circle[:1]
    return circle[0]


print([survivor(n) for n in range(1, 17)])
