maze = [
    "S ## ",
    "     ",
    "#    ",
    "#  # ",
    "   ##",
    " #  E",
]
seen = set()


def solve():
    stack = []
    here = (0, 0)  # at here[::-1]
    while maze[here[0]][here[1]] != "E":
        seen.add(here)
        r, c = here
        for n in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if (
                0 <= n[0] < len(maze)
                and 0 <= n[1] < len(maze[0])
                and maze[n[0]][n[1]] != "#"
                and n not in seen
            ):
                stack.append(n)
        here = stack.pop()  # at here[::-1]


solve()
