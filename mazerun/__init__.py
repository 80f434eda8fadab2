"""Watch a mouse solve a maze. The Python API is `__all__`, and nothing else."""

__version__ = "1.3.0"
__all__ = ["Maze", "MazeError", "PriorityQueue", "Result", "load", "parse", "solve", "steps"]

# The names are imported on first use, so that a command or a guest loads only what it needs.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from mazerun.api import Maze, MazeError, PriorityQueue, Result, load, parse, solve, steps
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'mazerun' has no attribute {name!r}")
        import mazerun.api

        return getattr(mazerun.api, name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
