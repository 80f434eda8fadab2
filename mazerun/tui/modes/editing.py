"""The editor: change the maze, and see at once what the solver makes of it."""

from functools import partial

from mazerun.core.maze.edits import Edit, as_it_is, cell_at, edited, way_at
from mazerun.core.maze.model import Heading, Side, ahead, side
from mazerun.tui.modes.mode import ARROWS, Action, Binding, Bindings, Mode, bind
from mazerun.view.palette import PLAIN, TITLE
from mazerun.view.screen.sentences import sentence
from mazerun.view.screen.state import PlayState

NO_MUD_UNDER_ENDS = "A maze file has no mud under a start or a goal"


class Editing(Mode):
    has_cursor = True

    def begin(self) -> None:
        self.runs.keep_active_pane()
        maze = self.runs.maze
        self.spot = side(maze.start, (0, 0))
        for end in (maze.start, *maze.goals):  # a flag may have put one there
            if maze.is_open(end) and maze.cost(end) > 1:
                self.apply(as_it_is(self.runs.maze, side(end, (0, 0)))._replace(cost=1))
                self.dialog.say(f"{NO_MUD_UNDER_ENDS}, so that was cleared.")
        self.runs.clock.go_to_end()

    def bindings(self) -> Bindings:
        arrows: dict[str, Action] = {key: partial(self.move, way) for key, way in ARROWS.items()}
        costs: dict[str, Action] = {str(n): partial(self.set_cost, n) for n in range(1, 10)}
        choose_next = self.runs.choose_next
        return {
            "Edit": [
                Binding("Arrows", "move the cursor", arrows),
                bind("Space", "wall on or off (or click)", self.toggle_wall),
                bind("s", "move the start here", self.set_start),
                bind("g", "goal on or off", self.toggle_goal),
                Binding("1-9", "the cost of this cell", costs),
                bind("u", "undo", self.undo),
                bind("w", "write it to a new file", self.bench.write),
                bind("Esc e", "leave the editor", self.leave),
            ],
            "Other keys": [
                bind("Tab", "the next solver", partial(self.rerun, partial(choose_next, 1))),
                bind("Shift-Tab", "the one before", partial(self.rerun, partial(choose_next, -1))),
                self.heuristic_key(partial(self.rerun, self.runs.choose_heuristic)),
                bind("c", "order, numbers or arrows", self.viewport.show_next),
                self.size_key(),
                self.list_key(),
                *self.common_keys(),
            ],
        }

    def footer(self) -> list[str]:
        return [
            "space wall",
            "s start",
            "g goal",
            "1-9 mud",
            "u undo",
            "w write",
            "e leave",
            "tab solver",
        ]

    def add_to_screen(self, state: PlayState) -> PlayState:
        timeline = self.runs.timeline
        look = state.look._replace(cursor=self.spot, has_mouse=False, whole=False, corner=None)
        says = [(self.describe(), TITLE)]
        if timeline.finished:
            says.append((sentence(timeline), PLAIN))
        status = "editing, unsaved" if self.bench.has_unsaved_edits else "editing"
        return state._replace(look=look, status=status, says=says)

    def describe(self) -> str:
        maze, cell, way = self.runs.maze, cell_at(self.spot), way_at(self.spot)
        cost = as_it_is(maze, self.spot).cost
        if way:
            between = f"Between {maze.named(cell)} and {maze.named(ahead(cell, way))}"
            return f"{between}: {'open' if cost else 'a wall'}."
        if cell == maze.start:
            what = "the start"
        elif cell in maze.goals:
            what = "a goal"
        else:
            what = {0: "a wall", 1: "floor"}.get(cost, f"mud that costs {cost}")
        return f"{maze.named(cell)} is {what}."

    def move(self, way: Heading) -> None:
        maze = self.runs.maze
        spot = ahead(self.spot, way)
        if not maze.thin or (spot[0] % 2 and spot[1] % 2):  # no post can be changed
            spot = ahead(spot, way)
        if self.is_inside(spot):
            self.spot = spot

    def is_inside(self, spot: Side) -> bool:
        maze = self.runs.maze
        return 0 <= spot[0] <= 2 * maze.width - 2 and 0 <= spot[1] <= 2 * maze.height - 2

    def click(self, spot: Side) -> None:
        if self.is_inside(spot) and not (spot[0] % 2 and spot[1] % 2):
            self.spot = spot
            if way_at(spot) or not self.runs.maze.thin:
                self.toggle_wall()

    def toggle_wall(self) -> None:
        now = as_it_is(self.runs.maze, self.spot)
        if way_at(self.spot):
            self.apply(now._replace(cost=int(not now.cost)))
        elif self.runs.maze.thin:
            self.dialog.say("Here walls stand between the cells: move the cursor half a cell.")
        elif cell_at(self.spot) in (now.start, *now.goals):
            self.dialog.say("A start or a goal cannot be a wall: move it first.")
        else:
            self.apply(now._replace(cost=int(not now.cost)))

    def set_cost(self, cost: int) -> None:
        if now := self._cell_as_it_is():
            if cell_at(self.spot) in (now.start, *now.goals):
                return self.dialog.say(f"{NO_MUD_UNDER_ENDS}.")
            self.apply(now._replace(cost=cost))

    def set_start(self) -> None:
        if now := self._cell_as_it_is():
            if cell_at(self.spot) in now.goals:
                return self.dialog.say("The start cannot be on a goal.")
            self._set_end(now._replace(start=cell_at(self.spot)))

    def toggle_goal(self) -> None:
        if now := self._cell_as_it_is():
            goals = tuple(set(now.goals) ^ {cell_at(self.spot)})
            if not goals:
                return self.dialog.say("A maze needs a goal: set another one first.")
            if now.start == cell_at(self.spot) and now.start in goals:
                return self.dialog.say("A goal cannot be on the start.")
            self._set_end(now._replace(goals=goals))

    def _cell_as_it_is(self) -> Edit | None:
        if way_at(self.spot):
            self.dialog.say("This is the side between two cells: move the cursor into one.")
            return None
        return as_it_is(self.runs.maze, self.spot)

    def _set_end(self, edit: Edit) -> None:
        if self.apply(edit._replace(cost=1)) and edit.cost > 1:
            self.dialog.say(f"{NO_MUD_UNDER_ENDS}, so that was cleared.")

    def apply(self, edit: Edit) -> bool:
        before = as_it_is(self.runs.maze, edit.spot)
        if edit == before or not self._show(edit):
            return False
        self.bench.undoings.append(before)
        return True

    def undo(self) -> None:
        undoings = self.bench.undoings
        if not undoings:
            self.dialog.say("There is nothing to undo.")
        elif self._show(undoings[-1]):
            self.spot = undoings.pop().spot

    def _show(self, edit: Edit) -> bool:
        is_shown = self.runs.restart(edited(self.runs.maze, edit))
        self.runs.clock.go_to_end()
        return is_shown

    def rerun(self, choose: Action) -> None:
        choose()
        self.runs.clock.go_to_end()

    def leave(self) -> None:
        self.runs.restart_with_rivals()
        self.dialog.go_to_mode("watching")
