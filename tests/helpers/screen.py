"""The screen is data, so a test can press keys and read rows without a terminal."""

from mazerun.cli.script_flags import ScriptFlags
from mazerun.cli.watch import player_of
from mazerun.core.settings import Settings
from mazerun.formats.opening import open_maze
from mazerun.guests.process.process import awaited
from mazerun.tui import keys
from mazerun.tui.player import Player
from mazerun.tui.state.clock import Clock
from mazerun.view.screen.layout import Look


class Screen:
    def __init__(self, maze, *specs, size=(80, 24), ascii=True, **flags):
        settings = Settings(**flags)
        clock = Clock(0.1, paused=True)
        self.player = Player(
            maze, open_maze(maze, settings), list(specs), settings, clock, Look(ascii)
        )
        self.player.viewport.size = size

    @classmethod
    def of_script(cls, *argv, ascii=True, input=None):
        screen, clock = cls.__new__(cls), Clock(0.1, paused=True)
        flags = ScriptFlags(input=input)
        screen.player = awaited(player_of(argv, flags, Settings(), clock, Look(ascii)))
        return screen

    def press(self, *names):
        for name in names:
            keys.press(self.player, name)
            while self.player.seconds_to_spare() == 0:
                self.player.tick()
            self.player.runs.tidy()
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
