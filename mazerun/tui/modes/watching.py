"""The mode that play begins in: solvers run, and the keys steer the clock and the view."""

from functools import partial

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP
from mazerun.core.solvers.table import KEYS
from mazerun.guests.specs import is_mms
from mazerun.tui.modes.mode import Binding, Mode, bind

PANS = {"h": LEFT, "j": DOWN, "k": UP, "l": RIGHT}


class Watching(Mode):
    def bindings(self) -> list[Binding]:
        player, clock = self.player, self.player.clock
        return [
            Binding(
                "1-9", "start that solver", {k: partial(player.choose, s) for s, k in KEYS.items()}
            ),
            bind("0", "start your own solver", player.choose_guest),
            bind("Tab", "the next solver", partial(player.choose_next, 1)),
            bind("Shift-Tab", "the previous solver", partial(player.choose_next, -1)),
            bind("+ =", "faster", clock.faster),
            bind("-", "slower", clock.slower),
            bind("Space", "pause or go on", clock.toggle_pause),
            bind("Right .", "step forward", partial(player.step, 1)),
            bind("Left ,", "step back", partial(player.step, -1)),
            bind("Home", "to the first step", player.go_home),
            bind("End", "to the result", clock.go_to_end),
            bind("g", "guess each step: a quiz", partial(player.enter, "quiz")),
            bind("e", "edit the maze", partial(player.enter, "edit")),
            bind("c", "order, numbers or arrows", player.show_next),
            bind("d", "the next heuristic", player.choose_heuristic),
            bind("r", "read the files again", partial(player.unless_edits_are_lost, player.reload)),
            bind("v", "race on or off", player.toggle_race),
            bind("p", "choose the pane to change", player.next_pane),
            bind("o", "show a guest's output", player.toggle_log),
            bind("x", "press an mms mouse's Reset", player.press_reset),
            bind("w", "solid walls or lines", lambda: player.see(lines=not player.look.lines)),
            bind("n", "a new random maze", partial(player.unless_edits_are_lost, player.new_maze)),
            Binding("h j k l", "pan", {key: partial(player.pan, way) for key, way in PANS.items()}),
            bind("f", "follow the mouse", partial(player.see, corner=None, whole=False)),
            bind("z", "see a large maze whole", lambda: player.see(whole=not player.look.whole)),
            *super().bindings(),
        ]

    def footer(self) -> list[str]:
        player = self.player
        is_guest, is_alone = player.timeline.run.solver.is_guest, len(player.specs) == 1
        timely = {
            "p pane": not is_alone,
            "f follow": player.look.corner is not None,
            "z whole": player.state().layout(*player.size).scrolls,
            "z back": player.look.whole,
            "x reset": is_mms(player.specs[player.active]),
            "o output": is_guest,
            "r reload": is_guest,
            "d heuristic": ":" in player.specs[player.active] and not is_guest,
            "g quiz": not is_guest,
            "e edit": True,
            "v race": is_alone,
            "c cells": True,
            "b big": True,
            "n new": True,
        }
        always = ["1-9 solver", "+/- speed", "space pause", "arrows step"]
        return [*always, *(key for key, matters in timely.items() if matters)]
