"""Put together all that a script's record shows: its maze, its goal, its steps and its answer."""

import math
import os
from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import Any, Literal

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import PathRules
from mazerun.core.run.run import guest_step_limit
from mazerun.core.steps import Location
from mazerun.core.words import counted, listed
from mazerun.homework.child.job import Job
from mazerun.homework.child.protocol import Found, Steps
from mazerun.homework.child.recorder import Recorder
from mazerun.homework.child.streams import Output
from mazerun.homework.infer import arrival
from mazerun.homework.infer.answers.places import Places
from mazerun.homework.infer.answers.reader import Reader, is_pair
from mazerun.homework.infer.choosing import Choice
from mazerun.homework.infer.fitting import Fit, is_walk
from mazerun.homework.infer.goals import Goal, flagged_goal, goal_of, stand_in_goal
from mazerun.homework.infer.own_maze import maze_of, with_floor_at
from mazerun.homework.infer.replay import batches, steps_of, tries_each_path_once
from mazerun.homework.reading import Answer, Mistake, Search, Stopped
from mazerun.homework.record.frames import locals_of, their_frames
from mazerun.homework.record.tracks import Binding
from mazerun.homework.source.files import function_at, span
from mazerun.homework.source.suspects import suspects_in


class Findings:
    def __init__(
        self,
        job: Job,
        recorder: Recorder,
        choice: Choice,
        output: Output,
        variables: dict[str, Any],
    ) -> None:
        """Raises MazeError if --goal is bad."""
        assert choice.fit
        self.job, self.recorder, self.choice, self.output = job, recorder, choice, output
        self.fit, self.track, self.variables = choice.fit, choice.fit.track, variables
        later = (other.track.began for other in choice.others)
        self.until = min((time for time in later if time > self.track.began), default=math.inf)
        self.is_diagonal = arrival.moves_diagonally(self.fit)
        self.answer = Answer()
        maze = job.order.maze or maze_of(self.fit)
        self.goal = self._goal_in(maze)
        self._judge_on(maze)
        if self.goal and self._is_goal_in_doubt(self.goal):
            self.goal = None
            self._judge_on(maze)

    def _goal_in(self, maze: Maze) -> Goal | None:
        if self.recorder.hints.goals:
            return flagged_goal(self.fit, maze, self.recorder.hints.goals)
        if self.fit.grid.maze:
            return Goal(tuple(maze.goals), is_tested=True)
        if self.choice.partner:
            return Goal((self.choice.partner.cells[0],), is_tested=True)
        goal = goal_of(self.fit, maze, self.recorder.samples, self.until)
        # A short run may end before it tests any cell. Then nothing says that its goal has moved.
        if self.job.order.maze and not (goal and goal.is_tested):
            return Goal(tuple(maze.goals), is_tested=True)
        return goal

    def _judge_on(self, maze: Maze) -> None:
        """Give the maze its goal, and read the answer with that."""
        if self.goal:
            self.maze = replace(maze, goals=self.goal.cells)
            self._read_answer()
            goal = self.goal.cells[0]
            if maze.contains(goal) and not maze.is_open(goal) and self._says_it_stopped_at(goal):
                self.maze = with_floor_at(self.maze, goal)  # it tests for the goal before the wall
                self._read_answer()
            return
        goal, how = stand_in_goal(self.fit, maze)
        note = f"Assumed goal {maze.named(goal)}, {how}: see --goal."
        self.maze = replace(maze, goals=(goal,), notes=(*maze.notes, note))
        self._read_answer()
        self.answer = Answer(
            path=self.answer.path and self.places.reader.rules.legal(self.answer.path)
        )

    def _read_answer(self) -> None:
        fit, track, maze = self.fit, self.track, self.maze
        # Where we cannot see which cell led to which, a move over a corner may be its own.
        may_be_diagonal = self.is_diagonal or not (track.depths or fit.queued)
        rules = PathRules(maze, may_be_diagonal, may_lack_goal=True)
        self.trail = None if track.is_unfinished else arrival.trail_of(fit, maze)
        self.places = Places(
            fit,
            Reader(rules, fit.row_first, fit.origin, fit.order),
            [each for each in track.returns if each.clock < self.until],
            self.output.between(track.began, track.last_hit),
            self.output.between(track.last_hit, self.until),
            self.variables if self.until == math.inf else {},
            self.trail,
            self.job.locator.at,
        )
        self.answer = self.places.answer()
        path = self.answer.path and rules.legal(self.answer.path)
        if path and any(map(arrival.is_diagonal, path, path[1:])):
            self.is_diagonal = True
        if fit.jumps and self.answer.kind == "path" and not path:
            self.answer = Answer()

    def _says_it_stopped_at(self, cell: Cell) -> bool:
        is_there = math.dist(self.fit.cells[-1], cell) < 2 and arrival.stopped_early(self.fit)
        return is_there and self.answer.kind != "no"

    def _is_goal_in_doubt(self, goal: Goal) -> bool:
        """Whether the script is content elsewhere, and we never saw it test for this goal."""
        if goal.is_tested and self.maze.contains(goal.cells[0]):
            return False
        is_content = self.answer.kind != "no" and arrival.stopped_early(self.fit)
        return is_content and not arrival.has_arrived(self.fit, self.maze)

    def send(self, stopped: Stopped, grid_text: str) -> Stopped:
        """Send the maze and the steps. Gives the whole account of how it stopped."""
        fit, site, partner = self.fit, self.track.site, self.choice.partner
        location = self.job.locator.at(site.file, site.lines[0])
        has_arrived = arrival.has_arrived(fit, self.maze)
        if partner and arrival.have_met(fit, partner, self.maze):
            has_arrived = True
        stopped = self._without_harmless_failure(stopped, has_arrived)
        maze = replace(self.maze, notes=(*self.maze.notes, *self._notes(), *stopped.notes))
        if not self.job.order.maze:
            self.job.pipes.send(Found(maze, self._binding()), at_once=False)
        steps = steps_of(
            fit, unwinds=not (has_arrived or stopped.failure or self.track.is_unfinished)
        )
        if self._is_cut_short(stopped):
            steps = islice(steps, guest_step_limit(len(maze.costs)))
        for batch in batches(steps):
            self.job.pipes.send(Steps(batch, location, are_traced=True), at_once=False)
        moves: Literal["sides", "diagonal", "jumps"] = "diagonal" if self.is_diagonal else "sides"
        search = Search(
            location,
            site.lines[0],
            has_arrived,
            self.goal is not None,
            self.trail,
            "jumps" if fit.jumps else moves,
            self._shape(),
            self._is_cut_short(stopped),
            grid_text,
        )
        return stopped._replace(answer=self.answer, search=search, suspects=self._suspects(stopped))

    def _is_cut_short(self, stopped: Stopped) -> bool:
        """Whether it tried all paths to the end, and has more steps than may be shown."""
        if stopped.failure or self.job.order.max_steps is not None or not self.track.depths:
            return False
        is_long = self.track.hits > guest_step_limit(len(self.maze.costs))
        return self.track.is_unfinished or (is_long and tries_each_path_once(self.fit))

    def _without_harmless_failure(self, stopped: Stopped, has_arrived: bool) -> Stopped:
        """What a script lacks or waits for after its search is not a fault of the search."""
        has_answered = self.answer.kind != "unread" and self.track.is_over
        is_harmless = stopped.cause in ("input", "lacking") and (has_arrived or has_answered)
        if stopped.failure and self.job.order.maze and has_answered:
            return Stopped()  # the rest of the script is about its own maze
        if is_harmless or (stopped.cause == "time" and has_answered and self.track.returns):
            return Stopped(
                notes=(f"After its search, at {stopped.location.place}: {stopped.remark}",)
            )
        return stopped

    def _shape(self) -> Literal["plain", "guessed", "walker", "rounds", "two halves"]:
        track = self.track
        if self.choice.partner:
            return "two halves"
        if track.restarts:
            return "rounds"
        if track.is_pop_or_recursion:
            return "plain"
        has_stack = track.frontier is not None and max(track.frontier.sizes) > 1
        return "walker" if is_walk(self.fit) and not has_stack else "guessed"

    def _suspects(self, stopped: Stopped) -> tuple[tuple[Mistake, Location], ...]:
        site, at = self.track.site, self.job.locator.at
        function = function_at(site.file, site.lines[0])
        lines = span(function) if function else site.episode or site.lines
        found: list[tuple[Mistake, Location]] = [
            (mistake, at(site.file, line))
            for mistake, line in suspects_in(site.file)
            if line in lines or mistake == "past the end"
        ]
        if test := self.goal and self.goal.never_equal:
            found.append(("list and tuple", at(test.file, test.line)))
        frame = self.job.frame()
        if stopped.cause == "time" and frame:
            values = [
                value for each in their_frames(frame) for value in [*locals_of(each).values()]
            ]
            if any(type(value) is dict and has_ring(value.copy()) for value in values):
                found.append(("ring", stopped.location))
        return tuple(found)

    def _binding(self) -> Binding:
        fit, maze = self.fit, self.maze
        cells = [(x, y) for y, row in enumerate(fit.grid.rows) for x in range(len(row))]
        cells = [cell for cell in cells if cell != maze.start and cell not in maze.goals]

        def example(cost: int) -> Cell | None:
            """A cell with the commonest symbol of this cost."""
            some = [cell for cell in cells if maze.costs[maze.index(cell)] == cost]
            return max(some, key=lambda cell: fit.grid.counts[fit.grid[cell]], default=None)

        places = [self.job.locator.at(each.file, each.line) for each in self.track.returns]
        is_returned = self.answer.kind in ("path", "no") and self.answer.location in places
        is_one_call = self.track.calls == 1 and not self.track.restarts
        return Binding(
            self.track.site.key,
            fit.source,
            fit.row_first,
            fit.origin,
            frozenset(other.track.site.key for other in self.choice.others),
            None if fit.grid.maze else maze,
            fit.grid.name,
            example(0),
            example(1),
            places.index(self.answer.location) + 1 if is_returned and is_one_call else None,
        )

    def _line_of(self, fit: Fit) -> str:
        """The line of its site, as --line takes it."""
        site = fit.track.site
        if site.file == self.job.path:
            return str(site.lines[0])
        return f"{os.path.basename(site.file)}:{site.lines[0]}"

    def _notes(self) -> list[str]:
        fit, own_line = self.fit, self._line_of(self.fit)
        location = self.job.locator.at(fit.track.site.file, fit.track.site.lines[0])
        place = location.place if location.code_cell else f"line {own_line}"
        order = "(row, column)" if fit.row_first else "(column, row)"
        if fit.origin:
            order += ", counted from 1 there and from 0 here"
        notes = [f"Watched {place} on `{fit.grid.name}`, with cells as {order}."]
        lines = Counter(map(self._line_of, self.choice.others))
        if again := lines.pop(own_line, 0):
            notes.append(f"That line searches {counted(again + 1, 'time')}; this is the first.")
        if lines:
            notes.append(f"It searches again: see {listed([f'--line {line}' for line in lines])}.")
        if self.choice.partner:
            far_end = self.maze.named(self.choice.partner.cells[0])
            notes.append(f"It also searches from {far_end}; that half is not shown.")
        return notes


def has_ring(parents: dict[Any, Any]) -> bool:
    """Whether a dict from cell to cell leads round in a circle from its last cell."""
    cell, seen = next(reversed(parents), None), set()
    while is_pair(cell) and cell not in seen and parents.get(cell) != cell:
        seen.add(cell)
        cell = parents.get(cell)
    return is_pair(cell) and cell in seen
