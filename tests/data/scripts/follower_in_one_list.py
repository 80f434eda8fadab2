maze = [
    "S ## ",
    "     ",
    "#    ",
    "#  # ",
    "   ##",
    " #  E",
]
pos, d = [0, 0], 0  # at pos[::-1]
D = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def clear(k):
    r, c = pos[0] + D[k][0], pos[1] + D[k][1]
    return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#"


for _ in range(400):
    d = (d + 1) % 4
    while not clear(d):
        d = (d - 1) % 4
    pos[0] += D[d][0]
    pos[1] += D[d][1]  # at pos[::-1]
    if maze[pos[0]][pos[1]] == "E":
        break
