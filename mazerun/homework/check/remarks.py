"""What a report adds below its verdict: how the code was judged, and what else we saw."""

import os

from mazerun.core.words import counted, listed
from mazerun.homework.check.examination import Examination
from mazerun.homework.check.runs import MOST_SECONDS
from mazerun.homework.judge.faults import is_slow_by_right
from mazerun.homework.judge.moves import Moves
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sentences import harmless_failures, what_it_gave
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict, trials_passed
from mazerun.homework.reading import Search


def remarks_on(verdict: Verdict, exam: Examination) -> tuple[str, ...]:
    habits, first = verdict.habits, next(iter(verdict.trials), None)
    remarks = [note for trial in verdict.trials for note in harmless_failures(trial)]
    if verdict.doubt and verdict.doubt.trial:
        remarks += harmless_failures(verdict.doubt.trial)
    if first and first.reading.search:
        remarks.append(on_other_searches(first.reading.search))
    if len(exam.maze_names) > 1 and verdict.faults:
        remarks.append(on_the_users_mazes(verdict, exam))
    if exam.why_alone and verdict.faults:
        remarks.append(f"It was not tried on other mazes, because {exam.why_alone}.")
    if habits.moves.is_diagonal:
        remarks.append(on_eight_moves(habits.moves, exam.task.search))
    if habits.moves.goes_down_and_right:
        remarks.append("It moves only down and right, so its mazes needed no other move.")
    if habits.has_no_memory:
        remarks.append("It walks with no memory, so its mazes had a path and no loop.")
    for trial in verdict.trials:
        if trial.fewest is None and trial.answer.kind == "length":
            remarks.append(f"On a maze with no path, it {what_it_gave(trial.answer)}.")
            break
    if exam.runs.is_cut_short:
        remarks.append(f"Its checking was cut short at the limit of {MOST_SECONDS} s.")
    if not verdict.faults:
        slow = [trial for trial in verdict.trials if is_slow_by_right(trial, exam.task.search)]
        if slow:
            remarks.append(on_slowness(max(slow, key=lambda trial: len(trial.cells))))
    return tuple(dict.fromkeys(filter(None, remarks)))


def on_the_users_mazes(verdict: Verdict, exam: Examination) -> str:
    passed = trials_passed(verdict, exam.task.search)
    named = zip(exam.maze_names, verdict.trials)
    failed = [os.path.basename(name) for name, trial in named if trial not in passed]
    return f"It passed {len(passed)} of {len(verdict.trials)} mazes. Not passed: {listed(failed)}."


def on_other_searches(search: Search) -> str:
    others = [each for each in search.others if each.is_sure and each.flag != search.known.flag]
    flags = dict.fromkeys(f"--line {each.flag}" for each in others)
    if not flags:
        return ""
    return (
        f"We judged the search at {search.location.place}. For another, give {' or '.join(flags)}."
    )


def on_eight_moves(moves: Moves, search: str | None) -> str:
    corners = ("cut no corner", "pass one wall at a corner", "cut corners")[moves.walls_at_a_corner]
    text = f"It moves diagonally, so it was judged with eight moves that {corners}"
    if search in ("dijkstra", "astar"):
        text += f", where a diagonal costs {'√2' if moves.diagonal_costs_more else 1}"
    return f"{text}."


def on_slowness(trial: Trial) -> str:
    steps = counted(len(trial.cells), "step")
    if rule_on(trial).outcome == "limit":
        steps += " or more"
    size = f"{trial.maze.width}x{trial.maze.height}"
    return f"It visits cells again by other ways, which is slow: {steps} on a {size} maze."
