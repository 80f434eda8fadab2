"""One plain sentence for each frame: what the solver did, and why."""

from mazerun.core.run import Result
from mazerun.core.scene import Ended, Scene, Traced
from mazerun.core.solvers.table import Kind, Solver
from mazerun.core.steps import Action, Choice, Drove, Flooded, Searched, Walked, Yielded
from mazerun.core.timeline import Timeline
from mazerun.core.words import HEADING_NAMES, counted, listed, named, named_for_mms

# A wall follower's turns: where each looks, and what the mouse did if it was open.
TURNS = {
    Choice.RIGHT: ("on its right", "turned right"),
    Choice.AHEAD: ("ahead", "went straight on"),
    Choice.LEFT: ("on its left", "turned left"),
    Choice.BACK: ("behind", "turned back"),
}
MOVES = {
    Choice.START: "Stands at the start {cell}, heading {way}.",
    Choice.SEEK_WALL: "No wall at its hand yet, so it went straight on to {cell}.",
    Choice.MEET_WALL: "Met a wall, turned to put its hand on it, and went {way} to {cell}.",
    Choice.REFUSE_LOOP: "That passage closed a loop, so it marked it again, back to {cell}.",
    Choice.NEW_PASSAGE: "The passage {way} had no mark, so it marked it and went to {cell}.",
    Choice.RETREAT: "No unmarked passage was left, so it retreated {way} to {cell}.",
    Choice.EXPLORING: "Exploring: went {way} to {cell}, downhill toward the goal.",
    Choice.RETURNING: "Returning: went {way} to {cell}, downhill toward the start.",
    Choice.SPEED_RUN: "Speed run: went {way} to {cell}. No unseen way can be shorter.",
}
ACTIONS = {
    Action.MOVE: "Moved {way} to {cell}.",
    Action.CRASH: "Crashed into a wall, heading {way} at {cell}.",
    Action.TURN: "Turned to head {way} at {cell}.",
    Action.RESET: "Was reset to the start, {cell}.",
    Action.DRAW: "Drew on the board, standing at {cell}.",
}


def sentence(timeline: Timeline) -> str:
    scene, run = timeline.scene, timeline.run
    match frame := scene.now.frame:
        case Searched():
            return searched(frame, scene, run.solver)
        case Walked():
            return walked(frame, run.solver)
        case Yielded():
            return f"Yielded {named(frame.cell)} at line {frame.place.line} of {frame.place.file}."
        case Drove():
            cell = named_for_mms(frame.cell, scene.maze.height)
            text = f" Its text: {label}" if (label := scene.labels.get(frame.cell)) else ""
            return ACTIONS[frame.action].format(way=HEADING_NAMES[frame.heading], cell=cell) + text
        case Traced():
            return traced(frame, run.result, run.solver)
        case Ended():
            return ended(frame.result, run.survey.best_cost)
    if run.solver.is_guest:
        return f"{run.solver.name} has made no step yet."
    return f"{run.solver.name}: {run.solver.summary}."


def searched(step: Searched, scene: Scene, solver: Solver) -> str:
    took = f"Took {named(step.cell)}, {solver.reason.format(**solver.numbers(step.taken))}"
    if step.cell in scene.goals:
        return f"{took}: it is a goal."
    new = [named(entry.cell) for entry in step.added if entry.cell not in scene.now.moved_up]
    deeds = [f"added {listed(new)}"] if new else []
    if scene.now.moved_up:
        deeds.append(f"moved {listed([named(cell) for cell in scene.now.moved_up])} up")
    return f"{took}, and {'; '.join(deeds) or 'found no new neighbor'}."


def walked(step: Walked, solver: Solver) -> str:
    cell = named(step.cell)
    if step.choice in TURNS:
        walls = [TURNS[choice][0] for choice in solver.choices[: solver.choices.index(step.choice)]]
        look, deed = TURNS[step.choice]
        cause = f"A wall {listed(walls)}" if walls else f"No wall {look}"
        return f"{cause}, so it {deed}, to {cell}."
    text = MOVES[step.choice].format(cell=cell, way=HEADING_NAMES[step.heading])
    if isinstance(step, Flooded) and step.walls and step.choice is not Choice.START:
        changed = counted(len(step.distances), "distance") if step.distances else "no distance"
        return f"{text} It found a wall there and flooded again: {changed} changed."
    return text


def traced(frame: Traced, result: Result, solver: Solver) -> str:
    progress = f"move {frame.move:,} of {result.moves:,}"
    if result.walked is not None and solver.kind in (Kind.WALKER, Kind.PYTHON):
        walk = counted(result.walked, "move")
        return f"Arrived in {walk}. Running the path with its loops erased: {progress}."
    return f"Walking the path that it found: {progress}."


def ended(result: Result, best_cost: int | None) -> str:
    if result.outcome in ("illegal", "error"):
        return result.message
    visited = f"Visited {counted(result.visited, 'cell')}."
    if result.cost is None:
        return f"{result.message} {visited}"
    if result.cost == best_cost:
        return f"{result.message} No path is cheaper. {visited}"
    return f"{result.message} The cheapest costs {best_cost:,}. {visited}"
