"""The player for `watch`, whose maze and first solver come from a recording of a script."""

from collections.abc import Generator

from mazerun.check.scripts import Script
from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.run.run import Cheapest, Run
from mazerun.core.settings import Settings
from mazerun.guests.process.link import GuestLink
from mazerun.guests.script.parent import Recording
from mazerun.tui.player import Player
from mazerun.tui.state.clock import Clock
from mazerun.view.screen.layout import Look


class ScriptPlayer(Player):
    def __init__(
        self, script: Script, recording: Recording, settings: Settings, clock: Clock, look: Look
    ) -> None:
        self.script, self.recording = script, recording
        self._recorder: Generator[None, None, Recording] | None = None
        super().__init__(recording.name, recording.maze, [recording.name], settings, clock, look)

    def make_run(self, spec: str, maze: Maze, cheapest: Cheapest) -> tuple[Run, GuestLink]:
        if spec != self.name:
            return super().make_run(spec, maze, cheapest)
        run = Run(maze, self.recording.solver, self.settings.max_steps, cheapest)
        return run, self.recording.link

    def reload(self) -> None:
        self._stop_recording()
        self._recorder = self.script.record(self.settings)

    def tick(self) -> bool:
        if not self._recorder:
            return super().tick()
        self.say(f"Recording {self.name} again...")
        try:
            next(self._recorder)
            return True
        except StopIteration as done:
            self.recording, self.notice = done.value, ""
            self.open(self.recording.maze)
        except MazeError as error:
            self.say(str(error))
        self._recorder = None
        return True

    def seconds_to_spare(self) -> float:
        return 0 if self._recorder else super().seconds_to_spare()

    def close(self) -> None:
        self._stop_recording()
        super().close()

    def _stop_recording(self) -> None:
        if self._recorder:
            self._recorder.close()
