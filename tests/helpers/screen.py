"""The screen is data, so a test can press keys and read rows without a terminal."""

from mazerun.check.scripts import Script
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

    @staticmethod
    def recording_of(*argv, **flags):
        return awaited(Script(list(argv), **flags).record(Settings()))

    @classmethod
    def of_script(cls, *argv):
        screen, clock = cls.__new__(cls), Clock(0.1, paused=True)
        recording = cls.recording_of(*argv)
        name, record = argv[0], lambda: Script(list(argv)).record(Settings())
        screen.player = Player(
            name, recording.maze, [name], Settings(), clock, Look(True), recording, record
        )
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
