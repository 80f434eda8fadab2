"""The solvers that are running, one to a pane, and the clock that they share."""

import gc
from typing import TYPE_CHECKING

from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.run.run import Cheapest, Run
from mazerun.core.run.timeline import HISTORY_FRAMES, Timeline
from mazerun.core.settings import Settings
from mazerun.core.solvers.heuristics import next_heuristic
from mazerun.core.solvers.table import SOLVERS, built_in
from mazerun.guests.process.link import GuestLink
from mazerun.specs import is_mms, make_run, notes_on
from mazerun.tui.state.clock import Clock
from mazerun.tui.state.dialog import Dialog

if TYPE_CHECKING:  # slow to import, and only `watch` needs it
    from mazerun.homework.runner.playback import Playback

FRAMES_FREED_AT_ONCE = 1000


class Runs:
    def __init__(self, specs: list[str], settings: Settings, clock: Clock, dialog: Dialog) -> None:
        self.specs, self.settings, self.clock, self.dialog = specs, settings, clock, dialog
        self.tab_order = list(dict.fromkeys([*SOLVERS, *specs]))
        self.guests = [spec for spec in self.tab_order if not built_in(spec)]
        self.playback: Playback | None = None  # of a script, which is played and not run again
        self.active = 0  # the pane that keys change
        self._kept = 0  # the pane that stays when a race ends
        self._rivals: list[str] = []  # the other solvers, while the race is off
        self._paused_race: int | None = None  # the pane that the editor or the quiz has taken
        self._retired: list[Timeline] = []

    @property
    def timeline(self) -> Timeline:
        return self.clock.timelines[self.active]

    @property
    def spec(self) -> str:
        return self.specs[self.active]

    @property
    def link(self) -> GuestLink:
        return self.links[self.active]

    @property
    def can_print(self) -> bool:
        """Whether the active solver has output to show, or may yet have."""
        has_run_already = self.playback is not None and self.spec == self.playback.name
        return bool(self.link.log) if has_run_already else self.timeline.run.solver.is_guest

    @property
    def is_race(self) -> bool:
        return len(self.specs) > 1

    def start(self, maze: Maze, specs: list[str]) -> None:
        """Begin afresh. If that raises MazeError, nothing has changed."""
        notes, cheapest = notes_on(maze, specs), Cheapest(maze)
        runs = [self._make_run(spec, maze, cheapest) for spec in specs]
        self.maze, self.specs, self.notes = maze, specs, notes
        self.scores: dict[int, bool] = {}  # of the quiz, by the frame that was guessed at
        self.misses: list[str] = []  # a few words for each wrong guess
        self.links = [link for _, link in runs]
        self.active = min(self.active, len(specs) - 1)
        self._retired += self.clock.timelines
        self._kept = min(self._kept, len(specs) - 1)
        # An mms mouse makes a step for each turn and ours do not, so their race counts moves.
        by_moves = len(specs) > 1 and any(map(is_mms, specs))
        self.clock.restart([Timeline(run, by_moves and run.solver.walks) for run, _ in runs])

    def restart(self, maze: Maze | None = None, specs: list[str] | None = None) -> bool:
        """Begin afresh, or say why that cannot be done. Returns whether it was done."""
        try:
            self.start(maze or self.maze, specs or self.specs)
        except MazeError as error:
            self.dialog.say(str(error))
            return False
        return True

    def _make_run(self, spec: str, maze: Maze, cheapest: Cheapest) -> tuple[Run, GuestLink]:
        if self.playback and spec == self.playback.name:
            run = Run(maze, self.playback.solver, self.settings.max_steps, cheapest)
            return run, self.playback.link
        return make_run(spec, maze, self.settings, True, cheapest)

    def tidy(self) -> None:
        """Close the old runs. Freeing a long one all at once would hold up the keys."""
        for timeline in self._retired:
            timeline.close()
        if self._retired and not self._retired[-1].forget(FRAMES_FREED_AT_ONCE):
            self._retired.pop()
            if not self._retired:
                gc.collect(0)

    def close(self) -> None:
        self._retired += self.clock.timelines
        self.tidy()

    def choose(self, spec: str) -> None:
        specs = self.specs[:]
        specs[self.active] = spec
        self.restart(specs=specs)

    def choose_next(self, places: int) -> None:
        order = self.tab_order
        without_heuristic = self.spec.partition(":")[0]
        place = order.index(self.spec if self.spec in order else without_heuristic)
        self.choose(order[(place + places) % len(order)])

    def next_heuristic(self) -> str | None:
        return None if self.spec in self.guests else next_heuristic(self.spec, self.maze)

    def choose_heuristic(self) -> None:
        if following := self.next_heuristic():
            self.choose(following)
        else:
            self.dialog.say("Only astar (5) and greedy (2) have a heuristic.")

    def choose_guest(self) -> None:
        if not self.guests:
            return self.dialog.say("You gave no solver of your own: start play with -s FILE.py.")
        following = self.guests.index(self.spec) + 1 if self.spec in self.guests else 0
        self.choose(self.guests[following % len(self.guests)])

    def step(self, frames: int) -> None:
        if frames < 0 < self.clock.earliest == self.clock.position:
            limit = f"You can go back {HISTORY_FRAMES:,} steps at most."
            self.dialog.say(f"{limit} Home restarts.")
        self.clock.step(frames)

    def go_home(self) -> None:
        if self.clock.earliest > 0:
            self.restart()
        else:
            self.clock.target = 0

    def toggle_race(self) -> None:
        kept = self.specs[self._kept]
        if self.is_race:
            self._rivals = self.specs[: self._kept] + self.specs[self._kept + 1 :]
            self._kept = 0
            self.restart(specs=[kept])
            return
        usual_rival = "bfs" if kept == "astar" else "astar"
        rivals = [rival for rival in self._rivals if rival != kept]
        if self.restart(specs=[kept, *(rivals or [usual_rival])]):
            self.active = 1

    def keep_active_pane(self) -> None:
        """End any race, for a mode that has one board."""
        self._paused_race = self.active if self.is_race else None
        if self.is_race:
            self._kept = self.active
            self.toggle_race()

    def specs_with_rivals(self) -> list[str]:
        """With those of any race that `keep_active_pane` ended."""
        pane = self._paused_race
        if pane is None:
            return self.specs
        return [*self._rivals[:pane], self.spec, *self._rivals[pane:]]

    def restart_with_rivals(self) -> None:
        pane = self._paused_race
        if self.restart(specs=self.specs_with_rivals()) and pane is not None:
            self.active = self._kept = pane
        self.forget_paused_race()

    def forget_paused_race(self) -> None:
        self._paused_race = None

    @property
    def has_paused_race(self) -> bool:
        return self._paused_race is not None

    def next_pane(self) -> None:
        if not self.is_race:
            self.dialog.say("There is one pane: v starts a race.")
        self.active = self._kept = (self.active + 1) % len(self.specs)

    def press_reset(self) -> None:
        mice = [link for spec, link in zip(self.specs, self.links) if is_mms(spec)]
        for link in mice:
            link.reset_pressed, link.awaits_reset = True, False
        self.dialog.say("Reset is pressed." if mice else "Only an mms mouse has a Reset button.")
