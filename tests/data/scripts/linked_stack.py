class N:
    def __init__(self, v, n):
        self.v, self.n = v, n


class St:
    def __init__(self):
        self.top = None

    def push(self, v):
        self.top = N(v, self.top)

    def peek(self):
        return self.top.v

    def pop(self):
        v = self.top.v
        self.top = self.top.n
        return v

    def isEmpty(self):
        return self.top is None


class Pos:
    def __init__(self, row, col):
        self.row = row
        self.col = col


g = [
    list(r)
    for r in [
        "S ## ",
        "     ",
        "#    ",
        "#  # ",
        "   ##",
        " #  E",
    ]
]
s = St()
s.push(Pos(0, 0))
while not s.isEmpty():
    p = s.peek()  # at p.col, p.row
    if g[p.row][p.col] == "E":
        break
    g[p.row][p.col] = "x"
    for a, b in (-1, 0), (0, 1), (1, 0), (0, -1):
        r, c = p.row + a, p.col + b
        if 0 <= r < len(g) and 0 <= c < len(g[0]) and g[r][c] in " E":
            s.push(Pos(r, c))
            break
    else:
        g[p.row][p.col] = "o"
        s.pop()
