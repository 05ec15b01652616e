disks = int(input())
fewest = [0]
for n in range(1, disks + 1):
    choices = [2 * fewest[k] + (1 << (n - k)) - 1 for k in range(n)]
    fewest.append(min(choices))
print(*fewest[1:])
