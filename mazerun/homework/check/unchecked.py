"""NOT CHECKED in words: what did hold, what we saw, and what would let us judge."""

from collections.abc import Sequence

from mazerun.core.words import counted
from mazerun.homework.check.examination import Examination
from mazerun.homework.check.runs import MOST_SECONDS
from mazerun.homework.judge.doubts import Doubt, has_a_right_answer
from mazerun.homework.judge.explanations import explain, on_failure
from mazerun.homework.judge.faults import suspicions_in
from mazerun.homework.judge.proofs import Guess, guess_behind
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sentences import joined, on_unclear, sentence_on
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict
from mazerun.homework.reading import Failure
from mazerun.homework.source.signatures import call_advice

PRINT_THE_PATH = "Print its path as a list of cells, and we can judge that."
RETURN_THE_PATH = "Return its path as a list of cells, and we can judge that."
NAME_THE_LINE = "Give the line that takes a cell with --line N."
UNKNOWN_COSTS = "Its grid has several kinds of floor, and we cannot be sure what each costs."
GUESSES: dict[Guess, str] = {
    "line": f"But we had to guess which line takes its cells. {NAME_THE_LINE}",
    "goal": "But we had to guess its goal. Give it with --goal X,Y.",
    "costs": f"{UNKNOWN_COSTS} Check that by hand.",
    "walls": "But we had to guess its walls. Give them with --wall.",
    "meaning": f"But it gives no answer, so we cannot tell what it made of that. {PRINT_THE_PATH}",
}


def why_not_checked(verdict: Verdict, doubt: Doubt, exam: Examination) -> str:
    if not verdict.trials:
        return why_it_did_not_run(doubt, exam)
    return joined(what_held(verdict, exam.task.search), what_stood_in_the_way(verdict, doubt, exam))


def what_held(verdict: Verdict, search: str | None) -> str:
    trials = [trial for trial in verdict.trials if not suspicions_in(trial, search)]
    is_alone = len(verdict.trials) == 1 and verdict.trials[0].reading.is_own_maze
    held = []
    if search and search in verdict.like:
        held.append(f"Its order is right on {on_mazes(len(verdict.trials), is_alone)}.")
    answered = [trial for trial in trials if has_a_right_answer(trial)]
    has_found_a_path = any(trial.fewest is not None for trial in answered)
    if has_found_a_path and not (verdict.habits.sources.unclear or verdict.habits.is_goal_in_doubt):
        held.append(f"Its answer is right on {on_mazes(len(answered), is_alone)}.")
    return joined(*held)


def on_mazes(count: int, is_alone: bool) -> str:
    return "its own maze" if is_alone else counted(count, "maze")


def what_stood_in_the_way(verdict: Verdict, doubt: Doubt, exam: Examination) -> str:
    trial, task = doubt.trial or verdict.trials[0], exam.task
    if doubt.suspicion:
        evidence = explain(doubt.suspicion, verdict).evidence
        guess = GUESSES[guess_behind(doubt.suspicion) or "meaning"]
        return joined(f"On {which_maze(trial)} it seems wrong.", evidence, guess)
    if trial.failure and doubt.obstacle == "cannot run":
        return on_what_is_lacking(trial.failure)
    to_see_its_order = NAME_THE_LINE if trial.is_script else "Yield each cell as it is taken."
    match doubt.obstacle:
        case "no goal":
            return "We found no goal in the script. If it has one, give --goal X,Y."
        case "own maze alone":
            reason = exam.why_alone or why_others_were_lost(exam)
            alone = f"It was not tried on other mazes, because {reason}."
            return joined(seen_on_its_own_maze(trial), alone, call_advice(task.program.file, None))
        case "few mazes":
            return f"That is too few mazes for a pass: {why_others_were_lost(exam)}."
        case "unclear answer":
            return joined(on_unclear(trial), advice_on_unclear(verdict.trials))
        case "missing answer":
            return on_a_missing_answer(trial)
        case "costs":
            return f"{UNKNOWN_COSTS} We can judge costs that are the numbers 1 to 9."
        case "order unseen":
            unseen = f"We could not judge its order of visits, which --as {task.search} asks for."
            return joined(unseen, to_see_its_order)
    return f"We could read neither its answer nor its order of visits. {to_see_its_order}"


def advice_on_unclear(trials: Sequence[Trial]) -> str:
    """To add a path is not enough, while the print that we cannot read is still there."""
    if not trials[0].is_script:
        return RETURN_THE_PATH
    answers = [trial.answer for trial in trials if has_a_right_answer(trial)]
    if any(answer.path and answer.verb == "printed" for answer in answers):
        return "Its path is right. Correct that other print if it is wrong, or else remove it."
    return "In place of that, print its path as a list of cells."


def seen_on_its_own_maze(trial: Trial) -> str:
    ruling = rule_on(trial)
    if not all(map(trial.maze.is_open, trial.maze.goals)):
        return ""  # the reason says it all
    return on_unclear(trial) or ("" if ruling.answer == "right" else sentence_on(trial, ruling))


def which_maze(trial: Trial) -> str:
    return "its own maze" if trial.reading.is_own_maze else "one of our mazes"


def on_a_missing_answer(trial: Trial) -> str:
    if trial.is_script:
        seen = f"On {which_maze(trial)} there is a path, but we could not find its answer."
        return joined(seen, PRINT_THE_PATH)
    texts = [answer.text for ways in trial.reading.claims.values() for answer in ways.values()]
    return f"It returned {texts[0]}, and we cannot tell what that means. {RETURN_THE_PATH}"


def why_others_were_lost(exam: Examination) -> str:
    if exam.runs.is_cut_short:
        return f"it used up its {MOST_SECONDS} s"
    stopped = [reading for reading in exam.readings[1:] if reading.failure]
    if not stopped:
        return "its grid is too small"
    failure = stopped[0].failure
    if failure and failure.cause != "no search":
        return f"on ours it stopped early ({on_failure(failure).rstrip('.')})"
    return "on most of ours it did not search between the same ends"


def on_what_is_lacking(failure: Failure) -> str:
    if failure.cause == "version":
        doubt = "Is that misspelt, or does it need another version of the library?"
        return joined(on_failure(failure), doubt)
    return on_failure(failure)


def why_it_did_not_run(doubt: Doubt, exam: Examination) -> str:
    program, trial = exam.task.program, doubt.trial
    if not (trial and trial.failure):
        if exam.runs.is_cut_short:
            return f"Its first runs took over {MOST_SECONDS} s."
        return "None of the mazes has a path, which --without promises."
    cause, reason = trial.failure.cause, on_failure(trial.failure)
    if cause in ("ours", "version"):
        return on_what_is_lacking(trial.failure)
    if trial.reading.search:
        return sentence_on(trial, rule_on(trial))
    if not trial.is_script:
        advice = "" if cause == "lacking" else call_advice(program.file, program.function)
        return joined(reason, advice)
    if cause == "no search":
        return call_advice(program.file, None) or f"{reason}."
    if cause == "lacking":
        return reason
    return f"No search was found before it stopped. {reason}"
