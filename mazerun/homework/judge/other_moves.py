"""Signs in its runs that the code has other moves than our four."""

from itertools import pairwise

from mazerun.core.maze.model import HEADINGS, LEFT, UP, heading_to
from mazerun.homework.judge.moves import DOWN_AND_RIGHT
from mazerun.homework.judge.rules import likeness
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.trials import Habits, Trial


def shows_a_diagonal(trial: Trial) -> bool:
    """Whether we saw it add a cell, or make a call, over a corner."""
    search = trial.reading.search
    return search is not None and not search.ways.issubset(HEADINGS)


def may_move_diagonally(trial: Trial) -> bool:
    """solve(maze) has the maze to tell it the moves."""
    search = trial.reading.search
    if search and search.moves == "diagonal":
        return True
    if trial.reading.kind == "solve" or (search and search.ways):
        return False
    with_eight = trial.path_rules._replace(is_diagonal=True)
    answers = [answer for ways in trial.reading.claims.values() for answer in ways.values()]
    paths = [answer.path for answer in answers if answer.kind == "path" and answer.path]
    return not any(map(trial.path_rules.legal, paths)) and any(map(with_eight.legal, paths))


def goes_only_down_and_right(trials: list[Trial]) -> bool:
    """From the top left, that is the usual task of the rat in a maze, and no fault."""
    own = trials[0]
    maze = own.maze
    floor = [(x, y) for x in range(maze.width) for y in range(maze.height) if maze.is_open((x, y))]
    if maze.start != floor[0] or any(map(goes_up_or_left, trials)):
        return False
    rat, search = with_two_moves(own), own.reading.search
    if own.fewest is not None and rat.fewest is None:
        return False  # its own maze needs the other moves
    if not (search and search.has_arrived) and rat.missed_moves():
        return False  # it does not make those two moves rightly either
    return any(map(leaves_cells_out, trials))


def goes_up_or_left(trial: Trial) -> bool:
    search = trial.reading.search
    ways = set(search.ways) if search else set()
    if not trial.answer.is_picture:  # whose order is our own
        ways.update(heading_to(a, b) for a, b in pairwise(rule_on(trial).path or []))
    return any(way in ways or trial.needs(way) for way in (UP, LEFT))


def leaves_cells_out(trial: Trial) -> bool:
    """Whether a search with four moves would have gone somewhere that this one did not."""
    search = trial.reading.search
    if search and not search.has_arrived and trial.missed_moves():
        return True
    like_with_two_moves = likeness(with_two_moves(trial).maze, trial.cells)
    return not set(like_with_two_moves) <= set(likeness(trial.maze, trial.cells))


def with_two_moves(trial: Trial) -> Trial:
    return Trial(trial.reading, Habits(DOWN_AND_RIGHT))
