"""Read a program's text for its *sites*: the places where a search may take a cell."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from mazerun.core.steps import Location
from mazerun.homework.source.files import Function, called, function_at, is_recursive, parsed, span
from mazerun.homework.source.locations import location_at

Loop = ast.While | ast.For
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
    search_loop: range | None = None  # the loop of which one whole run is one search
    is_in_a_while: bool = False
    recurses: bool = False  # whether its hits have a depth: it is in a recursive function
    tested: tuple[str, ...] = ()  # the variables in the test of its `while`
    name: str = ""  # of a function
    loop_is_over_a_list: bool = False  # that is written out, as in `for cell in (a, b, c, d)`
    may_take: bool = False  # one item from a container, and not all of them

    @property
    def key(self) -> SiteKey:
        return self.file, self.lines[0], self.kind

    @property
    def location(self) -> Location:
        return location_at(self.file, self.lines[0])

    @property
    def is_in_an_inner_loop(self) -> bool:
        return self.loop != self.search_loop


@cache
def sites_in(file: str, only_line: int | None) -> list[Site]:
    """With `only_line`, the one site there, whatever kind of line that is."""
    nodes = parsed(file)
    sites = list(sites_within(nodes[0], file, [], [])) if nodes else []
    if only_line is None:
        return [site for site in sites if site.kind != "function" or site.recurses]
    sites = [site for site in sites if only_line in site.lines][-1:]
    function = function_at(file, only_line)
    for site in sites:
        if function and not site.is_in_a_while:
            site.recurses = is_recursive(function, file)
    return sites


def sites_within(parent: ast.AST, file: str, loops: list[Loop], known: list[str]) -> Iterator[Site]:
    """`known` gathers the variables that have been set so far in the loop or function."""
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, Function):
            names = [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)]
            site = Site(file, "function", header(node), names, [], [], name=node.name)
            site.recurses = is_recursive(node, file)
            yield site
            yield from sites_within(node, file, [], names[:])
        elif isinstance(node, Loop):
            yield in_loops(loop_site(node, file), [*loops, node])
            set_inside: list[str] = []
            yield from sites_within(node, file, [*loops, node], set_inside)
            known += set_inside
        else:
            # The tracer sees lines, so a statement on the line of its `if` is no site.
            if isinstance(node, ast.stmt) and node.lineno > getattr(parent, "lineno", 0):
                mentions = [] if hasattr(node, "body") else names_in(node)
                site = Site(file, "statement", header(node), assigned(node), known[:], mentions)
                site.may_take = any(map(may_take_an_item, ast.walk(node)))
                yield in_loops(site, loops)
                known += site.names
            yield from sites_within(node, file, loops, known)


def may_take_an_item(node: ast.AST) -> bool:
    """`level, following = following, []` makes a container smaller too, but takes no cell."""
    if isinstance(node, ast.Call):
        return called(node) not in ("list", "set", "deque", "clear")
    return isinstance(node, ast.Subscript | ast.Starred | ast.comprehension | ast.Sub)


def loop_site(loop: Loop, file: str) -> Site:
    if isinstance(loop, ast.For):
        return Site(file, "for", header(loop), names_in(loop.target), names_in(loop), [])
    return Site(file, "while", header(loop), names_in(loop), [], names_in(loop.test))


def in_loops(site: Site, loops: list[Loop]) -> Site:
    """A `for` round a `while` repeats a search, but a `while` round anything is part of one."""
    if loops:
        whiles = [loop for loop in loops if isinstance(loop, ast.While)]
        site.loop, site.search_loop = span(loops[-1]), span(whiles[0] if whiles else loops[0])
        site.is_in_a_while = bool(whiles)
        is_written_out = isinstance(getattr(loops[0], "iter", None), ast.Tuple | ast.List)
        site.loop_is_over_a_list = is_written_out and not whiles
        site.tested = tuple(names_in(whiles[0].test)) if whiles else ()
    return site


def header(node: ast.stmt) -> range:
    """The lines of a statement, without those of its body."""
    body = getattr(node, "body", None)
    return range(node.lineno, max(body[0].lineno, node.lineno + 1)) if body else span(node)


def assigned(node: ast.stmt) -> list[str]:
    targets: list[ast.expr] = []
    if isinstance(node, ast.Assign):
        targets = node.targets
    elif isinstance(node, ast.AnnAssign | ast.AugAssign):
        targets = [node.target]
    # `table[cell] = 1` sets neither of its names.
    targets = [target for target in targets if not isinstance(target, ast.Subscript)]
    return [name for target in targets for name in names_in(target)]


def names_in(node: ast.AST) -> list[str]:
    """In an order that keeps the halves of a cell side by side: first those that are set."""
    unpacked, names = [], []
    for each in ast.walk(node):
        if isinstance(each, ast.Tuple) and isinstance(each.ctx, ast.Store):
            unpacked += [item for item in each.elts if isinstance(item, ast.Name)]
        elif isinstance(each, ast.Name):
            names.append(each)
    names.sort(key=lambda name: (name.lineno, name.col_offset))
    changed = [name for name in names if isinstance(name.ctx, ast.Store)]
    return list(dict.fromkeys(name.id for name in unpacked + changed + names))
