maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]
level, seen = [(1, 0)], {(1, 0)}
while level and (5, 6) not in seen:
    following = []
    for r, c in level:
        pass  # at c, r
        for n in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if (
                0 <= n[0] < len(maze)
                and 0 <= n[1] < len(maze[0])
                and not maze[n[0]][n[1]]
                and n not in seen
            ):
                seen.add(n)
                following.append(n)
    level = following
