"""The mazes that come with mazerun."""

import os
from typing import NamedTuple


class Lesson(NamedTuple):
    shows: str
    solvers: tuple[str, ...]  # several are a race
    begins_paused: bool = False


LESSONS = {
    "maze.txt": Lesson("every solver has its own way", ("right-hand",)),
    "textbook.txt": Lesson("a priority queue by hand", ("greedy",), begins_paused=True),
    "trap.txt": Lesson("greedy is fooled", ("greedy", "astar")),
    "island.txt": Lesson("a wall follower circles", ("right-hand", "tremaux")),
    "room.txt": Lesson("the shape of a search", ("bfs", "dfs")),
    "mud.txt": Lesson("shortest is not cheapest", ("bfs", "dijkstra")),
    "no-path.txt": Lesson("proving there is no path", ("bfs",)),
    "contest.txt": Lesson("a micromouse explores", ("flood-fill",)),
    "rounds.txt": Lesson("short stack, repeated work", ("deepening", "bfs")),
    "halves.txt": Lesson("two small circles meet", ("bidirectional", "bfs")),
    "turns.txt": Lesson("a longer run with fewer turns", ("flood-turns",)),
}


def full_name(name: str) -> str:
    """The name of a bundled maze may be typed without its .txt."""
    with_ending = f"{name.lower()}.txt"
    return with_ending if with_ending in LESSONS and not os.path.lexists(name) else name


def bundled_path(name: str) -> str | None:
    """Where the bundled maze of this name is, unless the name is a file here."""
    name = full_name(name)
    return lesson_path(name) if name in LESSONS and not os.path.lexists(name) else None


def lesson_path(name: str) -> str:
    package = os.path.dirname(os.path.dirname(__file__))
    installed = os.path.join(package, "mazes")
    folder = installed if os.path.isdir(installed) else os.path.join(package, os.pardir, "mazes")
    return os.path.join(folder, name)
