"""The words under the board, in rows and in their colours."""

from mazerun.core.run.timeline import Timeline
from mazerun.view.palette import BAD, GOOD, NOTE, PLAIN, TITLE, WARNING, Role
from mazerun.view.rows import Row, wrapped
from mazerun.view.screen.sentences import sentence
from mazerun.view.screen.state import PlayState


def message(state: PlayState, timeline: Timeline, width: int) -> list[Row]:
    if state.notice:
        return wrapped(state.notice, width, TITLE)
    if state.says:
        return [row for text, role in state.says for row in wrapped(text, width, role)]
    text = sentence(timeline)
    if len(state.timelines) > 1 and not text.startswith(timeline.run.solver.name):
        text = f"{timeline.run.solver.name}: {text}"
    return wrapped(text, width, role_of_sentence(timeline))


def role_of_sentence(timeline: Timeline) -> Role:
    if not timeline.finished:
        return PLAIN
    ending = timeline.run.ending
    if ending.grade == "in doubt":
        return WARNING
    if has_failed(timeline):
        return GOOD if ending.grade == "right" else BAD
    return WARNING if ending.path and not timeline.run.is_cheapest else GOOD


def has_failed(timeline: Timeline) -> bool:
    return timeline.result is not None and timeline.result.outcome != "solved"


def notes(texts: list[str], width: int) -> list[Row]:
    return [row for text in texts for row in wrapped(text, width, NOTE)]
