def dfs(maze):
    stack, seen = [(0, 0)], set()
    while stack:
        r, c = stack.pop()
        if (
            not (0 <= r < len(maze) and 0 <= c < len(maze[0]))
            or maze[r][c] == "#"
            or (r, c) in seen
        ):
            continue
        seen.add((r, c))  # at c, r
        if maze[r][c] == "E":
            return True
        stack.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])


dfs(
    [
        "S ## ",
        "     ",
        "#    ",
        "#  # ",
        "   ##",
        " #  E",
    ]
)
