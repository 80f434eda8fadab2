"""The mode that play begins in: solvers run, and the keys steer the clock and the view."""

from functools import partial

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP
from mazerun.core.solvers.table import KEYS
from mazerun.guests.specs import is_mms
from mazerun.tui.modes.mode import Binding, Mode, bind

PANS = {"h": LEFT, "j": DOWN, "k": UP, "l": RIGHT}


class Watching(Mode):
    def bindings(self) -> list[Binding]:
        clock = self.runs.clock
        return [
            Binding(
                "1-9",
                "start that solver",
                {k: partial(self.runs.choose, s) for s, k in KEYS.items()},
            ),
            bind("0", "start your own solver", self.runs.choose_guest),
            bind("Tab", "the next solver", partial(self.runs.choose_next, 1)),
            bind("Shift-Tab", "the previous solver", partial(self.runs.choose_next, -1)),
            bind("+ =", "faster", clock.faster),
            bind("-", "slower", clock.slower),
            bind("Space", "pause or go on", clock.toggle_pause),
            bind("Right .", "step forward", partial(self.runs.step, 1)),
            bind("Left ,", "step back", partial(self.runs.step, -1)),
            bind("Home", "to the first step", self.runs.go_home),
            bind("End", "to the result", clock.go_to_end),
            bind("g", "guess each step: a quiz", self.begin_quiz),
            bind("e", "edit the maze", partial(self.dialog.go_to_mode, "editing")),
            bind("c", "order, numbers or arrows", self.viewport.show_next),
            bind("d", "the next heuristic", self.runs.choose_heuristic),
            bind(
                "r",
                "read the files again",
                partial(self.bench.unless_edits_are_lost, self.bench.reload),
            ),
            bind("v", "race on or off", self.runs.toggle_race),
            bind("p", "choose the pane to change", self.runs.next_pane),
            bind("o", "show a guest's output", self.viewport.toggle_log),
            bind("x", "press an mms mouse's Reset", self.runs.press_reset),
            bind(
                "w",
                "solid walls or lines",
                lambda: self.viewport.see(lines=not self.viewport.look.lines),
            ),
            bind(
                "n", "a new random maze", partial(self.bench.unless_edits_are_lost, self.new_maze)
            ),
            Binding(
                "h j k l",
                "pan",
                {key: partial(self.viewport.pan, way) for key, way in PANS.items()},
            ),
            bind("f", "follow the mouse", self.viewport.follow_mouse),
            bind(
                "z",
                "see a large maze whole",
                lambda: self.viewport.see(whole=not self.viewport.look.whole),
            ),
            *super().bindings(),
        ]

    def begin_quiz(self) -> None:
        if self.runs.timeline.run.solver.is_guest:
            self.dialog.say("The quiz needs one of our own solvers: press 1 to 9 first.")
        else:
            self.dialog.go_to_mode("quiz")

    def new_maze(self) -> None:
        self.bench.new_maze(*self.viewport.size)
        self.viewport.follow_mouse()

    def footer(self) -> list[str]:
        is_guest, is_alone = self.runs.timeline.run.solver.is_guest, len(self.runs.specs) == 1
        timely = {
            "p pane": not is_alone,
            "f follow": self.viewport.look.corner is not None,
            "z whole": self.viewport.layout().scrolls,
            "z back": self.viewport.look.whole,
            "x reset": is_mms(self.runs.spec),
            "o output": is_guest,
            "r reload": is_guest,
            "d heuristic": ":" in self.runs.spec and not is_guest,
            "g quiz": not is_guest,
            "e edit": True,
            "v race": is_alone,
            "c cells": True,
            "b big": True,
            "n new": True,
        }
        always = ["1-9 solver", "+/- speed", "space pause", "arrows step"]
        return [*always, *(key for key, matters in timely.items() if matters)]
