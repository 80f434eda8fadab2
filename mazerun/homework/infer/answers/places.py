"""Gather all that a script's search gave: what it returned, and what was printed from then on."""

import ast
import os
import re

from mazerun.core.maze.model import Maze
from mazerun.core.maze.paths import PathRules
from mazerun.homework.infer.answers.passages import passages_in
from mazerun.homework.infer.answers.printed import claims_in_passage
from mazerun.homework.infer.answers.reader import Reader
from mazerun.homework.infer.answers.values import claims_in
from mazerun.homework.infer.search.arrival import moves_diagonally
from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.reading import Answer, Basis, Claims
from mazerun.homework.record.tracks import Record, Return
from mazerun.homework.source.files import called, function_at
from mazerun.homework.source.locations import location_at
from mazerun.homework.source.returns import may_be_an_answer, values_returned

OUTERMOST_RETURNS = 6  # a recursion that passes its queue down returns once for each cell
# What a notebook prints in place of a picture.
NAME_OF_A_PICTURE = re.compile(r"\[?<(matplotlib\.|PIL\.|IPython\.|Figure |Axes)")


def claims_of(record: Record, fit: Fit, maze: Maze, until: float) -> Claims:
    """`until` is when its next search began."""
    reader = reader_for(fit, maze)
    return returned_claims(fit, reader, until) | printed_claims(record, fit, reader, until)


def reader_for(fit: Fit, maze: Maze) -> Reader:
    """Where we cannot see which cell led to which, a move over a corner may be its own."""
    shows_its_moves = bool(fit.track.depths or fit.queued)
    rules = PathRules(maze, moves_diagonally(fit) or not shows_its_moves, may_lack_goal=True)
    return Reader(rules, fit.row_first, fit.origin, fit.order)


def returns_of(fit: Fit, until: float) -> list[Return]:
    return [each for each in fit.track.returns if each.clock < until][-OUTERMOST_RETURNS:]


def returned_claims(fit: Fit, reader: Reader, until: float) -> Claims:
    """Of the search's function, and of its callers."""
    claims, track = Claims(), fit.track
    for each in returns_of(fit, until):
        function = function_at(each.file, each.line)
        if not function:
            continue
        names = [name_of(value) for value in values_returned(each.file, each.line)]
        location = location_at(each.file, each.line)
        # A function that takes one cell a call says only whether to go on.
        takes_one_cell = track.calls > 1 and each is track.returns[0] and not track.restarts
        is_given = may_be_an_answer(each.file, each.line, each.caller) and not takes_one_cell
        like = Answer(location=location, basis=Basis(is_given, f"{location.place} returns it"))
        for place, ways in claims_in(
            f"return of {function.name}", each.value, names, like, reader
        ).items():
            claims[place] = {way: answer for way, answer in ways.items() if is_given or answer.path}
    return claims


def printed_claims(record: Record, fit: Fit, reader: Reader, until: float) -> Claims:
    claims, track = Claims(), fit.track
    lines = record.printed_between(track.began, until)
    lines = [line for line in lines if not NAME_OF_A_PICTURE.match(line.text)]
    for printer, passage in passages_in(lines, track).items():
        first, last = passage.printed[0], passage.printed[-1]
        if last.number >= record.cut_at_line:
            continue
        place = ", from ".join(f"{os.path.basename(file)}:{line}" for file, line in printer)
        location = location_at(*printer[0]) if printer else track.site.location
        is_whole = record.printed[0].number == 0 or first is not record.printed[0]
        like = Answer(
            verb="printed",
            location=location,
            basis=Basis(is_whole, f"{location.place} prints it"),
            is_on_the_way=passage.is_on_the_way,
        )
        claims |= claims_in_passage(f"print at {place}", passage, like, reader)
    return claims


def name_of(value: ast.expr) -> str:
    """The `path` of `path`, `self.path[::-1]`, `list(path)` and `make_path(explored)`."""
    match value:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
        case ast.Call(ast.Name("list" | "tuple" | "reversed" | "len"), [inner]):
            return name_of(inner)
        case ast.Subscript(inner) | ast.BinOp(inner):
            return name_of(inner)
    return called(value)
