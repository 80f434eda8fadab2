"""Send mazes to the child, and turn each report into a run that can be judged."""

import json
import pickle
from collections import deque
from typing import Any, NamedTuple

from mazerun.core.judge.endings import GuestSteps, Stopped
from mazerun.core.maze.model import Maze
from mazerun.core.steps import Location, Step
from mazerun.guests.process.link import GuestLink
from mazerun.guests.process.process import awaited
from mazerun.guests.python.messages import as_stopped
from mazerun.guests.python.parent import SECONDS_TO_START, next_line, start_child


class Trial(NamedTuple):
    """What a guest did on one maze."""

    yielded: list[Step]
    recorded: list[Step]  # if it yielded nothing, the steps that the recorder is sure of
    stopped: Stopped

    def replay(self) -> GuestSteps:
        yield from self.yielded
        return self.stopped


class Trials:
    def __init__(self, path: str, function: str, timeout: float) -> None:
        self.path, self.function, self.timeout = path, function, timeout
        self._start()

    def _start(self) -> None:
        self._process = start_child("trials", GuestLink(self.timeout, False, is_seeded=True))
        self._process.send(pickle.dumps((self.path, self.function, self.timeout)))
        self._lines, self.is_over = deque[bytes](), False

    def restart(self) -> None:
        self.close()
        self._start()

    def run(self, maze: Maze, most_steps: int, is_sample: bool = False) -> Trial:
        """After a hang, a death or a failed import, `is_over` says that no more can be run."""
        self._process.send(pickle.dumps((maze, most_steps, is_sample)))
        try:
            while not (report := self._report()):
                pass
        except TimeoutError:
            stopped = Stopped(failure="limit", remark="it hung inside one operation (--timeout).")
        except (EOFError, ValueError):
            remark = f"its process died (status {self._process.status})."
            stopped = Stopped(failure="error", remark=remark)
        else:
            self.is_over = report["is_last"]
            locations = [Location(*each) for each in report["locations"]]
            steps = [Step((x, y), location=locations[number]) for (x, y), number in report["steps"]]
            yielded, recorded = ([], steps) if "is_recorded" in report else (steps, [])
            return Trial(yielded, recorded, as_stopped(report["stopped"]))
        self.is_over = True
        return Trial([], [], stopped)

    def close(self) -> None:
        self._process.close()

    def _report(self) -> Any:
        return json.loads(
            awaited(next_line(self._process, self._lines, self.timeout + SECONDS_TO_START / 2))
        )
