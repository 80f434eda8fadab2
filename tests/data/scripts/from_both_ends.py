maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]


def step(todo, seen, other):
    r, c = todo.pop(0)  # at c, r
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= b < len(maze[0]) and not maze[a][b] and (a, b) not in seen:
            seen.add((a, b))
            todo.append((a, b))
    return (r, c) in other


start, end = (1, 0), (5, 6)
ahead, back, near, far = [start], [end], {start}, {end}
while not (step(ahead, near, far) or step(back, far, near)):
    pass
