"""The mode that play begins in: solvers run, and the keys steer the clock and the view."""

from functools import partial

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP
from mazerun.core.solvers.table import KEYS
from mazerun.specs import is_mms
from mazerun.tui.modes.mode import Action, Binding, Bindings, Mode, bind
from mazerun.view.screen.help import SOLVER_GROUP
from mazerun.view.screen.state import PlayState

PANS = {"h": LEFT, "j": DOWN, "k": UP, "l": RIGHT}


class Watching(Mode):
    def bindings(self) -> Bindings:
        return {
            "Time": self.time_keys(),
            SOLVER_GROUP: self.solver_keys(),
            "View": self.view_keys(),
            "Take part": self.own_keys(),
        }

    def time_keys(self) -> list[Binding]:
        clock = self.runs.clock
        return [
            bind("Space", "pause or go on", clock.toggle_pause),
            bind("Right .", "step forward", partial(self.runs.step, 1)),
            bind("Left ,", "step back", partial(self.runs.step, -1)),
            Binding(
                "+ -", "faster, slower", {"+": clock.faster, "=": clock.faster, "-": clock.slower}
            ),
            bind("Home", "go to the first step", self.runs.go_home),
            bind("End", "go to the result", clock.go_to_end),
        ]

    def solver_keys(self) -> list[Binding]:
        runs = self.runs
        digits: dict[str, Action] = {key: partial(runs.choose, spec) for spec, key in KEYS.items()}
        return [
            Binding("1-9", "start that solver", digits),
            bind("0", "start your own code", runs.choose_guest, bool(runs.guests)),
            bind("Tab", "the next of all solvers", partial(runs.choose_next, 1)),
            bind("Shift-Tab", "the previous solver", partial(runs.choose_next, -1)),
            self.heuristic_key(runs.choose_heuristic),
            bind("v", "race on or off", runs.toggle_race),
            bind("p", "choose the pane to change", runs.next_pane, runs.is_race),
            bind("x", "press the mms Reset button", runs.press_reset, any(map(is_mms, runs.specs))),
        ]

    def view_keys(self) -> list[Binding]:
        view, look = self.viewport, self.viewport.look
        is_large = view.layout().scrolls or look.whole
        pans: dict[str, Action] = {key: partial(view.pan, way) for key, way in PANS.items()}
        return [
            bind("c", "order, numbers or arrows", view.show_next),
            self.size_key(),
            bind("w", "solid walls or lines", lambda: view.see(swaps_walls=not look.swaps_walls)),
            bind("o", "show what your code prints", view.toggle_log, self.runs.can_print),
            Binding("h j k l", "look left, down, up, right", pans, is_large),
            bind("f", "follow the mouse", view.follow_mouse, is_large),
            bind("z", "see the whole maze", lambda: view.see(whole=not look.whole), is_large),
        ]

    def own_keys(self) -> list[Binding]:
        carefully = self.bench.unless_edits_are_lost
        is_guest = self.runs.timeline.run.solver.is_guest
        return [
            bind("g", "quiz: guess each step", self.begin_quiz, not is_guest),
            bind("e", "edit the maze", partial(self.dialog.go_to_mode, "editing")),
            self.list_key(),
            bind("n", "a new random maze", partial(carefully, self.new_maze)),
            bind("r", "read your files again", partial(carefully, self.bench.reload)),
            *self.common_keys(),
        ]

    def add_to_screen(self, state: PlayState) -> PlayState:
        return state._replace(offers_solvers=not self.runs.timeline.run.solver.is_guest)

    def begin_quiz(self) -> None:
        if self.runs.timeline.run.solver.is_guest:
            self.dialog.say("The quiz needs a built-in solver: press 1 to 9 first.")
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
            "r reload": is_guest,
            "o output": self.runs.can_print,
            "1-9 solver": is_guest,
            "d heuristic": ":" in self.runs.spec and not is_guest,
            "m mazes": True,
            "g quiz": not is_guest,
            "e edit": True,
            "v race": is_alone,
            "c cells": True,
            "b size": True,
            "n new": True,
        }
        first = ["+/- speed", "space pause", "{sideways} step"]
        if not is_guest:
            first.insert(0, "1-9 solver")
        return [*first, *(key for key, matters in timely.items() if matters)]
