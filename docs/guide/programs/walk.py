n, k = map(int, input().split())
start, spare, to = "A", "B", "C"
for disk in range(n, 0, -1):
    has_moved = (k >> (disk - 1)) & 1
    if has_moved:
        print("disk", disk, "is on", to)
        start, spare = spare, start
    else:
        print("disk", disk, "is on", start)
        spare, to = to, spare
