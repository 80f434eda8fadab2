maze = [
    [0, 0, 1, 1, 0],
    [0, 0, 0, 0, 0],
    [1, 0, 0, 0, 0],
    [1, 0, 0, 1, 0],
    [0, 0, 0, 1, 1],
    [0, 1, 0, 0, 0],
]
dirs = [
    lambda x, y: (x + 1, y),
    lambda x, y: (x - 1, y),
    lambda x, y: (x, y - 1),
    lambda x, y: (x, y + 1),
]


def path(x1, y1, x2, y2):
    stack = [(x1, y1)]
    maze[x1][y1] = 2
    while len(stack) > 0:
        cur = stack[-1]  # at cur[::-1]
        if cur[0] == x2 and cur[1] == y2:
            for p in stack:
                print(p)
            return True
        for d in dirs:
            nxt = d(cur[0], cur[1])
            if 0 <= nxt[0] < len(maze) and 0 <= nxt[1] < len(maze[0]) and maze[nxt[0]][nxt[1]] == 0:
                stack.append(nxt)
                maze[nxt[0]][nxt[1]] = 2
                break
        else:
            stack.pop()


path(0, 0, 5, 4)
