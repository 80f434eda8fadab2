class Solver:
    def __init__(self, rows):
        self.grid = [list(r) for r in rows]

    def walk(self, pos, path):
        r, c = pos  # at c, r
        if self.grid[r][c] == "E":
            return path
        self.grid[r][c] = "*"
        for n in self.around(r, c):
            found = self.walk(n, path + [n])
            if found:
                return found
        self.grid[r][c] = "-"

    def around(self, r, c):
        for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= a < len(self.grid) and 0 <= b < len(self.grid[0]) and self.grid[a][b] in " E":
                yield a, b


print(
    Solver(
        [
            "S ## ",
            "     ",
            "#    ",
            "#  # ",
            "   ##",
            " #  E",
        ]
    ).walk((0, 0), [(0, 0)])
)
