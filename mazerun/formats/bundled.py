"""The mazes that come with mazerun."""

import os

# Each maze's lesson, and the solvers that show it.
LESSONS = {
    "maze.txt": ("every solver has its own way", ""),
    "textbook.txt": ("a priority queue by hand", "-s greedy --paused"),
    "trap.txt": ("greedy is fooled", "-s greedy -s astar"),
    "island.txt": ("a wall follower circles", "-s right-hand -s tremaux"),
    "room.txt": ("the shape of a search", "-s bfs -s dfs"),
    "mud.txt": ("shortest is not cheapest", "-s bfs -s dijkstra"),
    "no-path.txt": ("proving there is no path", "-s bfs"),
    "contest.txt": ("a micromouse explores", "-s flood-fill"),
    "rounds.txt": ("short stack, repeated work", "-s deepening -s bfs"),
    "halves.txt": ("two small circles meet", "-s bidirectional -s bfs"),
    "turns.txt": ("a longer run with fewer turns", "-s flood-turns"),
}


def bundled_path(name: str) -> str | None:
    """Where the bundled maze of this name is, unless the name is a file here."""
    if name not in LESSONS or os.path.lexists(name):
        return None
    package = os.path.dirname(os.path.dirname(__file__))
    installed = os.path.join(package, "mazes")
    folder = installed if os.path.isdir(installed) else os.path.join(package, os.pardir, "mazes")
    return os.path.join(folder, name)
