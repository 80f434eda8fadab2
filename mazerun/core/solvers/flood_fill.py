"""The micromouse: it is told the maze's size and its goals, and must find the walls itself."""

from collections.abc import Generator, Sequence

from mazerun.core.maze.model import HEADINGS, Cell, Heading, Maze, Side, ahead, heading_to, side
from mazerun.core.solvers.walkers import START, first_heading
from mazerun.core.steps import Drawing, Ending, Reason, Solver, Step, Steps
from mazerun.core.words import counted

# It floods the whole maze again for each new wall, so its time grows with the square of this.
MOST_CELLS = 5000

Passages = dict[Cell, list[Cell]]

EXPLORING, RETURNING, SPEED_RUN = PHASES = tuple(
    Reason(name, words, takes_lowest=True)
    for name, words in (
        ("exploring", "Exploring: went {way} to {cell}, downhill toward the goal."),
        ("returning", "Returning: went {way} to {cell}, downhill toward the start."),
        ("speed run", "Speed run: went {way} to {cell}. No unseen way can be shorter."),
    )
)


def flood_fill(maze: Maze) -> Steps:
    """Explore there and back, until no unseen passage could be a short cut. Then run."""
    if maze.width * maze.height > MOST_CELLS:
        return Ending("limit", remark=f"Flood fill takes mazes of up to {MOST_CELLS:,} cells.")
    mouse = Mouse(maze)
    walls = mouse.look()
    hopeful = flood(mouse.passages, maze.goals)
    yield mouse.report(START, walls, hopeful)
    while maze.start in hopeful:
        certain = flood(mouse.seen_passages(), maze.goals)
        if certain.get(maze.start) == hopeful[maze.start]:
            mouse.passages = mouse.seen_passages()
            path = yield from mouse.walk_downhill(maze.goals, SPEED_RUN)
            return Ending("solved", path)
        if not (yield from mouse.walk_downhill(maze.goals, EXPLORING)):
            break
        yield from mouse.walk_downhill([maze.start], RETURNING)
        hopeful = flood(mouse.passages, maze.goals)
    return Ending("unreachable")


def flood(passages: Passages, targets: Sequence[Cell]) -> dict[Cell, int]:
    """Each cell's moves to the nearest target: a breadth-first search out from the targets."""
    distances = dict.fromkeys(targets, 0)
    reached = list(targets)
    for cell in reached:
        for neighbor in passages[cell]:
            if neighbor not in distances:
                distances[neighbor] = distances[cell] + 1
                reached.append(neighbor)
    return distances


class Mouse:
    """Where the mouse is, and what it knows."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.cell, self.heading = maze.start, first_heading(maze)
        self.visited: set[Cell] = set()
        self.reported: dict[Cell, int] = {}
        # It is hopeful: every passage is open until a wall is seen there.
        self.passages: Passages = {
            (x, y): [ahead((x, y), way) for way in HEADINGS if maze.contains(ahead((x, y), way))]
            for y in range(maze.height)
            for x in range(maze.width)
        }

    def walk_downhill(
        self, targets: Sequence[Cell], phase: Reason
    ) -> Generator[Step, None, list[Cell] | None]:
        """Move to the lowest neighbor until at a target. Returns the walk, or None if cut off."""
        distances = flood(self.passages, targets)
        walk = [self.cell]
        while distances.get(self.cell):
            lowest = min(self.passages[self.cell], key=distances.__getitem__)
            self.cell, self.heading = lowest, heading_to(self.cell, lowest)
            walk.append(self.cell)
            walls = self.look() if phase is not SPEED_RUN else []
            if walls:
                distances = flood(self.passages, targets)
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

    def report(self, phase: Reason, walls: list[Side], distances: dict[Cell, int]) -> Step:
        before, self.reported = self.reported, distances
        cells = () if distances is before else self.passages
        changed = {c: distances.get(c) for c in cells if distances.get(c) != before.get(c)}
        step = Step(self.cell, heading=self.heading, reason=phase)
        step.drawing = Drawing(dict.fromkeys(walls, True), changed)
        ways = [cell for cell in self.passages[self.cell] if cell in distances]
        step.sees = {heading_to(self.cell, cell): distances[cell] for cell in ways}
        if phase is not START:
            step.entered = (self.cell,)
            news = counted(len(changed), "distance") if changed else "no distance"
            step.remark = (
                f"It found a wall there and flooded again: {news} changed." if walls else ""
            )
        return step


FLOOD_FILL = Solver(
    "flood-fill",
    flood_fill,
    "micromouse: explores unseen walls, then runs the fewest moves",
    title="phase",
    rule=PHASES,
    sees="distance",
    is_micromouse=True,
    label_width=3,
    unseen_walls="hidden",
)
