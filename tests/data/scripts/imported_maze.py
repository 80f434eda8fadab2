import maze_data


def bfs():
    q = [maze_data.start]
    seen = set(q)
    while q:
        r, c = q.pop(0)  # at c, r
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if (
                0 <= a < len(maze_data.maze)
                and 0 <= b < len(maze_data.maze[0])
                and not maze_data.maze[a][b]
                and (a, b) not in seen
            ):
                seen.add((a, b))
                q.append((a, b))


bfs()
