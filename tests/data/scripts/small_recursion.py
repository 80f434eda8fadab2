maze = [[0, 0, 0], [1, 1, 0], [0, 0, 0]]
seen = set()


def go(r, c):
    if not (0 <= r < 3 and 0 <= c < 3) or maze[r][c] or (r, c) in seen:
        return False
    seen.add((r, c))
    return (r, c) == (2, 0) or go(r, c + 1) or go(r + 1, c) or go(r, c - 1)


print(go(0, 0))
