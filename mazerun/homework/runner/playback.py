"""A whole run of users' code, kept to be judged and played as often as is wanted."""

import pickle
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace

from mazerun.core.maze.model import Maze
from mazerun.core.steps import Ending, Solver, Step, Steps
from mazerun.guests.process.link import GuestLink
from mazerun.homework.child import protocol
from mazerun.homework.child.protocol import Found, Order, Program
from mazerun.homework.judge.endings import judge
from mazerun.homework.reading import GuestSteps, Stopped
from mazerun.homework.runner.parent import NOT_STARTED, Child
from mazerun.homework.runner.step_reader import StepReader, traced_steps


@dataclass
class Recording:
    program: Program
    link: GuestLink
    given_maze: Maze | None
    found: Found | None = None
    stopped: Stopped = NOT_STARTED
    yielded: list[Step] = field(default_factory=list)
    batches: list[bytes] = field(default_factory=list)  # pickled, in a tenth of the memory
    advice: str = ""  # added to the ending of a script that was right

    @property
    def name(self) -> str:
        return self.program.file

    @property
    def maze(self) -> Maze:
        maze = self.given_maze or (self.found and self.found.maze)
        assert maze, "a script in which no search was found has no maze"
        return maze

    @property
    def solver(self) -> Solver:
        return Solver(self.name, self._judged, is_guest=True)

    def on(self, maze: Maze) -> "Recording":
        """The same run, to be judged on a maze that has other moves or other notes."""
        if self.found and not self.given_maze:
            return replace(self, found=self.found._replace(maze=maze))
        return replace(self, given_maze=maze)

    def traced(self) -> Iterator[Step]:
        return traced_steps(self.maze, map(pickle.loads, self.batches))

    def _judged(self, maze: Maze) -> Steps:
        if maze != self.maze:
            remark = f"{self.name} searched another maze. Tab runs our solvers, and r goes back."
            return Ending("error", remark=remark)
        ending = yield from judge(maze, self._steps(), self.program.is_script)
        if self.advice and ending.message and ending.outcome in ("solved", "unreachable"):
            return ending._replace(message=f"{ending.message} {self.advice}")
        return ending

    def _steps(self) -> GuestSteps:
        if self.stopped.search:
            yield from self.traced()
            return self.stopped
        yield from self.yielded
        return self.stopped._replace(traced=self.traced())


def record(child: Child, order: Order) -> Generator[None, None, Recording]:
    """Run the child's program once. It yields while it waits."""
    recording = Recording(child.program, child.link, order.maze)
    reader = StepReader(order.maze, are_traced=False) if order.maze else None
    yield from child.begin(order)
    while child.is_running:
        message = yield from child.hear()
        if isinstance(message, Stopped):
            recording.stopped = message
            break
        if isinstance(message, Found):
            recording.found = message
        elif isinstance(message, protocol.Steps) and message.are_traced:
            recording.batches.append(pickle.dumps(message))
            yield
        elif reader:
            recording.yielded.append(reader.step(message.steps[0], message.location))
    return recording
