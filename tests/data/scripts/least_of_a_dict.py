maze = [
    [0, 0, 1, 1, 0],
    [0, 0, 0, 0, 0],
    [1, 0, 0, 0, 0],
    [1, 0, 0, 1, 0],
    [0, 0, 0, 1, 1],
    [0, 1, 0, 0, 0],
]
un = {(r, c): float("inf") for r in range(len(maze)) for c in range(len(maze[0])) if not maze[r][c]}
un[0, 0] = 0
done = {}
while un:
    cur = min(un, key=un.get)  # at cur[::-1]
    done[cur] = un[cur]
    if cur == (5, 4):
        break
    for d in (0, 1), (1, 0), (0, -1), (-1, 0):
        n = (cur[0] + d[0], cur[1] + d[1])
        if n in un and un[cur] + 1 < un[n]:
            un[n] = un[cur] + 1
    un.pop(cur)
