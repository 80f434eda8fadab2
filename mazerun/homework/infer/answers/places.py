"""Find a script's answer: in what its search returned, or printed, or else left behind."""

import ast
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import PathRules
from mazerun.homework.infer.answers.marks import marked_answer
from mazerun.homework.infer.answers.printed import printed_answer, printed_path
from mazerun.homework.infer.answers.reader import Reader, sequence_in, shortest
from mazerun.homework.infer.answers.words import PATH_NAME, SAYS_NO, VISITS_NAME
from mazerun.homework.infer.search.arrival import moves_diagonally, trail_of
from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.reading import Answer, guessed, sure
from mazerun.homework.record.addresses import held_in
from mazerun.homework.record.frames import without_dunders
from mazerun.homework.record.grids import GRID_DEPTH, Rows, SeenGrid, grids_in
from mazerun.homework.record.tracks import Record, Return
from mazerun.homework.source.files import (
    called,
)
from mazerun.homework.source.locations import location_at
from mazerun.homework.source.returns import may_be_an_answer, values_returned

OUTERMOST_RETURNS = 6  # a recursion that passes its queue down returns once for each cell


def answer_of(record: Record, fit: Fit, maze: Maze, until: float) -> Answer:
    """`until` is when its next search began."""
    track, rules = fit.track, path_rules_for(fit, maze)
    answer = Places(
        fit,
        Reader(rules, fit.row_first, fit.origin, fit.order),
        [each for each in track.returns if each.clock < until],
        record.printed_between(track.began, track.last_hit),
        record.printed_between(track.last_hit, until),
        record.variables if until == math.inf else {},
        trail_of(fit, maze),
    ).answer()
    if fit.jumps and answer.kind == "path" and not rules.legal(answer.path or []):
        return Answer()  # our rules do not know its moves
    return answer


def path_rules_for(fit: Fit, maze: Maze) -> PathRules:
    """Where we cannot see which cell led to which, a move over a corner may be its own."""
    shows_its_moves = bool(fit.track.depths or fit.queued)
    return PathRules(maze, moves_diagonally(fit) or not shows_its_moves, may_lack_goal=True)


@dataclass
class Places:
    """Where one search may have put its answer."""

    fit: Fit
    reader: Reader
    returns: list[Return]
    printed_during: str
    printed_after: str
    last_variables: dict[str, Any]  # the globals, unless a later search may have changed them
    trail: list[Cell] | None

    def answer(self) -> Answer:
        """A path comes first, then a no, a length, a path that was left behind, and a yes."""
        returned = self._returned()
        if returned.path:
            return returned
        printed = printed_answer(self.printed_after, self.reader, self._path_sizes())
        printed = printed._replace(basis=sure("it is printed after the search"))
        if returned.kind == "no" and not self._overrules_a_no(printed):
            return returned
        if printed.path:
            return printed
        has_stopped_at_goal = self.fit.cells[-1] in self.reader.rules.maze.goals
        if printed.kind == "no" and returned.kind != "yes" and not has_stopped_at_goal:
            return printed
        left_behind = self._left_behind()
        for answer in (returned, printed):
            if answer.kind == "length":
                return answer._replace(path=left_behind.path)
        if left_behind.kind != "unread":
            return left_behind
        return next((answer for answer in (returned, printed) if answer.kind == "yes"), Answer())

    def _overrules_a_no(self, printed: Answer) -> bool:
        """A function that prints its path may then return None."""
        if not printed.path or SAYS_NO.search(self.printed_after):
            return False
        return self.reader.rules.legal(printed.path) is not None

    def _returned(self) -> Answer:
        """What the search's function returned, or one of its callers, if a caller uses that."""
        found, track = Answer(), self.fit.track
        for each in self.returns[-OUTERMOST_RETURNS:]:
            if not may_be_an_answer(each.file, each.line, each.caller):
                continue
            takes_one_cell = track.calls > 1 and each is self.returns[0] and not track.restarts
            if takes_one_cell and not self.reader.legal_path_in(each.value):
                continue  # it says only whether to go on
            names = [name_of(value) for value in values_returned(each.file, each.line)]
            location = location_at(each.file, each.line)
            answer = self.reader.answer_in(each.value, names)._replace(
                location=location, basis=sure(f"{location.place} returns it")
            )
            if answer.path or (answer.kind == "no" and found.kind == "unread"):
                return answer
            if found.kind == "unread" or answer.kind == "length":
                found = answer
        return found

    def _scopes(self) -> list[dict[str, Any]]:
        """The variables of the functions that returned, and then the globals."""
        returns = self.returns[-OUTERMOST_RETURNS:]
        scopes = [{"": each.value} | without_dunders(each.variables) for each in returns]
        return [*scopes, without_dunders(self.last_variables)]

    def _named_values(self) -> Iterator[tuple[str, Any]]:
        for scope in self._scopes():
            for address, value in held_in(scope, GRID_DEPTH):
                yield str(address[-1]), value

    def _path_sizes(self) -> set[int]:
        paths = [value for name, value in self._named_values() if PATH_NAME.search(name)]
        return {len(sequence_in(path)) for path in paths}

    def _left_behind(self) -> Answer:
        """A legal path in its marks or its variables. A broken one may be no answer at all."""
        if path := printed_path(self.printed_during, self.reader):
            return Answer("path", "printed", path=path, basis=guessed("it is printed on the way"))
        values = [value for name, value in self._named_values() if not VISITS_NAME.search(name)]
        stored = shortest(map(self.reader.whole_path_in, values))
        marked = list(self._marked(stored or self.trail))
        for answer in marked:
            if answer.path and (not stored or answer.path == stored):
                return answer
        if stored:
            return Answer("path", "stored", path=stored, basis=guessed("it is left in a variable"))
        return next((answer for answer in marked if answer.kind == "dead ends"), Answer())

    def _marked(self, trail: list[Cell] | None) -> Iterator[Answer]:
        names: dict[Rows, str] = {}
        for scope in reversed(self._scopes()):
            names |= {rows: name for name, rows in grids_in(scope) if name}
        for rows, name in names.items():
            answer = marked_answer(SeenGrid(name, rows), self.fit, self.reader, trail)
            yield answer._replace(basis=guessed(f"it is marked in `{name}`"))


def name_of(value: ast.expr) -> str:
    """The `path` of `path`, `self.path[::-1]`, `list(path)` and `make_path(explored)`."""
    match value:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
        case ast.Call(ast.Name("list" | "tuple" | "reversed" | "len"), [inner]):
            return name_of(inner)
        case ast.Subscript(inner) | ast.BinOp(inner):
            return name_of(inner)
    # A search's own name, as in `return search(next)`, says nothing of its value.
    return "" if VISITS_NAME.search(called(value)) else called(value)
