"""The judge's part for a script: what its own answer is worth, in words for its author."""

from collections.abc import Generator

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import PathRules, why_closed
from mazerun.core.steps import Ending, Outcome, Step
from mazerun.core.words import counted
from mazerun.homework.judge.causes import cause_of_giving_up
from mazerun.homework.judge.repeats import is_wasteful, remark_on_repeats
from mazerun.homework.reading import Answer, Search, Stopped

CELLS_AT_A_STRETCH = 500  # between two looks at the keys


def fewest_moves(maze: Maze) -> Generator[None, None, int | None]:
    """The moves of the shortest path, or None if there is no path. It yields now and then."""
    goals, seen, layer, moves = maze.goal_set(), {maze.start}, [maze.start], 0
    while layer:
        following = []
        for cell in layer:
            if cell in goals:
                return moves
            for neighbor in maze.neighbors(cell):
                if neighbor not in seen:
                    seen.add(neighbor)
                    following.append(neighbor)
                    if len(seen) % CELLS_AT_A_STRETCH == 0:
                        yield
        layer, moves = following, moves + 1
    return None


def judge_script(
    maze: Maze, cells: list[Cell], stopped: Stopped
) -> Generator[None, None, Ending | None]:
    """None if it crashed or met a limit. That is told in the same way for all code."""
    search = stopped.search
    if not search or (stopped.failure and stopped.cause != "raise"):
        return None
    fewest = yield from fewest_moves(maze)
    if stopped.failure:  # its own `raise` is right if there is no path
        if fewest is not None or not search.shows_goal:
            return None
        stopped = stopped._replace(
            answer=Answer("no", "raised", "an exception", location=stopped.location)
        )
    ending = Hearing(maze, cells, stopped, search, fewest).ending()
    if search.is_cut_short:
        remark = f"It tries every path, and only its first {len(cells):,} steps are shown."
        return ending._replace(message=f"{ending.message} {remark}")
    if search.shape not in ("walker", "rounds") and is_wasteful(maze, cells):
        message = f"{ending.message} Warning: {remark_on_repeats(maze, cells)}"
        return ending._replace(message=message, is_in_doubt=ending.answer != "wrong")
    return ending


class Hearing:
    """One run of a script, held against the truth about its maze."""

    def __init__(
        self, maze: Maze, cells: list[Cell], stopped: Stopped, search: Search, fewest: int | None
    ) -> None:
        self.maze, self.cells, self.stopped, self.search = maze, cells, stopped, search
        self.answer: Answer = stopped.answer
        self.fewest = fewest
        self.rules = PathRules(maze, search.moves == "diagonal", may_lack_goal=True)
        self.last = cells[-1] if cells else maze.start
        self.said = f"{self.answer.verb} {self.answer.text}"
        if self.answer.location.line:
            self.said += f" at {self.answer.location.place}"

    def ending(self) -> Ending:
        answer = self.answer
        if not self.search.shows_goal:
            return self._without_goal()
        if answer.kind == "dead ends":
            flaw = f"{answer.text} is a dead end. Is a cell unmarked when nothing comes of it?"
            return self._wrong("illegal", f"The cells that it marked are not a path: {flaw}")
        if answer.path:
            return self._of_path(answer.path)
        if answer.kind == "no":
            return self._of_no()
        if answer.kind == "yes":
            return self._of_yes()
        if self.fewest is not None and answer.length in (self.fewest, self.fewest + 1):
            unit = "moves" if answer.length == self.fewest else "cells"
            if self._came_near_a_goal():
                return self._solved(f"It {self.said}, and the shortest path has that many {unit}.")
        return self._of_visits()

    def _without_goal(self) -> Ending:
        advice = "We found no goal in the script, so we cannot judge it: give --goal X,Y."
        message = f"{self._stop()}. {advice}"
        if self.search.has_arrived:
            path = self.answer.path or self.search.trail
            return Ending("solved", path, message=message, is_in_doubt=True)
        return Ending("gave-up", message=message, is_in_doubt=True)

    def _of_path(self, cells: list[Cell]) -> Ending:
        path, _ = self.rules.mended(cells)
        if broken := self.rules.first_break(path):
            message = f"The path that it {self.answer.verb} is broken: {broken.why}."
            if self.answer.location.line:
                message += f" See {self.answer.location.place}."
            ending = self._wrong("illegal", message, broken.cell)
            return ending._replace(broken_path=path)
        moves = len(path) - 1
        text = f"It {self.answer.verb} a path of {counted(moves, 'move')}"
        if self.search.moves != "sides" or self.fewest is None:
            text += "."
        elif moves == self.fewest:
            text += ", and no path is shorter."
        else:
            text += f", but the shortest has {self.fewest}."
        return self._solved(text)._replace(path=path)

    def _of_no(self) -> Ending:
        if self.fewest is None:
            return Ending(
                "unreachable", message=f"{self._no_path()} It rightly {self.said}.", answer="right"
            )
        if self.search.moves == "jumps":
            return self._of_visits()  # a path of single moves may be none for it
        goal = next((cell for cell in self.cells if cell in self.maze.goals), None)
        if goal:
            reached = f"It reached {self.maze.named(goal)} at step {self.cells.index(goal) + 1}"
            return self._gave_up(f"{reached}, but then it {self.said}.")
        return self._gave_up(f"{self._stop()}, and {self.said}. But a path exists.")

    def _of_yes(self) -> Ending:
        if self._came_near_a_goal() and (self.fewest is not None or self.search.moves != "sides"):
            return self._solved(f"It reached the goal, and rightly {self.said}.")
        goal = self.maze.named(self.maze.goals[0])
        return self._gave_up(f"It {self.said}, but it never reached the goal {goal}.")

    def _of_visits(self) -> Ending:
        if self.answer.kind == "length":
            unread = f"It {self.said}, and we cannot tell what that number means."
        else:
            unread = "We could not read its answer, so only its visits were judged."
        if self.search.has_arrived or (self.fewest is not None and self._came_near_a_goal()):
            how_far = "reached" if self.search.has_arrived else "came next to"
            message = f"It {how_far} the goal. {unread}"
            return Ending("solved", self.search.trail, message=message, is_in_doubt=True)
        if self.fewest is None:
            return Ending("unreachable", message=f"{self._no_path()} {unread}", is_in_doubt=True)
        ending = self._gave_up(f"{self._stop()}, but a path to the goal exists.")
        return ending._replace(answer="unread")

    def _came_near_a_goal(self) -> bool:
        if self.search.has_arrived or self.search.is_cut_short:
            return True
        return any(map(self.rules.goal_near, {self.maze.start, *self.cells}))

    def _stop(self) -> str:
        return (
            f"It stopped at {self.maze.named(self.last)} after {counted(len(self.cells), 'step')}"
        )

    def _no_path(self) -> str:
        goal = self.maze.goals[0]
        if not self.maze.is_open(goal):
            return f"There is no path, because its goal {why_closed(self.maze, goal)}."
        return "There is no path from the start to the goal."

    def _solved(self, text: str) -> Ending:
        return Ending("solved", self.search.trail, message=f"Solved. {text}", answer="right")

    def _gave_up(self, text: str) -> Ending:
        cause = cause_of_giving_up((self.maze, self.cells), self.stopped)
        ending = self._wrong("gave-up", f"{cause.sentence} {text}".strip())
        ending = ending._replace(cause=cause.sentence)
        if cause.location.line:
            return ending._replace(culprit=Step(self.last, location=cause.location))
        return ending

    def _wrong(self, outcome: Outcome, message: str, cell: Cell | None = None) -> Ending:
        location = self.answer.location if self.answer.location.line else self.search.location
        culprit = Step(cell or self.last, location=location)
        return Ending(outcome, message=message, culprit=culprit, answer="wrong", failed=True)
