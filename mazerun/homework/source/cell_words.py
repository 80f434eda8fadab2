"""What the words of a code cell suggest. A cell that is not Python has nothing else to go by."""

import ast
import re

from mazerun.homework.source.files import parsed, span
from mazerun.homework.source.notebook import code_cells


def words_in(path: str, number: int) -> set[str]:
    """Without those of its comments."""
    lines = code_cells(path)[number - 1].written
    return {word for line in lines for word in re.findall(r"\w+", line.partition("#")[0])}


def may_search(path: str, number: int) -> bool:
    """Whether the cell has a loop, or uses a function or a class of another cell."""
    signs = {"while", "for"}
    for other in code_cells(path):
        if other.number != number:
            signs.update(re.findall(r"\b(?:def|class) +(\w+)", "\n".join(other.written)))
    return not signs.isdisjoint(words_in(path, number))


def uses_what_is_set_at(path: str, number: int, line: int) -> bool:
    """Whether the cell names a variable that the top-level statement at this line sets."""
    statements = [node for node in parsed(path) if isinstance(node, ast.stmt)]
    outermost = next((each for each in statements if line in span(each)), ast.Pass())
    names = set()
    for node in ast.walk(outermost):
        match node:
            case ast.Name(name, ast.Store()) | ast.Subscript(ast.Name(name), _, ast.Store()):
                names.add(name)
    return not names.isdisjoint(words_in(path, number))
