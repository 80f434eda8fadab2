"""Find a script's answer: in what its search returned, or printed, or else left behind."""

import ast
import math
from dataclasses import dataclass
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import PathRules
from mazerun.homework.infer.answers.marks import marked_answer
from mazerun.homework.infer.answers.printed import printed_answer, printed_path
from mazerun.homework.infer.answers.reader import (
    PATH_NAME,
    SAYS_NO,
    VISITS_NAME,
    Reader,
    sequence_in,
)
from mazerun.homework.infer.search.arrival import moves_diagonally, trail_of
from mazerun.homework.infer.search.fitting import Fit
from mazerun.homework.reading import Answer
from mazerun.homework.record.addresses import held_in
from mazerun.homework.record.frames import without_dunders
from mazerun.homework.record.grids import GRID_DEPTH, grids_in
from mazerun.homework.record.tracks import Record, Return, SeenGrid
from mazerun.homework.source.files import (
    Function,
    called,
    function_at,
    names_read,
    own_nodes,
    parents_in,
    statement_at,
)
from mazerun.homework.source.locations import location_at
from mazerun.homework.source.notebook import is_notebook
from mazerun.homework.source.suspects import says_no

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
        returned = self.returned()
        if returned.path:
            return returned
        printed = printed_answer(self.printed_after, self.reader, self._path_sizes())
        is_legal = bool(printed.path and self.reader.rules.legal(printed.path))
        if returned.kind == "no" and not (is_legal and not SAYS_NO.search(self.printed_after)):
            return returned
        if printed.path:
            return printed
        has_stopped_at_goal = self.fit.cells[-1] in self.reader.rules.maze.goals
        if printed.kind == "no" and returned.kind != "yes" and not has_stopped_at_goal:
            return printed
        shown = self._left_behind()
        for answer in (returned, printed):
            if answer.kind == "length":
                return answer._replace(path=shown.path)
        if shown.kind != "unread":
            return shown
        return next((each for each in (returned, printed) if each.kind == "yes"), Answer())

    def returned(self) -> Answer:
        """What the search's function returned, or one of its callers, if a caller uses that."""
        found = Answer()
        for each in self.returns[-OUTERMOST_RETURNS:]:
            function = function_at(each.file, each.line)
            if not (function and can_say_yes(function) and is_used(each, function)):
                continue
            track = self.fit.track
            takes_one_cell = track.calls > 1 and each is self.returns[0] and not track.restarts
            if takes_one_cell and not self.reader.legal_path_in(each.value):
                continue  # it says only whether to go on
            answer = self.reader.answer_in(each.value, names_of(each))
            answer = answer._replace(location=location_at(each.file, each.line))
            if answer.path or (answer.kind == "no" and found.kind == "unread"):
                return answer
            if found.kind == "unread" or answer.kind == "length":
                found = answer
        return found

    def _scopes(self) -> list[dict[str, Any]]:
        returns = self.returns[-OUTERMOST_RETURNS:]
        scopes = [{"": each.value} | without_dunders(each.variables) for each in returns]
        return [*scopes, without_dunders(self.last_variables)]

    def _path_sizes(self) -> set[int]:
        held = (each for scope in self._scopes() for each in held_in(scope, GRID_DEPTH))
        return {len(sequence_in(value)) for at, value in held if PATH_NAME.search(str(at[-1]))}

    def _left_behind(self) -> Answer:
        """A legal path in its marks or its variables. A broken one may be no answer at all."""
        if path := printed_path(self.printed_during, self.reader):
            return Answer("path", "printed", path=path)
        scopes = self._scopes()
        paths = [
            self.reader.whole_path_in(value)
            for scope in scopes
            for address, value in held_in(scope, GRID_DEPTH)
            if not VISITS_NAME.search(str(address[-1]))
        ]
        stored = min(filter(None, paths), key=len, default=None)
        grids = {rows: name for scope in scopes[::-1] for name, rows in grids_in(scope) if name}
        marked = [
            marked_answer(SeenGrid(name, rows), self.fit, self.reader, stored or self.trail)
            for rows, name in grids.items()
        ]
        for answer in marked:
            if answer.path and (not stored or answer.path == stored):
                return answer
        if stored:
            return Answer("path", "stored", path=stored)
        return next((answer for answer in marked if answer.kind == "dead ends"), Answer())


def can_say_yes(function: Function) -> bool:
    """Whether it returns anything but None, False, some words or what its own call returned."""
    for node in own_nodes(function):
        if isinstance(node, ast.Return) and node.value and not says_no(node):
            is_words = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
            if not is_words and called(node.value) not in (function.name, "print"):
                return True
    return False


def is_used(returned: Return, function: Function) -> bool:
    """Whether the caller does anything with the value."""
    file, line = returned.caller
    match statement_at(file, line):
        case ast.Expr(value) as statement if called(value) == function.name:
            # A notebook shows the value of a line at its top level.
            return is_notebook(file) and isinstance(parents_in(file)[statement], ast.Module)
        case ast.Assign([ast.Name(name)]):
            return name in names_read(file)
        case None:
            return False
    return True


def names_of(returned: Return) -> list[str]:
    """The words in its `return` statement: for a tuple, those of each item."""
    match statement_at(returned.file, returned.line):
        case ast.Return(ast.Tuple(items)):
            return [name_of(item) for item in items]
        case ast.Return(ast.expr() as value):
            return [name_of(value)]
    return []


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
