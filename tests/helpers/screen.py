"""The screen is data, so a test can press keys and read rows without a terminal."""

from mazerun.cli.script_flags import ScriptFlags
from mazerun.cli.watch import player_of
from mazerun.core.settings import Settings
from mazerun.guests.process.process import awaited
from mazerun.tui import keys
from mazerun.tui.player import Player
from mazerun.tui.state.clock import Clock
from mazerun.tui.state.shelf import files_named, first_that_opens
from mazerun.view.glyphs import ASCII
from mazerun.view.screen.alone import corner_of, stage_of
from mazerun.view.screen.layout import MARGIN, Look


class Screen:
    def __init__(self, maze, *specs, size=(80, 24), glyphs=ASCII, **flags):
        """`maze` may be a list of names, as on the command line."""
        files = files_named([maze] if isinstance(maze, str) else maze, Settings(**flags))
        clock = Clock(0.1, paused=True)
        self.player = Player(
            *first_that_opens(files), list(specs), clock, Look(glyphs), given=files
        )
        self.player.viewport.size = size

    @classmethod
    def of_script(cls, *argv, glyphs=ASCII, input=None):
        screen, clock = cls.__new__(cls), Clock(0.1, paused=True)
        flags = ScriptFlags(input=input)
        screen.player = awaited(player_of(argv, flags, Settings(), clock, Look(glyphs)))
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
    def corner(self):
        """Where the board of a single solver begins on the screen, inside any frame."""
        state, (width, height) = self.player.state(), self.player.viewport.size
        stage = stage_of(state, width, state.body_height(height))
        left, top = corner_of(stage, width, state.body_height(height))
        return left + MARGIN + stage.layout.is_framed, 1 + top + stage.layout.is_framed

    @property
    def board(self):
        """The text of that board."""
        layout, (left, top) = self.player.viewport.layout(), self.corner
        width, height = (size - 2 * layout.is_framed for size in (layout.width, layout.height))
        return [row[left : left + width] for row in self.rows[top : top + height]]

    def role_at(self, x, y):
        """That of a character of the board."""
        left, top = self.corner
        return [role for text, role in self.styled[top + y] for _ in text][left + x]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def words(self):
        return " ".join(self.text.split())
