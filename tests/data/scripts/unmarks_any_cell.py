room = [[0, 0, 0], [0, 0, 0], [1, 0, 0]]
trail, marked, ways = [], set(), []


def try_from(r, c):
    if not (0 <= r < 3 and 0 <= c < 3) or room[r][c] == 1 or (r, c) in marked:
        return
    if (r, c) == (2, 2):
        ways.append(trail + [(r, c)])
        return
    trail.append((r, c))
    marked.add((r, c))
    try_from(r + 1, c)
    try_from(r, c + 1)
    try_from(r - 1, c)
    try_from(r, c - 1)
    trail.pop()
    marked.pop()


try_from(0, 0)
tables = [[[int((r, c) in way) for c in range(3)] for r in range(3)] for way in ways]
for table in tables:
    print(table)
