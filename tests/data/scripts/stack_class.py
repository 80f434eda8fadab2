class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()

    def peek(self):
        return self.items[-1]


maze, trail = (
    [
        [0, 0, 1, 1, 0],
        [0, 0, 0, 0, 0],
        [1, 0, 0, 0, 0],
        [1, 0, 0, 1, 0],
        [0, 0, 0, 1, 1],
        [0, 1, 0, 0, 0],
    ],
    Stack(),
)
trail.push((0, 0))
while trail.items:
    r, c = trail.peek()  # at c, r
    maze[r][c] = 2
    if (r, c) == (5, 4):
        break
    for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] == 0:
            trail.push((a, b))
            break
    else:
        trail.pop()
