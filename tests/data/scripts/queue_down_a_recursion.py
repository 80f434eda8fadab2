maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]
seen = {(1, 0)}


def bfs(queue):
    if not queue: return  # fmt: skip
    r, c = queue.pop(0)  # at c, r
    if (r, c) == (5, 6): return True  # fmt: skip
    for n in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if (
            0 <= n[0] < len(maze)
            and 0 <= n[1] < len(maze[0])
            and not maze[n[0]][n[1]]
            and n not in seen
        ):
            seen.add(n); queue.append(n)  # fmt: skip
    return bfs(queue)


bfs([(1, 0)])
