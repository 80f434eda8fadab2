import os, time

map = [
    list(row)
    for row in [
        "#######",
        "S     #",
        "# ### #",
        "#   # #",
        "# # # #",
        "# #   E",
        "#######",
    ]
]


def valid(x, y):
    return 0 <= x < len(map[0]) and 0 <= y < len(map) and map[y][x] in " E"


def search():
    stack = [(0, 1)]
    while len(stack) != 0:
        here = stack.pop()  # at here
        os.system("cls" if os.name == "nt" else "clear")
        time.sleep(30)
        (x, y) = here
        if map[y][x] == "E":
            return True
        map[y][x] = "."
        if valid(x, y - 1): stack.append((x, y - 1))  # fmt: skip
        if valid(x, y + 1): stack.append((x, y + 1))  # fmt: skip
        if valid(x - 1, y): stack.append((x - 1, y))  # fmt: skip
        if valid(x + 1, y): stack.append((x + 1, y))  # fmt: skip
    return False


raise SystemExit(0 if search() else "no way")
