cave = [
    [1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 1, 1, 1, 1, 1, 1],
    [1, 0, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 1, 1, 0, 2],
    [1, 0, 1, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1],
]
been = []
won = False


def roam(at):
    global won
    if at in been or won:
        return
    if cave[at[0]][at[1]] == 2:
        print("hurrah")
        won = True
        return
    been.append(at)
    ways = []
    if cave[at[0] - 1][at[1]] in (0, 2):
        ways.append((at[0] - 1, at[1]))
    if cave[at[0] + 1][at[1]] in (0, 2):
        ways.append((at[0] + 1, at[1]))
    if cave[at[0]][at[1] - 1] in (0, 2):
        ways.append((at[0], at[1] + 1))
    if cave[at[0]][at[1] + 1] in (0, 2):
        ways.append((at[0], at[1] + 1))
    for way in ways:
        roam(way)


roam((1, 1))
