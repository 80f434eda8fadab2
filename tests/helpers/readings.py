"""Readings that are written by hand, so that a test can call the judge with no process.

A maze is its rows, parted by `/`. Cells are two digits each, the column and then the row.
"""

from mazerun import parse
from mazerun.core.steps import Location
from mazerun.homework.reading import Answer, Failure, Reading, Search

AT_THE_POP, AT_THE_RETURN = Location("hw.py", 7), Location("hw.py", 9)


def maze_of(rows):
    return parse(rows.replace("/", "\n"), wall="#")


def cells_of(text):
    """A `-` before a cell makes its column negative."""
    return [(int(word[:-1]), int(word[-1])) for word in text.split()]


def path(text, verb="returned"):
    return Answer("path", verb, path=cells_of(text), location=AT_THE_RETURN)


def length(number):
    return Answer("length", text=str(number), length=number, location=AT_THE_RETURN)


def failure(cause):
    return Failure(cause, "it went wrong.", Location("hw.py", 12))


YES = Answer("yes", text="True", location=AT_THE_RETURN)
NO = Answer("no", text="None", location=AT_THE_RETURN)
UNREAD = Answer()


def script(rows, visits, answer=UNREAD, search=None, **more):
    """On its own maze. `search` has what differs from a plain pop."""
    maze, cells = maze_of(rows), cells_of(visits)
    has_arrived = any(cell in maze.goals for cell in cells)
    found = Search(AT_THE_POP, 7, has_arrived=has_arrived)._replace(**search or {})
    reading = Reading("script", maze, traced=cells, locations=[AT_THE_POP], answer=answer)
    return reading._replace(search=found, is_own_maze=True)._replace(**more)


def planted(*arguments, **more):
    """A script on a maze of ours."""
    return script(*arguments, is_own_maze=False, **more)


def function(rows, yields, answer=UNREAD, **more):
    reading = Reading("solve", maze_of(rows), yielded=cells_of(yields), answer=answer)
    return reading._replace(locations=[AT_THE_POP], uses=frozenset(["neighbors"]))._replace(**more)


def call(rows, answer, **more):
    return function(rows, "", answer, kind="call", **more)
