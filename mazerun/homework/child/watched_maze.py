"""The Maze that a guest gets. It notes what the guest asks of it, and so what the guest can see."""

from collections.abc import Iterator
from typing import Any, NoReturn

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.reading import ALL_GOALS, AS_ROWS

NAMES_OF_ROWS = {*dir(list), *dir(str), "shape"} - set(dir(object))


def watched_maze(maze: Maze, uses: set[str]) -> Maze:
    """A copy of the maze, so that whatever the guest does to it, ours stays as it is."""
    own = Maze(**vars(maze))

    class Goals(tuple[Cell, ...]):
        def __iter__(self) -> Iterator[Cell]:
            uses.add(ALL_GOALS)
            return super().__iter__()

        def __contains__(self, cell: object) -> bool:
            uses.add(ALL_GOALS)
            return cell in own.goals

    Goals.__name__ = "tuple"
    goals = Goals(own.goals) if isinstance(own.goals, tuple) else own.goals

    class Watched(Maze):
        def __getattribute__(self, name: str) -> Any:
            uses.add(AS_ROWS if name in NAMES_OF_ROWS and not hasattr(own, name) else name)
            return goals if name == "goals" else getattr(own, name)

        def __getitem__(self, *_: object) -> NoReturn:
            uses.add(AS_ROWS)
            raise TypeError("`maze` is not a list of rows, but `maze.grid()` gives one")

        __len__ = __iter__ = __getitem__

        def __bool__(self) -> bool:
            return True

        def __setattr__(self, name: str, value: object) -> None:
            setattr(own, name, value)  # which raises

    Watched.__name__ = "Maze"
    return object.__new__(Watched)
