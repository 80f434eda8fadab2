class Ring:
    def __init__(self):
        self.items, self.front, self.rear = [None] * 99, 0, 0

    def put(self, item):
        self.rear = (self.rear + 1) % 99
        self.items[self.rear] = item

    def get(self):
        self.front = (self.front + 1) % 99
        return self.items[self.front]


map = [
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
q = Ring()
q.put((0, 0))
while q.front != q.rear:
    x, y = q.get()  # at x, y
    if map[y][x] == "E":
        break
    map[y][x] = "."
    for a, b in (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y):
        if 0 <= b < len(map) and 0 <= a < len(map[0]) and map[b][a] in " E":
            q.put((a, b))
