"""`watch --explain`: how a script was read, as text."""

from textwrap import wrap

from mazerun.core.words import counted, shortened
from mazerun.homework.judge.habits import trial_alone
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sentences import sentence_on
from mazerun.homework.reading import Answer, Basis, Candidate, Reading, Search
from mazerun.homework.runner.watching import why_not_shown

WIDTH = 79
ROLES = {"chosen": "CHOSEN", "another search": "Another search", "dropped": "Dropped"}
NO_CANDIDATE = "None. We look for a pop, a recursion, or a loop with two integers in it."


def explanation_of(reading: Reading) -> list[str]:
    lines = ["Lines that were considered as the search:"]
    # A line has a track for each time that its loop ran. Those with one fate are told together.
    groups: dict[tuple[str, str, str], list[Candidate]] = {}
    for candidate in reading.candidates:
        groups.setdefault((candidate.flag, candidate.role, candidate.reason), []).append(candidate)
    for group in groups.values():
        lines += ["", *candidate_lines(group)]
    if not groups:
        lines += paragraph(NO_CANDIDATE, "  ")
    if reading.search:
        return [*lines, "", *reading_lines(reading, reading.search)]
    assert reading.failure
    return [*lines, "", *paragraph(why_not_shown(reading.failure), "Nothing can be shown: ")]


def candidate_lines(group: list[Candidate]) -> list[str]:
    location, flag, _, role, reason = group[0]
    code = location.source[len(location.source) // 2].strip() if location.source else ""
    is_in_another_file = flag.startswith(location.file)
    place = f"{location.file} {location.place}" if is_in_another_file else location.place
    hits = counted(sum(candidate.hits for candidate in group), "time")
    fate = f"{ROLES[role]}: {reason}."
    if role == "another search":
        fate += f" To choose this line, give --line {flag}."
    return [shortened(f"{place}, seen {hits}:  {code}", WIDTH), *paragraph(fate, "    ")]


def reading_lines(reading: Reading, search: Search) -> list[str]:
    trial = trial_alone(reading)
    maze, answer = reading.maze, trial.answer
    order = "(row, column)" if maze.row_col else "(column, row)"
    what = f"{maze.width}x{maze.height}, wall {maze.wall or 'none'}, cells as {order}"
    lines = part("search", f"{search.location.place}, from {maze.named(maze.start)}", search.basis)
    lines += part("maze", what, reading.maze_basis)
    if reading.goal_basis:
        lines += part("goal", " ".join(map(maze.named, maze.goals)), reading.goal_basis)
    else:
        lines += paragraph("Not found: give --goal X,Y.", "goal:   ")
    if not reading.goal_basis:
        lines += paragraph("Not read, since we know no goal.", "answer: ")
    elif answer.kind == "unread":
        lines += paragraph("Not found in what it returned or printed.", "answer: ")
    else:
        lines += part("answer", in_words(answer), answer.basis)
    return lines + paragraph(sentence_on(trial, rule_on(trial)), "result: ")


def in_words(answer: Answer) -> str:
    if answer.kind == "path":
        return f"a path of {counted(len(answer.path or []), 'cell')}"
    if answer.kind == "marks":
        return "marks that are no path"
    if answer.kind == "length":
        return f"the number {answer.text}"
    return f"{answer.text}, which means {answer.kind}"


def part(name: str, what: str, basis: Basis) -> list[str]:
    how = "Sure" if basis.is_sure else "Guessed"
    return paragraph(f"{what}. {how}: {basis.words}.", f"{name + ':':8}")


def paragraph(text: str, label: str) -> list[str]:
    indent = " " * min(len(label), 8)
    return wrap(text, WIDTH, initial_indent=label, subsequent_indent=indent, break_on_hyphens=False)
