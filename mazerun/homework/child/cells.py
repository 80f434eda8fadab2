"""Run a notebook as its author does: a cell at a time, and on past a cell that fails."""

import ast
import codeop
import re
from collections.abc import Callable
from functools import cache
from types import CodeType
from typing import Any, NamedTuple

from mazerun.homework.child.failures import Enough, failure_of
from mazerun.homework.child.locator import Locator
from mazerun.homework.child.not_run import NOT_RUN, ONLY_IN_IPYTHON, reason_for_missing
from mazerun.homework.reading import Failure
from mazerun.homework.record.tracks import FailedCell
from mazerun.homework.source.edits.edit import Edit
from mazerun.homework.source.files import line_that_defines
from mazerun.homework.source.locations import location_at
from mazerun.homework.source.magics import is_for_ipython
from mazerun.homework.source.notebook import CodeCell, cell_at, code_cells

PLOTS = re.compile(r"(plt|pyplot|fig|ax|axs|axes)[.\[]")  # what these return is never an answer


class Statement(NamedTuple):
    code: CodeType
    lines: slice  # of its cell


class CellRunner:
    def __init__(self, path: str, locator: Locator, tick: Callable[[], int] = lambda: 0) -> None:
        """`tick` moves the clock of the record on, and gives its time."""
        self.path, self.locator, self.tick = path, locator, tick
        self.failed: list[FailedCell] = []
        self._number = self._began = 0  # of the cell that is running

    def run(self, variables: dict[str, Any], edit: Edit | None) -> None:
        NOT_RUN.clear()
        for cell, statements in compiled_cells(self.path):
            if edit and edit.file == self.path and cell is cell_at(self.path, edit.line):
                edited = cell._replace(python=edit.made_in(cell.python, cell.lines_above))
                statements = compiled_cell(edited, self.path, codeop.Compile())
            self._number, self._began = cell.number, self.tick()
            self._note_skipped_lines(cell)
            if isinstance(statements, Exception):
                self._note(failure_of(statements, self.locator), cell.written)
            else:
                self._run_cell(cell, statements, variables)

    def failures_with(self, last: Failure | None) -> list[FailedCell]:
        """`last` has ended the run. A limit that one cell meets is a failure of that cell."""
        if last and last.is_limit and self._number:
            return [*self.failed, self._failed_now(last)]
        return self.failed[:]

    def _run_cell(
        self, cell: CodeCell, statements: list[Statement], variables: dict[str, Any]
    ) -> None:
        for code, lines in statements:
            try:
                exec(code, variables)
            except (Enough, SystemExit, EOFError):
                raise  # these end the whole run
            except BaseException as error:
                failure = self._failure_behind(error, cell)
                if not failure.may_work_elsewhere:
                    return self._note(failure, cell.written[lines.start :])
                self._note(failure, cell.written[lines])  # for its author, the cell went on

    def _failure_behind(self, error: BaseException, cell: CodeCell) -> Failure:
        failure = failure_of(error, self.locator)
        if type(error) is not NameError or not error.name or reason_for_missing(error.name):
            return failure
        line = line_that_defines(error.name, self.path)
        if line > cell.lines_above + len(cell.written):  # its author may have run that cell first
            later = cell_at(self.path, line).number
            remark = f"`{error.name}` is defined only later, in code cell {later}. Move that up."
            return Failure("lacking", remark, failure.location)
        return failure

    def _note(self, failure: Failure, lines_not_run: list[str]) -> None:
        self.failed.append(self._failed_now(failure))
        NOT_RUN.append(("\n".join(lines_not_run), failure))

    def _failed_now(self, failure: Failure) -> FailedCell:
        return FailedCell(self._number, failure, self._began, self.tick())

    def _note_skipped_lines(self, cell: CodeCell) -> None:
        for number, (written, python) in enumerate(zip(cell.written, cell.python), 1):
            if python.strip() in ("", "pass") and is_for_ipython(written):
                location = location_at(self.path, cell.lines_above + number)
                failure = Failure("lacking", ONLY_IN_IPYTHON, location)
                NOT_RUN.append((written, failure))


@cache
def compiled_cells(path: str) -> list[tuple[CodeCell, list[Statement] | Exception]]:
    """Each cell with its statements, or with the reason why it is not Python."""
    compiler = codeop.Compile()  # it keeps a `from __future__ import` for the later cells
    return [(cell, compiled_cell(cell, path, compiler)) for cell in code_cells(path)]


def compiled_cell(cell: CodeCell, path: str, compiler: Any) -> list[Statement] | Exception:
    try:
        return statements_in(cell, path, compiler)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return error


def statements_in(cell: CodeCell, path: str, compiler: Any) -> list[Statement]:
    try:
        # Parsed alone, so that a message such as "after `if` on line 3" counts within the cell.
        nodes = ast.parse("\n".join(cell.python), path).body
    except SyntaxError as error:
        error.filename, error.lineno = path, cell.lines_above + (error.lineno or 1)
        raise
    statements = []
    for node in nodes:
        lines = slice(node.lineno - 1, node.end_lineno)
        is_shown = node is nodes[-1] and is_shown_last(node, cell)
        ast.increment_lineno(node, cell.lines_above)
        if is_shown:
            code = compiler(ast.Interactive([node]), path, "single")
        else:
            code = compiler(ast.Module([node], []), path, "exec")
        statements.append(Statement(code, lines))
    return statements


def is_shown_last(node: ast.stmt, cell: CodeCell) -> bool:
    """A notebook shows the value of a cell's last expression, unless a `;` follows it."""
    if not isinstance(node, ast.Expr):
        return False
    last_line = cell.python[(node.end_lineno or node.lineno) - 1].encode()
    has_semicolon = last_line[node.end_col_offset :].lstrip().startswith(b";")
    return not (has_semicolon or PLOTS.match(cell.python[node.lineno - 1]))
