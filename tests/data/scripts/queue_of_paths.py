import queue

maze = [
    "S ## ",
    "     ",
    "#    ",
    "#  # ",
    "   ##",
    " #  E",
]


def solve():
    q = queue.Queue()
    q.put([[0, 0]])
    seen = [[0, 0]]
    while not q.empty():
        path = q.get()  # at path[-1][::-1]
        r, c = path[-1]
        for n in [r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]:
            if (
                0 <= n[0] < len(maze)
                and 0 <= n[1] < len(maze[0])
                and n not in seen
                and maze[n[0]][n[1]] != "#"
            ):
                if maze[n[0]][n[1]] == "E":
                    return path + [n]
                seen.append(n)
                q.put(path + [n])


solve()
