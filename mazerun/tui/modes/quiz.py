"""The quiz: the learner guesses each step that has a real choice, before it is shown."""

import time
from functools import partial

from mazerun.core.maze.edits import cell_at, way_at
from mazerun.core.maze.model import Cell, Heading, Side, ahead, side
from mazerun.core.run.questions import choices, feedback_on
from mazerun.core.solvers.table import KEYS
from mazerun.tui.modes.mode import ARROWS, Action, Binding, Bindings, Mode, bind
from mazerun.tui.state.clock import BUDGET
from mazerun.view.board.cells import MARKS
from mazerun.view.palette import BAD, GOOD, PLAIN, TITLE
from mazerun.view.rows import Span
from mazerun.view.screen.help import SOLVER_GROUP
from mazerun.view.screen.sentences import sentence
from mazerun.view.screen.state import PlayState

MOST_MISSES_TOLD = 4


class Quiz(Mode):
    has_cursor = True

    def begin(self) -> None:
        self.runs.keep_active_pane()
        if self.runs.timeline.result:
            self.runs.restart()
        self.choices: list[Cell] = []  # none while it is on its way to a question
        self.cursor = self.runs.maze.start
        self.verdict: list[Span] = []
        self.direction = 1
        self.runs.clock.step(0)

    def bindings(self) -> Bindings:
        arrows = {key: partial(self.move, way) for key, way in ARROWS.items()}
        solvers = {
            key: partial(self.choose, partial(self.runs.choose, spec)) for spec, key in KEYS.items()
        }
        return {
            "Quiz": [
                Binding("Arrows", "choose a cell", {**arrows}),
                bind("Enter", "answer (or click the cell)", self.answer),
                bind(",", "back to the last question", self.back),
                bind("Esc g", "leave the quiz", self.leave),
            ],
            SOLVER_GROUP: [
                Binding("1-9", "start that solver", {**solvers}),
                self.heuristic_key(partial(self.choose, self.runs.choose_heuristic)),
            ],
            "Other keys": [self.size_key(), self.list_key(), *self.common_keys()],
        }

    def footer(self) -> list[str]:
        return ["arrows choose", "enter answer", ", back", "esc leave", "1-9 solver", "m mazes"]

    def add_to_screen(self, state: PlayState) -> PlayState:
        timeline, scores = self.runs.timeline, self.runs.scores
        look = state.look._replace(shows=MARKS, whole=False, corner=None)
        says = [*self.verdict, (sentence(timeline), PLAIN)]
        if self.choices:
            look = look._replace(cursor=side(self.cursor, (0, 0)), hides_answer=True)
            asking = (
                "Which cell leaves next?" if timeline.run.solver.frontier else "Which way next?"
            )
            says[-1] = f"{asking} Your guess: {state.maze.named(self.cursor)}", TITLE
        elif timeline.finished and scores:
            says.append((self.summary(), TITLE))
        elif timeline.finished:
            says.append(("It had no real choice here, so there was nothing to guess.", TITLE))
        status = f"quiz: {sum(scores.values())} of {len(scores)}"
        return state._replace(look=look, status=status, says=says)

    def summary(self) -> str:
        scores, misses = self.runs.scores, self.runs.misses
        total = f"The quiz is over: {sum(scores.values())} of {len(scores)} right."
        if not misses:
            return total
        missed = "; ".join(misses[:MOST_MISSES_TOLD])
        if len(misses) > MOST_MISSES_TOLD:
            missed += f"; and {len(misses) - MOST_MISSES_TOLD} more"
        return f"{total} You missed these: {missed}. The comma key goes back to them."

    def is_busy(self) -> bool:
        return not (self.choices or (self.runs.timeline.finished and self.direction > 0))

    def tick(self) -> bool:
        """Go through the steps that have no choice."""
        clock, timeline, deadline = (
            self.runs.clock,
            self.runs.timeline,
            time.monotonic() + BUDGET,
        )
        if clock.seconds_to_spare() == 0:  # it is on its way to the step of --at
            return clock.tick()
        was_busy = self.is_busy()
        while self.is_busy() and time.monotonic() < deadline:
            coming = timeline.coming()
            if coming and (found := choices(timeline, coming)):
                # The cursor begins at the top left, whatever the answer.
                self.choices, self.cursor = found, min(found, key=lambda cell: cell[::-1])
            elif timeline.position == timeline.earliest and self.direction < 0:
                self.direction = 1
            else:
                clock.jump(self.direction)
        return was_busy

    def move(self, way: Heading) -> None:
        if not self.choices:
            return
        if self.runs.timeline.run.solver.frontier:  # up and down the panel's list
            self.cursor = self.choices[
                (self.choices.index(self.cursor) + sum(way)) % len(self.choices)
            ]
        elif (cell := ahead(self.runs.timeline.step.cell, way)) in self.choices:
            self.cursor = cell
        else:
            self.dialog.say("There is a wall on that side.")

    def click(self, spot: Side) -> None:
        if cell_at(spot) in self.choices and not way_at(spot):
            self.cursor = cell_at(spot)
            self.answer()
        elif self.choices:
            self.dialog.say(f"{self.runs.maze.named(cell_at(spot))} is not one of the choices.")

    def answer(self) -> None:
        timeline, scores = self.runs.timeline, self.runs.scores
        if not (self.choices and (coming := timeline.coming())):
            return
        is_right, why = feedback_on(timeline, coming, self.cursor)
        if timeline.position in scores:
            why += " This one was scored before."
        elif not is_right:
            named, step = self.runs.maze.named, timeline.scene.now.steps + 1
            self.runs.misses.append(
                f"step {step} was {named(coming.cell)}, not {named(self.cursor)}"
            )
        scores.setdefault(timeline.position, is_right)
        self.verdict = [(why, GOOD if is_right else BAD)]
        self._go(1)

    def back(self) -> None:
        self.verdict = []
        self._go(-1)

    def choose(self, choose: Action) -> None:
        choose()
        self.choices, self.verdict, self.direction = [], [], 1

    def leave(self) -> None:
        if self.runs.has_paused_race:
            self.runs.restart_with_rivals()
        self.dialog.go_to_mode("watching")

    def _go(self, direction: int) -> None:
        self.choices, self.direction = [], direction
        self.runs.clock.jump(direction)
