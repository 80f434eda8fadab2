"""A ruling in words, for the author of the code."""

from collections.abc import Sequence

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import PathRules, why_closed
from mazerun.core.steps import Location
from mazerun.core.words import counted, shortened
from mazerun.homework.judge.rulings import Finding, Ruling
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import Answer, in_file

LONGEST_QUOTE = 40
SWAP_HINT = "Is it (row, col)? A cell is (x, y): column first."
FOR_A_SCRIPT: dict[Finding, str] = {
    "path": "Solved. It {verb} a path of {moves}{compared}.",
    "broken path": "The path that it {verb}{at} is broken: {broken}.",
    "no goal known": "{stopped}. We found no goal in the script, so we cannot judge it: "
    "give --goal X,Y.",
    "marks": "The cells that it marked{at} are not a path: {text}.",
    "right length": "Solved. It {said}, and the shortest path has that many {unit}.",
    "right yes": "Solved. It reached the goal, and rightly {said}.",
    "wrong yes": "It {said}, but it never reached the goal {goal}.",
    "right no": "{no_path} It rightly {said}.",
    "right raise": "{no_path} It rightly raised an exception at {raised_at}.",
    "wrong no": "{stopped}, and {said}. But a path exists.",
    "no after the goal": "It reached {arrival}, but then it {said}.",
    "unread, at the goal": "It {came} the goal. {unread}",
    "unread, with no path": "{no_path} {unread}",
    "stopped short": "{stopped}, but a path to the goal exists.",
}


def sentence_on(trial: Trial, ruling: Ruling) -> str:
    """What the run showed, without its likely cause."""
    if ruling.finding == "closed cell":
        return on_closed_cell(trial)
    if is_told_as_a_script(trial, ruling):
        sentence = FOR_A_SCRIPT[ruling.finding].format(**facts_of(trial, ruling))
        unclear = on_unclear(trial) if ruling.answer == "right" else ""
        return joined(sentence, unclear, warning_on(trial))
    # A walker has to pass through a cell to get anywhere.
    repeats = "" if ruling.finding == "walk" else on_repeats(trial)
    if ruling.outcome == "solved":
        return joined(on_success(trial, ruling), repeats)
    cells = trial.cells if trial.is_script else trial.reading.yielded
    when = f"After step {len(cells)} at {trial.maze.named(cells[-1])}" if cells else "Before step 1"
    where = in_file(place_to_show(trial, ruling))
    return joined(f"{when}{where}: {on_mishap(trial, ruling)}", repeats)


def is_told_as_a_script(trial: Trial, ruling: Ruling) -> bool:
    """A crash, a limit and a step into a wall are told in the same way for all code."""
    return trial.is_script and ruling.finding in FOR_A_SCRIPT


def joined(*sentences: str) -> str:
    return " ".join(sentence for sentence in sentences if sentence)


def capitalized(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def harmless_failures(trial: Trial) -> list[str]:
    """What went wrong outside its search, and is no fault."""
    reading = trial.reading
    if trial.is_script and reading.search and not reading.is_own_maze:
        return []
    notes = []
    opening = "Outside its search, at" if trial.is_script else "Its top-level code failed at"
    for failure in dict.fromkeys(reading.other_failures):
        if failure not in (reading.failure, trial.failure):
            notes.append(f"{opening} {failure.location.place}: {failure.remark}")
    if (last := reading.failure) and last != trial.failure:
        notes.append(f"After its search, at {last.location.place}: {last.remark}")
    return notes


def place_to_show(trial: Trial, ruling: Ruling) -> Location:
    """Where it crashed or answered, or else where it made its last step."""
    reading = trial.reading
    if ruling.finding == "closed cell":
        return reading.location_of(len(trial.cells) + 1)
    location = trial.failure.location if trial.failure else trial.answer.location
    return location if location.line else reading.location_of(len(trial.cells))


def on_closed_cell(trial: Trial) -> str:
    step = len(trial.cells) + 1
    cell, where = trial.reading.cells[step - 1], in_file(trial.reading.location_of(step))
    return joined(f"Step {step}{where}: {why_closed(trial.maze, cell)}.", closed_cell_hint(trial))


def closed_cell_hint(trial: Trial) -> str:
    steps = trial.reading.cells[: len(trial.cells) + 1]
    if not trial.is_script and looks_swapped(trial.maze, steps):
        return SWAP_HINT
    return "Is there a test for `>= 0`?" if min(steps[-1]) < 0 else ""


def looks_swapped(maze: Maze, cells: Sequence[Cell]) -> bool:
    """Whether the cells would all be legal with x and y exchanged, and begin at the start."""
    swapped = [(y, x) for x, y in cells]
    if not swapped or not PathRules(maze).is_near_start(swapped[0]):
        return False
    return all(map(maze.is_open, swapped))


def on_success(trial: Trial, ruling: Ruling) -> str:
    answer = trial.answer
    if answer.path:
        form = trial.path_rules.form_of(trial.reading.answer.path or answer.path)
        slips = {"backwards": form.is_backwards, "without its start": form.lacks_start}
        return joined(*(f"The path was returned {slip}." for slip in slips if slips[slip]))
    if ruling.finding == "length":
        return f"It returned the length {answer.text}."
    if ruling.finding == "cells join the ends":
        return "Solved: its cells reach a goal, but it returned no path."
    return ""


def on_mishap(trial: Trial, ruling: Ruling) -> str:
    reading, maze = trial.reading, trial.maze
    if trial.failure:
        return trial.failure.remark
    if ruling.finding == "not cells":
        return trial.answer.text
    if ruling.finding == "marks":
        return f"the cells that it marked are not a path: {trial.answer.text}."
    if ruling.broken:
        swapped = [(y, x) for x, y in reading.answer.path or []]
        hint = SWAP_HINT if swapped and trial.path_rules.legal(swapped) else ""
        return joined(f"the returned path is broken: {ruling.broken.why}.", hint)
    reason, hint = "it did not yield a goal, and did not return a path.", ""
    if not reading.yielded:
        reason = f"it returned {trial.answer.text or 'no path'}."
    elif any(cell in maze.goals for cell in reading.yielded):
        reason = "it yielded a goal, but not the cells that join it to the start."
    elif any((y, x) in maze.goals for x, y in reading.yielded):
        hint = SWAP_HINT if looks_swapped(maze, reading.yielded) else ""
    unread = "It never read `maze`." if ruling.finding == "maze not read" else ""
    return joined(reading.unrun_generator or reason, hint, unread)


def on_repeats(trial: Trial, is_a_fault: bool = False) -> str:
    """A backtracker or a walker may have a right to them."""
    if not trial.worst_repeat:
        return ""
    cell, times = trial.worst_repeat
    seen = f"It took {trial.maze.named(cell)} {times:,} times."
    if not (is_a_fault or trial.is_wasteful):
        return seen
    if trial.has_one_way or cell == trial.maze.start:  # then it must have gone back
        return f"{seen} Does it remember the cells that it has visited?"
    return f"{seen} Does it add a cell that is already waiting?"


def warning_on(trial: Trial) -> str:
    if trial.reading.search and trial.reading.search.is_cut_short:
        return f"It tries every path, and only its first {len(trial.cells):,} steps are shown."
    return f"Warning: {on_repeats(trial)}" if trial.is_wasteful else ""


def what_it_gave(answer: Answer) -> str:
    """Such as `printed "No path" at line 9`."""
    text = shortened(answer.text, LONGEST_QUOTE)
    if answer.verb == "printed" and answer.length is None:
        text = f'"{text}"' if text else "nothing"
    place = f"at {answer.location.place}" if answer.location.line else ""
    return joined(answer.verb, text, place)


def on_unclear(trial: Trial) -> str:
    answer = trial.unclear
    if not answer:
        return ""
    if answer.is_picture:
        marks = f"The cells that it marked at {answer.location.place}"
        if answer.kind != "marks":
            return f"{marks} are not a path on every maze."
        return f"{marks} are not a path: {answer.text}. We cannot tell if they are meant as one."
    gave = what_it_gave(answer)
    if answer.path:
        return f"It {gave}, which is not a path as we read it."
    if answer.length is None:
        return f"It {gave}, and we cannot tell what that means."
    truth = "there is no path" if trial.fewest is None else f"the fewest moves are {trial.fewest}"
    return f"It {gave} where {truth}, and we cannot tell what that number is."


def facts_of(trial: Trial, ruling: Ruling) -> dict[str, str]:
    """The words that fill the gaps in the sentences for a script."""
    maze, cells, answer, search = (
        trial.maze,
        trial.cells,
        trial.answer,
        trial.reading.search,
    )
    place = answer.location.place if answer.location.line else ""
    unread = on_unclear(trial) or "We could not read its answer, so only its visits were judged."
    moves = len(ruling.path or []) - 1
    last = cells[-1] if cells else maze.start
    return {
        "verb": "marked" if answer.is_picture else answer.verb,
        "text": answer.text,
        "said": what_it_gave(answer),
        "at": f" at {place}" if place else "",
        "unread": unread,
        "unit": "cells" if trial.habits.sources.length_over_moves else "moves",
        "moves": counted(moves, "move"),
        "compared": compared_with_the_shortest(trial, moves),
        "broken": ruling.broken.why if ruling.broken else "",
        "raised_at": trial.failure.location.place if trial.failure else "",
        "stopped": f"It stopped at {maze.named(last)} after {counted(len(cells), 'step')}",
        "came": "reached" if search and search.has_arrived else "came next to",
        "arrival": first_arrival(trial),
        "goal": maze.named(maze.goals[0]),
        "no_path": why_no_path(trial),
    }


def compared_with_the_shortest(trial: Trial, moves: int) -> str:
    if trial.jumps or trial.fewest is None:
        return ""
    if moves == trial.fewest:
        return ", and no path is shorter"
    return f", but the shortest has {trial.fewest}"


def first_arrival(trial: Trial) -> str:
    goals = trial.maze.goal_set()
    for step, cell in enumerate(trial.cells, 1):
        if cell in goals:
            return f"{trial.maze.named(cell)} at step {step}"
    return ""


def why_no_path(trial: Trial) -> str:
    goal = trial.maze.goals[0]
    if not trial.maze.is_open(goal):
        return f"There is no path, because its goal {why_closed(trial.maze, goal)}."
    return "There is no path from the start to the goal."
