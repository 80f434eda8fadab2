"""Readings that are written by hand, so that a test can call the judge with no process.

A maze is its rows, parted by `/`. Cells are two digits each, the column and then the row.
"""

from mazerun import parse
from mazerun.core.steps import Location
from mazerun.homework.reading import AS_A_NUMBER, AS_WORDS, Answer, Failure, Reading, Search

AT_THE_POP, AT_THE_RETURN = Location("hw.py", 7), Location("hw.py", 9)


def maze_of(rows):
    return parse(rows.replace("/", "\n"), wall="#")


def cells_of(text):
    """A `-` before a cell makes its column negative."""
    return [(int(word[:-1]), int(word[-1])) for word in text.split()]


def path(text, verb="returned"):
    return Answer("path", verb, path=cells_of(text), location=AT_THE_RETURN, names={"path"})


def length(number):
    return Answer("length", text=str(number), length=number, location=AT_THE_RETURN)


def failure(cause):
    return Failure(cause, "it went wrong.", Location("hw.py", 12))


YES = Answer("yes", text="True", location=AT_THE_RETURN)
NO = Answer("no", text="None", location=AT_THE_RETURN)
UNREAD = Answer()


def printed(text, kind="unread"):
    """`kind` is what its words seem to say."""
    return Answer(kind, "printed", text, wording=text)


def claims_of(*answers):
    """What is returned has one place, and each print has its own."""
    claims = {}
    for number, answer in enumerate(answers):
        way = {"path": "as cells", "marks": "as cells", "length": AS_A_NUMBER}.get(answer.kind)
        place = "return" if answer.verb == "returned" else f"print {number}"
        if way:
            claims[place] = {way: answer, AS_WORDS: Answer(verb=answer.verb, text=answer.text)}
        elif answer != UNREAD:
            claims[place] = {AS_WORDS: answer}
    return claims


def script(rows, visits, answer=UNREAD, search=None, **more):
    """On its own maze. `search` has what differs from a plain pop. `answer` may be a list."""
    maze, cells = maze_of(rows), cells_of(visits)
    has_arrived = any(cell in maze.goals for cell in cells)
    found = Search(AT_THE_POP, has_arrived=has_arrived)._replace(**search or {})
    claims = claims_of(*answer) if isinstance(answer, list) else claims_of(answer)
    reading = Reading("script", maze, traced=cells, locations=[AT_THE_POP], claims=claims)
    return reading._replace(search=found, is_own_maze=True)._replace(**more)


def planted(*arguments, **more):
    """A script on a maze of ours."""
    return script(*arguments, is_own_maze=False, **more)


def function(rows, yields, answer=UNREAD, **more):
    reading = Reading("solve", maze_of(rows), yielded=cells_of(yields), answer=answer)
    return reading._replace(locations=[AT_THE_POP], uses=frozenset(["neighbors"]))._replace(**more)


def call(rows, answer, **more):
    return function(rows, "", kind="call", claims=claims_of(answer), **more)


def many(readings):
    """A script's runs again and again, as on mazes of ours, since a pass needs several."""
    if not (readings and readings[0].search):
        return readings
    return readings + [reading._replace(is_own_maze=False) for reading in readings] * 6
