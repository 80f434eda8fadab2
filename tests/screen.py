"""The screen is data, so a test can press keys and read rows without a terminal."""

from mazerun.runs.settings import Settings
from mazerun.tui import keys
from mazerun.tui.clock import Clock
from mazerun.tui.player import Player
from mazerun.view.screen.layout import Look


class Screen:
    def __init__(self, maze, *specs, size=(80, 24), ascii=True, **flags):
        clock = Clock(0.1, paused=True)
        self.player = Player(maze, list(specs), Settings(**flags), clock, Look(ascii))
        self.player.size = size

    def press(self, *names):
        for name in names:
            keys.press(self.player, name)
            while self.player.seconds_to_spare() == 0:
                self.player.tick()
            self.player.tidy()
        return self

    def step(self, count):
        return self.press(*["Right"] * count)

    @property
    def styled(self):
        return keys.draw(self.player)

    @property
    def rows(self):
        return ["".join(text for text, _ in row) for row in self.styled]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def words(self):
        return " ".join(self.text.split())
