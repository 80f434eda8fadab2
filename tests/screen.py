"""The screen is data, so a test can press keys and read rows without a terminal."""

from mazerun.runs.sources import MazeSource
from mazerun.runs.specs import Limits
from mazerun.tui import keys
from mazerun.tui.clock import Clock
from mazerun.tui.player import Player
from mazerun.view.layout import Look


class Screen:
    def __init__(self, maze, *specs, size=(80, 24), ascii=True, limits=None):
        clock = Clock(0.1, paused=True)
        self.player = Player(MazeSource(maze), list(specs), limits or Limits(), clock, Look(ascii))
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
