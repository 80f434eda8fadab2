"""`solve --trace`: a line for each step, and the order of the visits on the grid."""

from collections.abc import Iterable

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.run.scene import empty_scene
from mazerun.core.steps import Entry, FrontierPanel, Solver, Step
from mazerun.core.words import HEADING_NAMES, figure
from mazerun.view.board.board import draw_board
from mazerun.view.board.cells import Style
from mazerun.view.board.forms import Form, whole_of
from mazerun.view.glyphs import ASCII

MOST_WAITING_SHOWN = 20


class Trace:
    """Turns each step into a line of text, or into a record for JSON."""

    def __init__(self, maze: Maze, solver: Solver) -> None:
        self.maze, self.frontier = maze, solver.frontier or FrontierPanel("")
        self.steps = 0
        self.waiting: dict[Cell, Entry] = {}
        self.order: dict[Cell, None] = {}

    def record(self, step: Step) -> dict[str, object]:
        self.steps += 1
        record: dict[str, object] = {"step": self.steps, "cell": step.cell}
        if step.removed:
            priority = self.frontier.priority
            record["added"] = [{"cell": e.cell, "priority": priority(e)} for e in step.added]
        elif step.heading:
            record["heading"] = HEADING_NAMES[step.heading]
        return record

    def line(self, step: Step) -> str:
        self.steps += 1
        self.order.setdefault(step.cell)
        text = f"{self.steps:>4}  {self.maze.named(step.cell):<9}"
        if step.removed:
            return f"{text} waiting: {self._waiting_after(step)}  {step.remark}".rstrip()
        if step.heading:
            return f"{text} heading {HEADING_NAMES[step.heading]}"
        return text.rstrip()

    def _waiting_after(self, step: Step) -> str:
        for entry in step.removed:
            self.waiting.pop(entry.cell, None)
        self.waiting.update((entry.cell, entry) for entry in step.added)
        if len(self.waiting) > MOST_WAITING_SHOWN:
            return f"{len(self.waiting)} cells"
        return "  ".join(map(self._with_priority, self.waiting.values())) or "nothing"

    def _with_priority(self, entry: Entry) -> str:
        """With the numbers that the panel shows for it."""
        cell, priority = self.maze.named(entry.cell), self.frontier.priority(entry)
        if len(numbers := self.frontier.numbers_of(entry)) > 1:
            return "{} {}+{}={}".format(cell, *map(figure, numbers.values()))
        return cell if priority is None else f"{cell} {round(priority, 2)}"


def numbered_grid(maze: Maze, cells: Iterable[Cell], width: int) -> list[str]:
    """The cells in the order of their first visits, or nothing if that is too wide."""
    order = {cell: number for number, cell in enumerate(dict.fromkeys(cells), 1)}
    across = len(str(len(order))) + 1
    form = Form(across + 2, 2) if maze.thin else Form(across, 1)
    if form.size(maze)[0] > width:
        return []
    if maze.thin:
        scene = empty_scene(maze)
        scene.labels.update(order)
        rows = draw_board(scene, form, whole_of(maze), Style(ASCII))
        return ["".join(text for text, _ in row) for row in rows]

    def number(cell: Cell) -> str:
        return f"{order.get(cell, '-'):>{across}}" if maze.is_open(cell) else "#" * across

    return ["".join(number((x, y)) for x in range(maze.width)) for y in range(maze.height)]
