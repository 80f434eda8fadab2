"""List the edits that are worth a try in one file."""

import ast
from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from mazerun.core.words import shortened
from mazerun.homework.source.edits.code import Change, Code
from mazerun.homework.source.edits.edit import Edit
from mazerun.homework.source.edits.table import Slip
from mazerun.homework.source.files import called, calls_in, lines_in
from mazerun.homework.source.sites import Loop, header

LONGEST_QUOTE = 30
SHORTEST_ROW = 4  # of a maze. A direction has fewer numbers


class EditableFile:
    def __init__(self, path: str, kinds: Mapping[str, str]) -> None:
        self.path, self.code, self.written = path, Code(path, kinds), lines_in(path)
        self.nodes_of: dict[ast.stmt, list[ast.AST]] = {}
        statements = [node for node in self.code.nodes if isinstance(node, ast.stmt)]
        for statement in sorted(statements, key=lambda each: each.lineno):
            self.nodes_of[statement] = list(self._editable_in(statement))

    def _editable_in(self, node: ast.AST) -> Iterator[ast.AST]:
        """The expressions in a node, the innermost first, and then the node."""
        if not (is_a_maze(node) or self._is_an_end(node) or self._is_only_output(node)):
            for child in ast.iter_child_nodes(node):
                if isinstance(child, ast.expr | ast.comprehension | ast.keyword):
                    yield from self._editable_in(child)
            if called(node) != "print":
                yield node

    def _is_an_end(self, node: ast.AST) -> bool:
        """Such as `goal = (4, 4)`. An end that is written in another way shows in the run."""
        if not (isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple)):
            return False
        is_in_a_loop = any(isinstance(each, Loop) for each in self.code.around(node))
        return not is_in_a_loop and self.code.kind_of(node.targets[0]) == "pair"

    def _is_only_output(self, node: ast.AST) -> bool:
        if called(node) == "print":
            return calls_in(node).isdisjoint(self.code.functions)
        return isinstance(node, ast.JoinedStr | ast.Assert)

    def edits(self, slip: Slip, lines: Collection[int]) -> Iterator[Edit]:
        """Of the statements on these lines, from the top down."""
        for statement, nodes in self.nodes_of.items():
            if any(line in lines for line in header(statement)):
                changes = [change for node in nodes for change in slip.rule(node, self.code)]
                if slip.comes_in_twos:
                    changes += [a | b for a, b in combinations(changes, 2) if are_alike(a, b)]
                yield from filter(None, (self._edit(each, slip.question) for each in changes))

    def _edit(self, change: Change, question: str) -> Edit | None:
        """None if the change is not all on one line, as its author wrote that."""
        parts = sorted(change)
        line = self.code.line_of(parts[0])
        old, start = self.code.lines[line - 1], self.code.line_starts[line - 1]
        if parts[-1].end > start + len(old) or not self.written[line - 1].endswith(old):
            return None
        marks, new = tuple(range(part.start - start, part.end - start) for part in parts), old
        for part, mark in reversed(list(zip(parts, marks))):
            new = new[: mark.start] + change[part] + new[mark.stop :]
        quotes = [shortened(part.text, LONGEST_QUOTE) for part in parts]
        return Edit(self.path, line, old, new, marks, question.format(*quotes))


def are_alike(first: Change, second: Change) -> bool:
    """Whether they are the same slip in two places: so they change the length alike."""
    [(a, new_a)], [(b, new_b)] = first.items(), second.items()
    are_apart = a.end <= b.start or b.end <= a.start
    return are_apart and len(new_a) - len(a.text) == len(new_b) - len(b.text)


def is_a_maze(node: ast.AST) -> bool:
    """Rows of plain values."""
    rows = node.elts if isinstance(node, ast.List | ast.Tuple) else []
    return len(rows) > 2 and all(map(is_a_row, rows))


def is_a_row(node: ast.expr) -> bool:
    cells = node.elts if isinstance(node, ast.List | ast.Tuple) else []
    are_plain = all(isinstance(cell, ast.Constant | ast.Name | ast.Attribute) for cell in cells)
    return len(cells) >= SHORTEST_ROW and are_plain
