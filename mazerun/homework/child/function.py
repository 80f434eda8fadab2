"""Call a user's function, and note what it yields, returns or raises.

The Python API uses this too, with no child process.
"""

from collections.abc import Callable, Iterator
from typing import Any

from mazerun.core.maze.model import Maze
from mazerun.core.steps import Location, Step
from mazerun.homework.child.failures import Enough, failure_of
from mazerun.homework.child.locator import Locator
from mazerun.homework.child.watched_maze import watched_maze
from mazerun.homework.infer.answers.contract import as_cell, not_cells, read_strictly
from mazerun.homework.reading import Failure, LiveSteps, Reading
from mazerun.homework.source.unrun_generators import unrun_generator

Catch = type[BaseException] | tuple[type[BaseException], ...]
ReadAnswer = Callable[[Any, Maze, Location], Reading]

RAISE_HINT = " If that means that there is no path, return None instead."


def run_function(
    solve: Callable[..., Any], maze: Maze, locator: Locator, catch: Catch, read: ReadAnswer
) -> LiveSteps:
    """Whoever takes its steps adds them to the reading."""
    location, uses = locator.of_function(solve), set[str]()
    try:
        returned = solve(watched_maze(maze, uses))
        if isinstance(returned, Iterator) and not is_path_iterator(returned):
            steps, frame = returned, getattr(returned, "gi_frame", None)
            try:
                while True:
                    value = next(steps)
                    location = locator.of_generator(steps) or location
                    if (cell := as_cell(value)) is None:
                        answer = not_cells("yielded", value, "a cell (x, y)")
                        return Reading("solve", answer=answer._replace(location=location))
                    yield Step(cell, location=location)
            except StopIteration as stop:
                returned = stop.value
                location = locator.of_stack(frame) if frame else location
        reading = read(returned, maze, location)
    except (GeneratorExit, Enough):
        raise
    except catch as error:
        cause, remark, place = failure_of(error, locator)
        hint = RAISE_HINT if cause == "raise" else ""
        failure = Failure(cause, remark + hint, place if place.line else location)
        return Reading("solve", failure=failure, uses=frozenset(uses))
    name = getattr(solve, "__name__", "")
    unrun = "" if reading.answer.path else unrun_generator(locator.file, name)
    return reading._replace(uses=frozenset(uses), unrun_generator=unrun)


def by_its_contract(returned: Any, maze: Maze, location: Location) -> Reading:
    return Reading("solve", answer=read_strictly(returned, maze)._replace(location=location))


def is_path_iterator(returned: object) -> bool:
    """`return reversed(path)` hands over a path, and no steps."""
    return type(returned) in (reversed, type(reversed([])))
