"""Find the hand-ins in a folder, and check a whole class."""

import ast
import os
from collections.abc import Generator, Sequence
from contextlib import closing

from mazerun.check.evidence import Fault
from mazerun.check.probes import probes
from mazerun.check.verdicts import Task, Verdict, check
from mazerun.compare.folders import Note, defines_solve, files_in
from mazerun.compare.pool import map_in_pool
from mazerun.guests.python.shadowed_modules import parsed
from mazerun.guests.specs import SolverError, python_file

ADAPTER = (
    "It has no `def solve`, and no hand-in imports it. Add two lines that call its search, such as "
    "`def solve(maze):` and `return bfs(maze.grid(), maze.start, maze.goals[0])`."
)


def find_handins(specs: Sequence[str], note: Note) -> dict[str, bool]:
    """Each file, and whether it has a solver to check."""
    found = {}
    for spec in specs:
        if not os.path.isdir(spec):
            python_file(spec)  # raises if it is none
            found[spec] = True
            continue
        files = list(files_in(spec, note))
        sources = [path for path in files if path.lower().endswith(".py")]
        if rest := [path for path in files if path not in sources]:
            note(f"Skipped, as no .py file: {', '.join(rest)}")
        if not sources:
            raise SolverError(f"{spec}: this folder has no .py file")
        solvers = [path for path in sources if defines_solve(path) or takes_solve(path)]
        used = solvers[:]
        for path in used:
            used += [other for other in imported_by(path, sources) if other not in used]
        found |= {path: path in solvers for path in sources if path in solvers or path not in used}
    return found


def takes_solve(path: str) -> bool:
    """As in `solve = bfs`, or `from search import solve`."""
    for node in parsed(path):
        if isinstance(node, ast.alias) and (node.asname or node.name) == "solve":
            return True
        if isinstance(node, ast.Name) and node.id == "solve" and isinstance(node.ctx, ast.Store):
            return True
    return False


def imported_by(path: str, sources: list[str]) -> list[str]:
    names = {"__init__"}
    for node in parsed(path):
        if isinstance(node, ast.Import | ast.ImportFrom):
            dotted = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
            names.update(".".join(dotted).split("."))
    folder = os.path.dirname(path)
    near = (other for other in sources if other.startswith(folder))
    return [other for other in near if os.path.basename(other)[:-3] in names]


def check_all(handins: dict[str, bool], task: Task, jobs: int) -> Generator[Verdict, None, None]:
    """`task` says how to check, and is the same for all."""
    tasks = [task._replace(spec=spec) for spec, has_solver in handins.items() if has_solver]
    with closing(map_in_pool(check, tasks, jobs, 1)) as verdicts:
        for spec, has_solver in handins.items():
            missing = Fault("error", ADAPTER, probes()[0], [])
            yield (
                next(verdicts)
                if has_solver
                else Verdict(spec, task.search, [missing], ADAPTER, "path")
            )
