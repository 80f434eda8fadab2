"""The list of mazes: choose one, look at it, and open it."""

from functools import partial

from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.words import listed
from mazerun.tui.modes.mode import Binding, Bindings, Mode, bind
from mazerun.tui.state.previews import Previews
from mazerun.tui.state.shelf import MazeFile, files_to_list
from mazerun.view.palette import ERROR, FAINT, PLAIN, TITLE
from mazerun.view.rows import Span
from mazerun.view.screen.mazes import Item, Shelf, rows_for_items


class Choosing(Mode):
    def begin(self) -> None:
        self.rows: list[MazeFile | str] = []  # a text is a heading, or an empty row
        for title, files in files_to_list(self.bench.given).items():
            if files:
                self.rows += ["", title, *files] if self.rows else [title, *files]
        self.places = [place for place, row in enumerate(self.rows) if isinstance(row, MazeFile)]
        self.files = [row for row in self.rows if isinstance(row, MazeFile)]
        titles = [file.title for file in self.files]
        title = self.bench.file.title
        self.chosen = titles.index(title) if title in titles else 0
        self.previews = Previews()
        self._shown: set[str] = set()  # the files whose previews are on the screen

    @property
    def file(self) -> MazeFile:
        return self.files[self.chosen]

    def bindings(self) -> Bindings:
        page, last = rows_for_items(*self.viewport.size), len(self.files) - 1
        carefully = self.bench.unless_edits_are_lost
        steps = {"Up": partial(self.step, -1), "Down": partial(self.step, 1)}
        pages = {"PgUp": partial(self.jump, -page), "PgDn": partial(self.jump, page)}
        ends = {"Home": partial(self.jump, -last), "End": partial(self.jump, last)}
        return {
            "Mazes": [
                Binding("Up Down", "choose a maze", {**steps}),
                Binding("PgUp PgDn", "a page up, a page down", {**pages}),
                Binding("Home End", "the first, the last", {**ends}),
                bind("Enter", "open it", partial(carefully, self.open)),
                bind("n", "a new random maze", partial(carefully, self.open_new_maze)),
                bind("Esc m", "go back", self.dialog.close_list),
            ],
            "Other keys": self.common_keys(),
        }

    def footer(self) -> list[str]:
        return ["{up_and_down} choose", "enter open", "esc back", "n a new random maze"]

    def step(self, places: int) -> None:
        self.chosen = (self.chosen + places) % len(self.files)

    def jump(self, places: int) -> None:
        self.chosen = min(max(self.chosen + places, 0), len(self.files) - 1)

    def open(self) -> None:
        if self.bench.open(self.file):
            self.leave()

    def open_new_maze(self) -> None:
        self.bench.new_maze(*self.viewport.size)
        self.leave()

    def leave(self) -> None:
        self.viewport.follow_mouse()
        self.dialog.go_to_mode("watching")
        self.dialog.close_list()

    def rows_in_view(self) -> list[MazeFile | str]:
        """With the chosen one in the middle, where the list is long enough."""
        most = rows_for_items(*self.viewport.size)
        first = max(min(self.places[self.chosen] - most // 2, len(self.rows) - most), 0)
        return self.rows[first : first + most]

    def files_to_read(self) -> list[MazeFile]:
        """The chosen one comes first. Other lessons need no reading for their rows."""
        files = [row for row in self.rows_in_view() if isinstance(row, MazeFile)]
        return [self.file, *(file for file in files if not file.lesson)]

    def is_busy(self) -> bool:
        return any(file.name not in self._shown for file in self.files_to_read())

    def tick(self) -> bool:
        """The run stands still meanwhile."""
        self.previews.read_some(self.files_to_read())
        before, self._shown = self._shown, set(self.previews.found)
        return self._shown != before

    def shelf(self, notice: str) -> Shelf:
        found = self.previews.found.get(self.file.name)
        return Shelf(
            [self.item(row) for row in self.rows_in_view()],
            f"{self.chosen + 1:,} of {len(self.files):,}",
            found if isinstance(found, Maze) else None,
            [(notice, TITLE)] if notice else self.caption(),
        )

    def item(self, row: MazeFile | str) -> Item:
        if isinstance(row, str):
            return Item(row, is_heading=True)
        is_chosen = row is self.file
        if row.lesson:
            name = row.title.partition(".")[0]
            return Item(name, row.lesson.shows, is_lesson=True, is_chosen=is_chosen)
        found = self.previews.found.get(row.name)
        if isinstance(found, MazeError):
            return Item(row.title, str(found), has_error=True, is_chosen=is_chosen)
        size = f"{found.width}x{found.height}" if found else ""
        return Item(row.title, size, is_chosen=is_chosen)

    def caption(self) -> list[Span]:
        file, found = self.file, self.previews.found
        if isinstance(error := found.get(file.name), MazeError):
            return [(f"{file.title}: {error}", ERROR)]
        if file.name in found and not found[file.name]:
            return [("This file is large, so it has no picture here.", FAINT)]
        solvers = self.bench.solvers_for(file)
        what = f"a race of {listed(solvers)}" if len(solvers) > 1 else solvers[0]
        return [(f"Opens with {what}.", PLAIN)]
