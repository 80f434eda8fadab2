"""Read a program's text for its *sites*: the places where a search may take a cell."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from mazerun.homework.source.files import Function, functions_in, is_recursive, parsed, span

Loop = ast.While | ast.For
Assignment = ast.Assign | ast.AnnAssign | ast.AugAssign
SiteKey = tuple[str, int, str]  # names a site in another process too


@dataclass(eq=False)
class Site:
    file: str
    kind: Literal["statement", "while", "for", "function"]
    lines: range  # its own: for a loop, those of the header
    names: list[str]  # the variables that may hold its cell
    earlier: list[str]  # set before it in the same round, as by a peek before a pop
    mentions: list[str]  # the variables through which it may reach a frontier
    loop: range | None = None  # the innermost loop that it is in, or that it heads
    episode: range | None = None  # the loop of which one whole run is one search
    is_in_a_while: bool = False
    recurses: bool = False  # whether its hits have a depth: it is in a recursive function
    tested: tuple[str, ...] = ()  # the variables in the test of that loop
    name: str = ""  # of a function

    @property
    def key(self) -> SiteKey:
        return self.file, self.lines[0], self.kind


@cache
def sites_in(file: str, only_line: int | None) -> list[Site]:
    """With `only_line`, the one site there, whatever kind of line that is."""
    nodes = parsed(file)
    sites = list(within(nodes[0], file, [], [])) if nodes else []
    recursive = [span(each) for each in functions_in(file) if is_recursive(each, file)]
    if only_line is not None:
        sites = [site for site in sites if only_line in site.lines][-1:]
    for site in sites:
        if site.kind == "function":
            site.recurses = any(site.lines[0] == lines[0] for lines in recursive)
        elif only_line is not None and not site.is_in_a_while:
            site.recurses = any(only_line in lines for lines in recursive)
    return [site for site in sites if site.kind != "function" or site.recurses or only_line]


def within(parent: ast.AST, file: str, loops: list[Loop], known: list[str]) -> Iterator[Site]:
    """`known` gathers the variables that have been set so far in the loop or function."""
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, Function):
            names = [arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)]
            yield Site(file, "function", header(node), names, [], [], name=node.name)
            yield from within(node, file, [], names[:])
        elif isinstance(node, Loop):
            inside = [*loops, node]
            if isinstance(node, ast.For):
                first = names_in(node.target)
                yield in_loops(Site(file, "for", header(node), first, names_in(node), []), inside)
            else:
                site = Site(file, "while", header(node), names_in(node), [], names_in(node.test))
                yield in_loops(site, inside)
            inner: list[str] = []
            yield from within(node, file, inside, inner)
            known += inner
        else:
            if isinstance(node, ast.stmt) and node.lineno > getattr(parent, "lineno", 0):
                names = assigned(node)
                mentions = [] if hasattr(node, "body") else names_in(node)
                yield in_loops(
                    Site(file, "statement", header(node), names, known[:], mentions), loops
                )
                known += names
            yield from within(node, file, loops, known)


def in_loops(site: Site, loops: list[Loop]) -> Site:
    """A `for` round a `while` repeats a search, but a `while` round anything is part of one."""
    if loops:
        whiles = [loop for loop in loops if isinstance(loop, ast.While)]
        site.loop, site.episode = span(loops[-1]), span((whiles or loops)[0])
        site.is_in_a_while = bool(whiles)
        site.tested = tuple(names_in(whiles[0].test)) if whiles else ()
    return site


def header(node: ast.stmt) -> range:
    body = getattr(node, "body", None)
    return range(node.lineno, max(body[0].lineno, node.lineno + 1)) if body else span(node)


def assigned(node: ast.stmt) -> list[str]:
    if not isinstance(node, Assignment):
        return []
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    # `table[cell] = 1` sets neither of its names.
    return [name for t in targets if not isinstance(t, ast.Subscript) for name in names_in(t)]


def names_in(node: ast.AST) -> list[str]:
    """In the order of the text, so that the two halves of a cell stay side by side."""
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    names.sort(key=lambda name: (name.lineno, name.col_offset))
    tuples = [each for each in ast.walk(node) if isinstance(each, ast.Tuple)]
    pairs = [n for t in tuples if isinstance(t.ctx, ast.Store) for n in t.elts if n in names]
    return list(dict.fromkeys(name.id for name in (*pairs, *names) if isinstance(name, ast.Name)))
