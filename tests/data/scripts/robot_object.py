class Robot:
    def __init__(self, world, x, y):
        self.world = world
        self.x, self.y = x, y  # at self.x, self.y
        self.dx, self.dy = 1, 0

    def blocked(self):
        x, y = self.x + self.dx, self.y + self.dy
        return (
            not (0 <= y < len(self.world) and 0 <= x < len(self.world[0]))
            or self.world[y][x] == "#"
        )

    def step(self):
        self.dx, self.dy = self.dy, -self.dx
        while self.blocked():
            self.dx, self.dy = -self.dy, self.dx
        self.x += self.dx
        self.y += self.dy  # at self.x, self.y


bot, steps = (
    Robot(
        [
            "#######",
            "S     #",
            "# ### #",
            "#   # #",
            "# # # #",
            "# #   E",
            "#######",
        ],
        0,
        1,
    ),
    0,
)
while True:
    bot.step()
    steps += 1
    if bot.world[bot.y][bot.x] == "E" or steps > 400:
        break
