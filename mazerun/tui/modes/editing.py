"""The editor: change the maze, and see at once what the solver makes of it."""

from functools import partial
from typing import TYPE_CHECKING

from mazerun.core.maze.edits import Edit, as_it_is, cell_at, edited, way_at
from mazerun.core.maze.model import Heading, Side, ahead, side
from mazerun.tui.modes.mode import ARROWS, Action, Binding, Mode, bind
from mazerun.view.rows import PLAIN, TITLE
from mazerun.view.screen.screen import PlayState
from mazerun.view.screen.sentences import sentence

if TYPE_CHECKING:
    from mazerun.tui.player import Player

NO_MUD_UNDER_ENDS = "A maze file has no mud under a start or a goal"


class Editing(Mode):
    has_cursor = True

    def __init__(self, player: "Player") -> None:
        super().__init__(player)
        maze = player.maze
        self.spot = side(maze.start, (0, 0))
        for end in (maze.start, *maze.goals):  # a flag may have put one there
            if maze.cost(end) > 1:
                self.apply(as_it_is(player.maze, side(end, (0, 0)))._replace(cost=1))
                player.say(f"{NO_MUD_UNDER_ENDS}, so that was cleared.")
        player.clock.go_to_end()

    def bindings(self) -> list[Binding]:
        player = self.player
        return [
            Binding(
                "Arrows",
                "move the cursor",
                {key: partial(self.move, way) for key, way in ARROWS.items()},
            ),
            bind("Space", "set or clear a wall; or click", self.toggle_wall),
            bind("s", "move the start here", self.set_start),
            bind("g", "set or clear a goal", self.toggle_goal),
            Binding(
                "1-9",
                "the cost of this cell",
                {str(n): partial(self.set_cost, n) for n in range(1, 10)},
            ),
            bind("u", "undo", self.undo),
            bind("w", "write it to a new file", player.write),
            bind("Tab", "the next solver", partial(self.rerun, partial(player.choose_next, 1))),
            bind(
                "Shift-Tab",
                "the previous solver",
                partial(self.rerun, partial(player.choose_next, -1)),
            ),
            bind("d", "the next heuristic", partial(self.rerun, player.choose_heuristic)),
            bind("c", "order, numbers or arrows", player.show_next),
            bind("Esc e", "leave the editor", self.leave),
            *super().bindings(),
        ]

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
        timeline = self.player.timeline
        look = state.look._replace(cursor=self.spot, has_mouse=False, whole=False, corner=None)
        says = [(self.describe(), TITLE), (sentence(timeline) * timeline.finished, PLAIN)]
        status = "editing" + ", unsaved" * self.player.has_unsaved_edits
        return state._replace(look=look, status=status, says=says)

    def describe(self) -> str:
        maze, cell, way = self.player.maze, cell_at(self.spot), way_at(self.spot)
        cost = as_it_is(maze, self.spot).cost
        if way:
            between = f"Between {maze.named(cell)} and {maze.named(ahead(cell, way))}"
            return f"{between}: {'open' if cost else 'a wall'}."
        what = "a wall" if not cost else "floor" if cost == 1 else f"mud that costs {cost}"
        what = "the start" if cell == maze.start else "a goal" if cell in maze.goals else what
        return f"{maze.named(cell)} is {what}."

    def move(self, way: Heading) -> None:
        maze = self.player.maze
        spot = ahead(self.spot, way)
        if not maze.thin or (spot[0] % 2 and spot[1] % 2):  # no post can be changed
            spot = ahead(spot, way)
        if self.is_inside(spot):
            self.spot = spot

    def is_inside(self, spot: Side) -> bool:
        maze = self.player.maze
        return 0 <= spot[0] <= 2 * maze.width - 2 and 0 <= spot[1] <= 2 * maze.height - 2

    def click(self, spot: Side) -> None:
        if self.is_inside(spot) and not (spot[0] % 2 and spot[1] % 2):
            self.spot = spot
            if way_at(spot) or not self.player.maze.thin:
                self.toggle_wall()

    def toggle_wall(self) -> None:
        now = as_it_is(self.player.maze, self.spot)
        if way_at(self.spot):
            self.apply(now._replace(cost=int(not now.cost)))
        elif self.player.maze.thin:
            self.player.say("Here walls stand between the cells: move the cursor half a cell.")
        elif cell_at(self.spot) in (now.start, *now.goals):
            self.player.say("A start or a goal cannot be a wall: move it first.")
        else:
            self.apply(now._replace(cost=int(not now.cost)))

    def set_cost(self, cost: int) -> None:
        if now := self._cell_as_it_is():
            if cell_at(self.spot) in (now.start, *now.goals):
                return self.player.say(f"{NO_MUD_UNDER_ENDS}.")
            self.apply(now._replace(cost=cost))

    def set_start(self) -> None:
        if now := self._cell_as_it_is():
            if cell_at(self.spot) in now.goals:
                return self.player.say("The start cannot be on a goal.")
            self._set_end(now._replace(start=cell_at(self.spot)))

    def toggle_goal(self) -> None:
        if now := self._cell_as_it_is():
            goals = tuple(set(now.goals) ^ {cell_at(self.spot)})
            if not goals:
                return self.player.say("A maze needs a goal: set another one first.")
            if now.start == cell_at(self.spot) and now.start in goals:
                return self.player.say("A goal cannot be on the start.")
            self._set_end(now._replace(goals=goals))

    def _cell_as_it_is(self) -> Edit | None:
        if way_at(self.spot):
            self.player.say("This is the side between two cells: move the cursor into one.")
            return None
        return as_it_is(self.player.maze, self.spot)

    def _set_end(self, edit: Edit) -> None:
        if self.apply(edit._replace(cost=1)) and edit.cost > 1:
            self.player.say(f"{NO_MUD_UNDER_ENDS}, so that was cleared.")

    def apply(self, edit: Edit) -> bool:
        before = as_it_is(self.player.maze, edit.spot)
        if edit == before or not self._show(edit):
            return False
        self.player.undoings.append(before)
        return True

    def undo(self) -> None:
        undoings = self.player.undoings
        if not undoings:
            self.player.say("There is nothing to undo.")
        elif self._show(undoings[-1]):
            self.spot = undoings.pop().spot

    def _show(self, edit: Edit) -> bool:
        is_shown = self.player.restart(edited(self.player.maze, edit))
        self.player.clock.go_to_end()
        return is_shown

    def rerun(self, choose: Action) -> None:
        choose()
        self.player.clock.go_to_end()

    def leave(self) -> None:
        self.player.restart()
        self.player.leave()
