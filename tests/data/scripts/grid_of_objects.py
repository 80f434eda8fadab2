class Cell:
    def __init__(self, x, y, reachable):
        self.reachable = reachable
        self.x = x
        self.y = y
        self.parent = None


rows = [
    [Cell(x, y, v == 0) for x, v in enumerate(r)]
    for y, r in enumerate(
        [
            [1, 1, 1, 1, 1, 1, 1],
            [0, 0, 0, 0, 0, 0, 1],
            [1, 0, 1, 1, 1, 0, 1],
            [1, 0, 0, 0, 1, 0, 1],
            [1, 0, 1, 0, 1, 0, 1],
            [1, 0, 1, 0, 0, 0, 0],
            [1, 1, 1, 1, 1, 1, 1],
        ]
    )
]
q = [rows[1][0]]
seen = set(q)
while q:
    c = q.pop(0)  # at c.x, c.y
    if c is rows[5][6]:
        break
    for x, y in (c.x + 1, c.y), (c.x - 1, c.y), (c.x, c.y + 1), (c.x, c.y - 1):
        if (
            0 <= y < len(rows)
            and 0 <= x < len(rows[0])
            and rows[y][x].reachable
            and rows[y][x] not in seen
        ):
            seen.add(rows[y][x])
            q.append(rows[y][x])
