"""An edit. It is made in memory, and never in a file."""

from importlib.util import decode_source
from typing import NamedTuple

from mazerun.homework.source.files import lines_in, source_of


class Edit(NamedTuple):
    file: str
    line: int
    old: str  # the whole line
    new: str
    marks: tuple[range, ...]  # the parts of the old line that change
    question: str  # for its author. It does not give the answer away

    def made_in(self, lines: list[str], lines_above: int = 0) -> list[str]:
        numbered = enumerate(lines, lines_above + 1)
        return [self.new if number == self.line else line for number, line in numbered]

    def as_written_in(self, path: str) -> "Edit":
        """In a notebook, a line may run without the indent or the `%time` that it begins with."""
        written = lines_in(path)[self.line - 1]
        before = written.removesuffix(self.old)
        marks = tuple(
            range(len(before) + mark.start, len(before) + mark.stop) for mark in self.marks
        )
        return self._replace(file=path, old=written, new=before + self.new, marks=marks)


def python_lines(path: str) -> list[str]:
    """As they run, which in a notebook may differ from how they were written."""
    source = source_of(path)
    return (source if isinstance(source, str) else decode_source(source)).split("\n")
