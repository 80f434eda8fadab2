maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]
mark = [[0] * len(maze[0]) for _ in maze]
move = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def path():
    stack = [(1, 0, 0)]
    mark[1][0] = 1
    while stack:
        i, j, d = stack.pop()  # at j, i
        while d < 4:
            g, h = i + move[d][0], j + move[d][1]
            if (g, h) == (5, 6):
                return stack
            if 0 <= g < len(maze) and 0 <= h < len(maze[0]) and not maze[g][h] and not mark[g][h]:
                mark[g][h] = 1
                stack.append((i, j, d + 1))
                i, j, d = g, h, 0  # at j, i
            else:
                d += 1


path()
