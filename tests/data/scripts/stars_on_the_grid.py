maze = [
    list(r)
    for r in [
        "+++++++++",
        "+S  +   +",
        "+ + + + +",
        "+ +   + +",
        "+ +++++ +",
        "+   +  E+",
        "+++++++++",
    ]
]


def walk(r, c):
    if maze[r][c] == "E":
        return True
    if maze[r][c] in "+*-":
        return False
    maze[r][c] = "*"
    if walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1):
        return True
    maze[r][c] = "-"
    return False


walk(1, 1)
for row in maze:
    print("".join(row))
