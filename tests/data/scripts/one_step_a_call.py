class Game:
    def __init__(self):
        self.board = [
            "S ## ",
            "     ",
            "#    ",
            "#  # ",
            "   ##",
            " #  E",
        ]
        self.open, self.seen = [{"x": 0, "y": 0}], {(0, 0)}

    def update(self):
        node = self.open.pop(0)  # at node["x"], node["y"]
        x, y = node["x"], node["y"]
        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if (
                0 <= b < len(self.board)
                and 0 <= a < len(self.board[0])
                and self.board[b][a] != "#"
                and (a, b) not in self.seen
            ):
                self.seen.add((a, b))
                self.open.append({"x": a, "y": b})
        return self.board[y][x] != "E"


game = Game()
while game.update():
    pass
