"""Flood fill, the micromouse. It is told the maze's size and its goals, and must find the walls.

    flood: give each cell its distance to the target, as if there were no unseen walls
    move to the lowest neighbor, and look at the walls there
    if there is a new wall, flood again

It goes to the goal and back until no unseen passage could be a short cut. Then it makes its speed
run. A cell is (x, y). Each `yield` lets the screen show one move.
"""

from collections.abc import Generator, Sequence

from mazerun.core.maze.model import HEADINGS, Cell, Heading, Maze, Side, ahead, heading_to, side
from mazerun.core.solvers.score import Scorer
from mazerun.core.solvers.walking import START, first_heading
from mazerun.core.steps import Drawing, Ending, Reason, Solver, Step, Steps
from mazerun.core.words import counted

Passages = dict[Cell, list[Cell]]  # each cell's neighbors


def explore_and_run(mouse: "Mouse") -> Steps:
    maze = mouse.maze
    walls = mouse.look()
    hopeful = mouse.flood(mouse.passages, maze.goals)
    yield mouse.report(START, walls, hopeful)
    while maze.start in hopeful:
        certain = mouse.flood(mouse.seen_passages(), maze.goals)
        if certain.get(maze.start) == hopeful[maze.start]:
            mouse.passages = mouse.seen_passages()
            path = yield from mouse.walk_downhill(maze.goals, SPEED_RUN)
            return Ending("solved", path)
        if not (yield from mouse.walk_downhill(maze.goals, EXPLORING)):
            break
        yield from mouse.walk_downhill([maze.start], RETURNING)
        hopeful = mouse.flood(mouse.passages, maze.goals)
    return Ending("unreachable")


class Mouse:
    """Where the mouse is, and what it knows."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.cell, self.heading = maze.start, first_heading(maze)
        self.visited: set[Cell] = set()
        # It is hopeful: every passage is open until a wall is seen there.
        self.passages: Passages = {
            (x, y): [ahead((x, y), way) for way in HEADINGS if maze.contains(ahead((x, y), way))]
            for y in range(maze.height)
            for x in range(maze.width)
        }
        self.scorer = Scorer(maze)
        self.reported: dict[Cell, int] = {}  # the distances that are on the screen

    def flood(self, passages: Passages, targets: Sequence[Cell]) -> dict[Cell, int]:
        """Each cell's moves to the nearest target: a breadth-first search out from the targets."""
        reached = [target for target in targets if target in passages]
        distances = dict.fromkeys(reached, 0)
        for cell in reached:
            for neighbor in passages[cell]:
                if neighbor not in distances:
                    distances[neighbor] = distances[cell] + 1
                    reached.append(neighbor)
        return distances

    def choices(self, distances: dict[Cell, int]) -> dict[Heading, int]:
        """The number on each open side. It goes to the lowest."""
        neighbors = [cell for cell in self.passages[self.cell] if cell in distances]
        return {heading_to(self.cell, cell): distances[cell] for cell in neighbors}

    def walk_downhill(
        self, targets: Sequence[Cell], phase: Reason
    ) -> Generator[Step, None, list[Cell] | None]:
        """Move to the lowest neighbor until at a target. Returns the walk, or None if cut off."""
        distances = self.flood(self.passages, targets)
        walk = [self.cell]
        while distances.get(self.cell):
            choices = self.choices(distances)
            self.heading = min(choices, key=lambda way: choices[way])
            self.cell = ahead(self.cell, self.heading)
            walk.append(self.cell)
            must_look = self.cell not in self.visited and phase is not SPEED_RUN
            self.scorer.move(self.cell, stops=must_look or distances[self.cell] == 0)
            walls = self.look() if must_look else []
            if walls:
                distances = self.flood(self.passages, targets)
            yield self.report(phase, walls, distances)
        return walk if self.cell in distances else None

    def look(self) -> list[Side]:
        """Find the new walls of the cell that it stands in. Its only sight of the real maze."""
        self.visited.add(self.cell)
        walls = []
        for neighbor in list(self.passages[self.cell]):
            way = heading_to(self.cell, neighbor)
            if not self.maze.can_go(self.cell, way):
                # In a block maze a wall is a whole cell, so it is closed on its other sides too.
                others = [self.cell] if self.maze.thin else list(self.passages[neighbor])
                walls += [self.close(neighbor, heading_to(neighbor, other)) for other in others]
        return walls

    def close(self, cell: Cell, way: Heading) -> Side:
        self.passages[cell].remove(ahead(cell, way))
        self.passages[ahead(cell, way)].remove(cell)
        return side(cell, way)

    def seen_passages(self) -> Passages:
        """The passages that are known to be open, since it has stood at one end."""
        return {
            cell: [other for other in neighbors if cell in self.visited or other in self.visited]
            for cell, neighbors in self.passages.items()
        }

    # The rest is for the screen.

    def report(self, phase: Reason, walls: list[Side], distances: dict[Cell, int]) -> Step:
        before, self.reported = self.reported, distances
        cells = () if distances is before else self.passages
        changed = {c: distances.get(c) for c in cells if distances.get(c) != before.get(c)}
        step = Step(self.cell, heading=self.heading, reason=phase, sees=self.choices(distances))
        step.drawing = Drawing(dict.fromkeys(walls, True), changed)
        step.score = self.scorer.stats.best_score
        if phase is not START:
            step.entered = (self.cell,)
            if walls:
                news = counted(len(changed), "number") if changed else "no number"
                step.remark = f"It found a wall there and flooded again: {news} changed."
        return step


EXPLORING, RETURNING, SPEED_RUN = PHASES = tuple(
    Reason(name, words, takes_lowest=True)
    for name, words in (
        ("exploring", "Exploring: went {way} to {cell}, downhill toward the goal."),
        ("returning", "Returning: went {way} to {cell}, downhill toward the start."),
        ("speed run", "Speed run: went {way} to {cell}. No path can be better."),
    )
)
FLOOD_FILL = Solver(
    "flood-fill",
    lambda maze: explore_and_run(Mouse(maze)),
    "micromouse: explores unseen walls, then runs the fewest moves",
    title="phase",
    rule=PHASES,
    sees="distance",
    is_micromouse=True,
    label_width=3,
    most_cells=5000,  # it floods the whole maze for each new wall, which is slow in a large one
)
