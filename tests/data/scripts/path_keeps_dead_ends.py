maze = [[0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0], [0, 1, 1, 0]]
path, seen = [], set()


def go(r, c):
    if not (0 <= r < 5 and 0 <= c < 4) or maze[r][c] == 1 or (r, c) in seen:
        return False
    seen.add((r, c))
    path.append((r, c))
    if r == 4 and c == 3:
        return True
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        if go(r + dr, c + dc):
            return True
    return False


if go(0, 0):
    print("Path found:", path)
else:
    print("No path found")
