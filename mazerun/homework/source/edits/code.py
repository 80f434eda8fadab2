"""A file as the rules for edits see it: its tree, and the text of each node."""

import ast
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from mazerun.homework.source.edits.edit import python_lines
from mazerun.homework.source.files import Function, functions_in, parents_in, parsed

OPERATOR = re.compile(r"not +in|is +not|[-+*/<>=!]+|\w+|$")


class Part(NamedTuple):
    """A piece of the file's text."""

    start: int
    end: int
    text: str


Change = dict[Part, str]  # the new text for each part
Changes = Iterator[Change]


class Code:
    def __init__(self, path: str, kinds: Mapping[str, str]) -> None:
        """`kinds` has the kind of value that each name held in a run, such as "number"."""
        self.lines, self.kinds = python_lines(path), kinds
        self.text = "\n".join(self.lines)
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.nodes, self.parent = parsed(path), parents_in(path)
        self.functions = {function.name: function for function in functions_in(path)}
        self.names_set_in: dict[ast.AST, list[str]] = {}  # for each scope
        self.lines_that_set: dict[str, list[int]] = {}
        for node in self.nodes:
            match node:
                case ast.Name(name, ast.Store()) | ast.arg(name):
                    self.names_set_in.setdefault(self.scope_of(node), []).append(name)
                    self.lines_that_set.setdefault(name, []).append(node.lineno)
                case ast.Attribute(_, _, ast.Store()):
                    self.lines_that_set.setdefault(self.of(node).text, []).append(node.lineno)

    def part(self, start: int, end: int) -> Part:
        return Part(start, end, self.text[start:end])

    def of(self, node: ast.expr | ast.stmt) -> Part:
        start = self._place(node.lineno, node.col_offset)
        return self.part(start, self._place(node.end_lineno or 0, node.end_col_offset or 0))

    def _place(self, line: int, column: int) -> int:
        """The tree counts columns in bytes."""
        return self.line_starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def line_of(self, part: Part) -> int:
        return bisect_right(self.line_starts, part.start)

    def between(self, left: ast.expr, right: ast.expr) -> Part:
        """The operator, which has no node of its own."""
        found = OPERATOR.search(self.text, self.of(left).end, self.of(right).start)
        assert found
        return self.part(*found.span())

    def first_word_of(self, statement: ast.stmt) -> Part:
        found = OPERATOR.search(self.text, self.of(statement).start)
        assert found
        return self.part(*found.span())

    def after(self, first: ast.expr, whole: ast.expr) -> Part:
        """Such as the `.pop()` of `stack.pop()`."""
        return self.part(self.of(first).end, self.of(whole).end)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """The node, and each that it is inside, the nearest first."""
        yield node
        while node in self.parent:
            node = self.parent[node]
            yield node

    def scope_of(self, node: ast.AST) -> ast.AST:
        """Its function, or the whole file."""
        return next(each for each in self.around(node) if isinstance(each, Function | ast.Module))

    def kind_of(self, node: ast.AST) -> str:
        match node:
            case ast.Name(name):
                return self.kinds.get(name, "")
            case ast.Attribute(_, name):
                return self.kinds.get(f".{name}", "")
        return ""
