"""What `check` allows a function beyond `solve`: the expression of --call, and any answer."""

import ast
import builtins
from collections.abc import Callable
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import PathRules
from mazerun.homework.infer.answers.contract import read_strictly
from mazerun.homework.infer.answers.reader import Reader
from mazerun.homework.reading import Answer
from mazerun.homework.record.addresses import number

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


def read_any_answer(returned: Any, maze: Maze, visits: list[Cell], is_call: bool) -> Answer:
    """The value of --call is read as a script's is. solve(maze) is held to its contract first."""
    reader = Reader(PathRules(maze, is_diagonal=is_call, may_lack_goal=is_call), is_call, 0, visits)
    if is_call:
        return reader.answer_in(returned, ["path"])
    strict = read_strictly(returned, maze)
    if strict.kind != "not cells":
        return strict
    answer = reader.answer_in(returned, ["path"])
    # Among other values, a number may count anything.
    is_any_number = answer.kind == "length" and number(returned) is None
    return strict if answer.kind == "unread" or is_any_number else answer
