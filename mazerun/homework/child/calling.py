"""What `check` allows a function beyond `solve`: the expression of --call, and any answer."""

import ast
import builtins
from collections.abc import Callable
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import PathRules
from mazerun.homework.infer.answers.reader import Reader
from mazerun.homework.infer.answers.values import claims_in
from mazerun.homework.reading import Answer, Claims

GIVEN: dict[str, Callable[[Maze], object]] = {
    "grid": lambda maze: maze.grid(),
    "start": lambda maze: maze.start[::-1],
    "goal": lambda maze: maze.goals[0][::-1],
    "maze": lambda maze: maze,
}


def nodes_in(call: str) -> list[ast.AST]:
    return list(ast.walk(ast.parse(call.strip())))


def missing_name(call: str, names: dict[str, Any]) -> str | None:
    """A name that the expression uses, and that neither we nor the file give it."""
    known, used = {*GIVEN, *names, *vars(builtins)}, []
    for node in nodes_in(call):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name):
                known.add(name)
            case ast.Name(name):
                used.append(name)
    return next((name for name in used if name not in known), None)


def as_function(call: str, names: dict[str, Any]) -> Callable[[Maze], Any]:
    used = {node.id for node in nodes_in(call) if isinstance(node, ast.Name)}

    def solve(maze: Maze) -> Any:
        given = {name: make(maze) for name, make in GIVEN.items() if name in used}
        return eval(compile(call.strip(), "<--call>", "eval"), names | given)

    return solve


def claims_in_any(
    returned: Any, maze: Maze, visits: list[Cell], like: Answer, is_call: bool
) -> Claims:
    """Under `check`, what a function returns is read as it would be in a script."""
    reader = Reader(PathRules(maze, is_diagonal=is_call, may_lack_goal=is_call), is_call, 0, visits)
    return claims_in("return", returned, ["path"], like, reader)
