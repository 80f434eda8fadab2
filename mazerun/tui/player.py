"""The state of play, and what each key does to it."""

import gc
import math
import os
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mazerun.core.maze.edits import Edit
from mazerun.core.maze.model import Heading, Maze, MazeError
from mazerun.core.run.run import Cheapest, Run
from mazerun.core.run.scene import MOST_DETAILED_CELLS
from mazerun.core.run.timeline import HISTORY_FRAMES, Timeline
from mazerun.core.settings import Settings
from mazerun.core.solvers.flood_fill import MOST_CELLS
from mazerun.core.solvers.heuristics import next_heuristic
from mazerun.core.solvers.table import SOLVERS, built_in
from mazerun.formats.opening import open_maze, title_of
from mazerun.formats.write import write_edited
from mazerun.guests.process.link import GuestLink
from mazerun.guests.specs import is_mms, make_run, notes_on
from mazerun.tui.modes.editing import Editing
from mazerun.tui.modes.mode import Mode
from mazerun.tui.modes.quiz import Quiz
from mazerun.tui.modes.watching import Watching
from mazerun.tui.state.clock import Clock
from mazerun.view.cells import ARROW, MARKS, NUMBER, ORDER, SHOWS
from mazerun.view.screen.layout import MARGIN, PANEL, Look, window_of
from mazerun.view.screen.screen import PlayState

NOTICE_SECONDS = 4
NEW_MAZE = "new maze"
SHOWN = {
    MARKS: "their marks",
    ORDER: "the order of the visits; a long number keeps its last digits",
    NUMBER: "the number that the solver goes by, or else the cost so far",
    ARROW: "an arrow to the cell that each was reached from",
}


class Player:
    def __init__(
        self, name: str, maze: Maze, specs: list[str], settings: Settings, clock: Clock, look: Look
    ) -> None:
        self.name, self.settings, self.clock, self.look = name, settings, clock, look
        self.title = title_of(name)
        self.order = list(dict.fromkeys([*SOLVERS, *specs]))  # for Tab
        self.guests = [spec for spec in self.order if not built_in(spec)]
        self.active = self.home = 0  # the pane that keys change; the one that outlasts a race
        self.benched: list[str] = []  # the rivals, while the race is off
        self.size = 80, 24
        self.running, self.shows_log = True, False
        self.help_page: int | None = None
        self.notice, self._noticed = "", 0.0
        self._log, self._unknown = b"", ""
        self._retired: list[Timeline] = []
        self._opened = self._saved = maze
        self.undoings: list[Edit] = []
        self.pending: Callable[[], None] | None = None  # it waits for a word on unsaved edits
        self.mode: Mode = Watching(self)
        self._start(maze, specs)

    @property
    def timeline(self) -> Timeline:
        return self.clock.timelines[self.active]

    def make_run(self, spec: str, maze: Maze, cheapest: Cheapest) -> tuple[Run, GuestLink]:
        return make_run(spec, maze, self.settings, True, cheapest)

    def _start(self, maze: Maze, specs: list[str]) -> None:
        """Begin afresh. If that raises, nothing has changed."""
        notes, cheapest = notes_on(maze, specs), Cheapest(maze)
        runs = [self.make_run(spec, maze, cheapest) for spec in specs]
        self.maze, self.specs, self.notes = maze, specs, notes
        self.scores: dict[int, bool] = {}  # of the quiz, by the frame that was guessed at
        self.links = [link for _, link in runs]
        self.active = min(self.active, len(specs) - 1)
        self._retired += self.clock.timelines
        self.clock.restart([Timeline(run) for run, _ in runs])

    def restart(self, maze: Maze | None = None, specs: list[str] | None = None) -> bool:
        try:
            self._start(maze or self.maze, specs or self.specs)
        except MazeError as error:
            self.say(str(error))
            return False
        return True

    def tidy(self) -> None:
        """Close the old runs. Freeing a long one all at once would hold up the keys."""
        for timeline in self._retired:
            timeline.close()
        if self._retired and not self._retired[-1].forget(1000):
            self._retired.pop()
            if not self._retired:
                gc.collect(0)

    def close(self) -> None:
        self._retired += self.clock.timelines
        self.tidy()

    def say(self, notice: str) -> None:
        self.notice, self._noticed = notice, time.monotonic()

    def tick(self) -> bool:
        """Let time pass. Returns whether the screen may have changed."""
        for link in self.links:
            link.hurried = self.clock.seeks_end
        moved = self.help_page is None and self.mode.tick()
        if moved and time.monotonic() > self._noticed + NOTICE_SECONDS:
            self.notice = ""
        # A guest's output comes by its own pipe, and may be later than its step.
        shown, self._log = self._log, self.links[self.active].log
        named, self._unknown = self._unknown, self.links[self.active].invalid_command
        return moved or named != self._unknown or (self.shows_log and shown is not self._log)

    def seconds_to_spare(self) -> float:
        if self.help_page is not None:
            return math.inf
        return 0 if self.mode.is_busy() else self.clock.seconds_to_spare()

    def state(self) -> PlayState:
        clock, notice = self.clock, self.notice
        if self.pending:
            notice = "Your edits are not saved. w writes them, y drops them, any other key stays."
        elif any(link.awaits_reset for link in self.links):
            notice = "The mouse is waiting for Reset: press x."
        elif self._unknown and not notice and not clock.finished:
            notice = f"The mouse sent {self._unknown!r}, which is no mms command: it gets no reply."
        elif clock.seeks_end and not self.mode.has_cursor:
            visited = max(timeline.scene.now.visited for timeline in clock.timelines)
            share = visited / len(self.maze.costs)
            notice = f"Running to the end: {share:.0%} of all cells visited. Space stops."
        speed = f"delay {clock.delay:g} s" if clock.delay else "top speed"
        log = self.links[self.active].last_lines(self.size[1]) if self.shows_log else None
        status = speed + "  paused" * clock.paused
        shown = self.title, clock.timelines, self.active, self.look, status, self.notes, notice, log
        return self.mode.add_to_screen(PlayState(*shown))

    # The keys

    def choose(self, spec: str) -> None:
        self.restart(specs=[spec if i == self.active else s for i, s in enumerate(self.specs)])

    def choose_next(self, steps: int) -> None:
        spec, order = self.specs[self.active], self.order
        place = order.index(spec if spec in order else spec.partition(":")[0])
        self.choose(order[(place + steps) % len(order)])

    def choose_heuristic(self) -> None:
        spec = self.specs[self.active]
        if following := spec not in self.guests and next_heuristic(spec, self.maze):
            self.choose(following)
        else:
            self.say("Only astar (5) and greedy (2) have a heuristic.")

    def choose_guest(self) -> None:
        if not self.guests:
            return self.say("You gave no solver of your own: start play with -s FILE.py.")
        current = self.specs[self.active]
        following = self.guests.index(current) + 1 if current in self.guests else 0
        self.choose(self.guests[following % len(self.guests)])

    def step(self, frames: int) -> None:
        if frames < 0 < self.clock.earliest == self.clock.position:
            self.say(f"Rewinding ends here, at most {HISTORY_FRAMES:,} steps back. Home restarts.")
        self.clock.step(frames)

    def go_home(self) -> None:
        if self.clock.earliest > 0:
            self.restart()
        else:
            self.clock.target = 0

    def toggle_race(self) -> None:
        mine = self.specs[self.home]
        if len(self.specs) > 1:
            self.benched, self.home = self.specs[: self.home] + self.specs[self.home + 1 :], 0
            self.restart(specs=[mine])
        elif self.restart(specs=[mine, *(self.benched or ["bfs" if mine == "astar" else "astar"])]):
            self.active = 1

    def next_pane(self) -> None:
        if len(self.specs) == 1:
            self.say("There is one pane: v starts a race.")
        self.active = self.home = (self.active + 1) % len(self.specs)

    def toggle_log(self) -> None:
        self.shows_log = not self.shows_log

    def press_reset(self) -> None:
        mice = [link for spec, link in zip(self.specs, self.links) if is_mms(spec)]
        for link in mice:
            link.reset_pressed, link.awaits_reset = True, False
        self.say("Reset is pressed." if mice else "Only an mms mouse has a Reset button.")

    def see(self, **changes: Any) -> None:
        self.look = self.look._replace(**changes)

    def toggle_big(self) -> None:
        usual = self.state().layout(*self.size)
        self.see(big=not self.look.big)
        if self.look.big and self.state().layout(*self.size) == usual:
            self.see(big=False)
            self.say("There is no room for bigger cells: make the window larger.")

    def show_next(self) -> None:
        if not self.timeline.scene.has_details:
            return self.say(f"Cells show more only in a maze of up to {MOST_DETAILED_CELLS:,}.")
        self.see(shows=SHOWS[(SHOWS.index(self.look.shows) + 1) % len(SHOWS)])
        self.say(f"Cells show {SHOWN[self.look.shows]}.")

    def enter(self, mode: str) -> None:
        """A mode has one board, so it keeps the active pane and ends any race."""
        if mode == "quiz" and self.timeline.run.solver.is_guest:
            return self.say("The quiz is on our own solvers, whose rules we know: press 1 to 9.")
        if len(self.specs) > 1:
            self.home = self.active
            self.toggle_race()
        elif mode == "quiz" and self.timeline.result:
            self.restart()
        self.mode = Quiz(self) if mode == "quiz" else Editing(self)

    def leave(self) -> None:
        self.mode = Watching(self)

    @property
    def has_unsaved_edits(self) -> bool:
        return self.maze != self._saved

    def write(self) -> bool:
        try:
            self.say(
                f"Wrote {write_edited(self.maze, self.name if self.title != NEW_MAZE else '')}."
            )
        except (OSError, MazeError) as error:
            self.say(f"Could not write it: {getattr(error, 'strerror', None) or error}.")
            return False
        self._saved = self.maze
        return True

    def unless_edits_are_lost(self, action: Callable[[], None]) -> None:
        if self.has_unsaved_edits:
            self.pending = action
        else:
            action()

    def settle_edits(self, key: str) -> None:
        action, self.pending = self.pending, None
        if action and (key == "y" or (key == "w" and self.write())):
            action()

    def pan(self, way: Heading) -> None:
        self.see(whole=False)
        layout, scene = self.state().layout(*self.size), self.timeline.scene
        columns, rows = window_of(self.maze, layout, self.look, scene.mouse)
        left = columns.start + way[0] * max(len(columns) // 3, 1)
        top = rows.start + way[1] * max(len(rows) // 3, 1)
        if layout.scrolls:
            self.see(corner=(left, top))

    def reload(self) -> None:
        try:
            self.open(
                self._opened if self.name in ("-", "") else open_maze(self.name, self.settings)
            )
        except MazeError as error:
            self.say(str(error))

    def open(self, maze: Maze) -> None:
        if self.restart(maze):
            self._opened = self._saved = maze
            self.title, self.undoings = title_of(self.name), []

    def new_maze(self) -> None:
        """One that fits beside the panel, with rows to spare for its command."""
        from mazerun.core.maze.generate import generate

        thin, seed = self.maze.thin, int.from_bytes(os.urandom(2), "big")
        across, down = self.size[0] - MARGIN - PANEL - 2, self.size[1] - 7
        if thin:  # mms mice seldom have room for more than a contest's 16 by 16
            width, height = (max(min(size, 16), 2) for size in (across // 3, down - 1))
        else:
            width, height = (max(size - 1 + size % 2, 5) for size in (across // 2, down))
            while width * height > MOST_CELLS:  # so that flood fill can run it too
                width, height = (width - 2, height) if width > height else (width, height - 2)
        command = f"mazerun generate --size {width}x{height} --loops 0.1 --seed {seed}"
        maze = generate(width, height, seed, loops=0.1, thin=thin)
        maze = self.settings.with_conventions(maze)
        if self.restart(replace(maze, wall="#", notes=(command + " --thin" * thin,))):
            self.title, self._saved, self.undoings = NEW_MAZE, self.maze, []
            self.see(corner=None, whole=False)

    def open_help(self) -> None:
        self.help_page = 0

    def quit(self) -> None:
        self.running = False
