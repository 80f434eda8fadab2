"""One plain sentence for each frame: what the solver did, and why."""

from mazerun.core.maze.model import Maze
from mazerun.core.run.run import Run
from mazerun.core.run.scene import Scene
from mazerun.core.run.timeline import Timeline
from mazerun.core.steps import FrontierPanel, Step
from mazerun.core.words import HEADING_NAMES, amount, counted, figure, listed
from mazerun.view.screen.panel import half_of, has_moved_up

NEXT_OF = {
    "queue": "the oldest in the queue",
    "stack": "the top of the stack",
    "priority queue": "with the lowest priority",
}
MOST_NAMED = 8


def sentence(timeline: Timeline) -> str:
    scene, run, step = timeline.scene, timeline.run, timeline.step
    cell = scene.maze.named(step.cell)
    if timeline.finished:
        return ended(run)
    if timeline.closing_move is not None:
        return closing_walk(run, timeline.closing_move)
    if why := why_users_code_went_there(step, scene):
        return why
    if step.reason:
        way = HEADING_NAMES[step.heading] if step.heading else ""
        return f"{step.reason.words.format(cell=cell, way=way)} {step.remark}".rstrip()
    if step.removed and run.solver.frontier:
        return searched(step, scene, run.solver.frontier)
    summary = run.solver.summary
    return f"{run.solver.name}{f': {summary}' if summary else ' has made no step yet'}."


def why_users_code_went_there(step: Step, scene: Scene) -> str:
    """Nothing, unless its frontier shows the reason."""
    if not (step.location and step.frontier and step.is_counted):
        return ""
    named, place = scene.maze.named, step.location.place.capitalize()
    if step.frontier.holds_calls:
        if not step.added or len(scene.waiting) < 2:
            return ""
        caller = named(scene.waiting.next_to_leave(2)[1].cell)
        return f"{place}: the call for {caller} made a call for {named(step.cell)}, and waits."
    taken = next((entry for entry in step.removed if entry.cell == step.cell), None)
    if not taken or step.frontier.kind not in NEXT_OF:
        return ""
    others = scene.waiting.next_to_leave(len(step.added) + 1)
    if any(other.rank < taken.rank for other in others if other not in step.added):
        return ""
    took = f"{place} took {named(step.cell)}, {NEXT_OF[step.frontier.kind]}"
    if step.frontier.is_ranked:
        took += f" ({figure(taken.cost)})"
    new = [named(entry.cell) for entry in step.added[:MOST_NAMED]]
    if 0 < len(step.added) <= MOST_NAMED:
        return f"{took}. New in the {step.frontier.kind}: {listed(new)}."
    return f"{took}."


def searched(step: Step, scene: Scene, frontier: FrontierPanel) -> str:
    named, taken = scene.maze.named, step.removed[0]
    numbers = {name: figure(number) for name, number in frontier.numbers_of(taken).items()}
    took = f"Took {named(step.cell)}, {frontier.takes.format(**numbers)}"
    if frontier.has_halves:
        took = f"From the {half_of(taken)}: t{took[1:]}"
    if step.cell in scene.goals and not taken.is_from_goal:
        return f"{took}: it is a goal."
    neighbors = [entry for entry in step.added if entry.came_from == step.cell]
    new = [named(entry.cell) for entry in neighbors if not has_moved_up(entry, step)]
    moved = [named(entry.cell) for entry in neighbors if has_moved_up(entry, step)]
    deeds = []
    if new:
        deeds.append(f"added {listed(new)}")
    if moved:
        deeds.append(f"moved {listed(moved)} up")
    if not deeds and step.remark:
        return f"{took}. {step.remark}"
    return f"{took}, and {'; '.join(deeds) or 'found no new neighbor'}. {step.remark}".rstrip()


def closing_walk(run: Run, move: int) -> str:
    result = run.result
    if result.moves is None:
        return "Walking the path that it gave."
    progress = f"move {move:,} of {result.moves:,}"
    if result.walked is not None and not run.solver.is_micromouse:  # that has made its run
        walk = counted(result.walked, "move")
        return f"Arrived in {walk}. Running the path with its loops erased: {progress}."
    return f"Walking the path that it found: {progress}."


def ended(run: Run) -> str:
    result = run.result
    if result.outcome in ("illegal", "error") or run.ending.grade:
        return result.message
    work = f"{counted(result.visited, 'cell')} visited."
    if result.moves is None or result.cost is None:
        return f"{result.message} {work}"
    if result.walked is not None:
        work = f"It walked {counted(result.walked, 'move')}."
    if run.solver.overestimates(run.maze):
        work += " Its estimate can be too high."
    return f"{solved(run, result.moves, result.cost)} {work} {run.ending.remark}".rstrip()


def solved(run: Run, moves: int, cost: float) -> str:
    best, in_moves = best_kind(run.maze), f"Solved in {counted(moves, 'move')}"
    if best == "cheapest":
        in_moves += f" at cost {amount(cost)}"
    if run.is_cheapest:
        return f"{in_moves}, the {best}."
    return f"{in_moves}, but {amount(run.cheapest.cost or 0)} is the {best}."


def best_kind(maze: Maze) -> str:
    """Where every move costs the same, the cheapest path is the shortest."""
    return "cheapest" if maze.diagonal or maze.has_mud() else "shortest"
