"""Which files a hand-in may need, and in which folder it runs."""

import ast
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from mazerun.homework.child.protocol import Program
from mazerun.homework.source.files import parsed
from mazerun.homework.source.imports import modules_named_in

# A hand-in may lie in a huge folder, such as Downloads.
MOST_FILES = 100  # from one folder that it names, and from its own
MOST_BYTES = 64 * 2**20  # in all
LARGEST_UNNAMED_FILE = 2**20


class Belongings(NamedTuple):
    """What is a student's own in a class, and what is not. Every path is a full one."""

    own: Mapping[str, str] = {}  # its files and folders, with the names that their author gave
    private: frozenset[str] = frozenset()  # the entries of the class that only their owner sees
    lent: Mapping[str, str] = {}  # by name: files that are put beside a hand-in which asks for them

    def as_written(self, path: str) -> str:
        """Such as `bfs.py`, where a download has made it `kim_1_2_bfs.py`."""
        return os.path.join(os.path.dirname(path), self.own[path]) if path in self.own else path

    def may_see(self, path: str) -> bool:
        around = [path, *map(str, Path(path).parents)]
        return all(each in self.own or each not in self.private for each in around)


def folder_to_run_in(program: Program) -> str:
    """Its own, unless more of the files that it names are found from the current one."""
    own = os.path.dirname(os.path.abspath(program.file))
    if program.folder:
        return own
    names = {*names_in(program.file), *program.arguments}

    def files_found(folder: str) -> int:
        return sum(os.path.isfile(os.path.join(folder, name)) for name in names)

    return max(own, os.getcwd(), key=files_found)


def own_files(program: Program, belongings: Belongings, folder_to_run_in: str) -> dict[str, str]:
    """Each path that the code may use, and the file to copy for it.

    What it names or imports comes first, and then the rest of its folder.
    """
    script = os.path.abspath(program.file)
    folder = os.path.dirname(script)
    places = (folder_to_run_in, folder, os.path.dirname(folder))
    named, sources, lent = [script], [script], {}
    for source in sources:
        names = [*names_in(source), *program.arguments]
        found = []
        for path in paths_of(names, (os.path.dirname(source), *places)):
            is_above = os.path.join(folder, "").startswith(path + os.sep)
            if path not in named and not is_above and belongings.may_see(path):
                named.append(path)
                found.append(path)
        for name in belongings.lent.keys() & names:
            lent[os.path.join(folder, name)] = belongings.lent[name]
            found.append(belongings.lent[name])
        sources += [path for path in found if path.endswith(".py") and path not in sources]
    folders = [path for path in (*named, folder) if os.path.isdir(path)]
    unnamed = [small_files_in(path, belongings.may_see) for path in folders]
    files: dict[str, str] = {}
    for path in chain(named, *unnamed):
        files.setdefault(belongings.as_written(path), path)
    for path, original in lent.items():
        files.setdefault(path, original)
    return as_many_as_fit(files)


def as_many_as_fit(files: dict[str, str]) -> dict[str, str]:
    kept, room = {}, MOST_BYTES
    for path, original in files.items():
        if size_of(original) <= room:
            kept[path] = original
            room -= size_of(original)
    return kept


def names_in(source: str) -> list[str]:
    """Its strings that may name a file, and the files that its imports may mean."""
    constants = [node.value for node in parsed(source) if isinstance(node, ast.Constant)]
    strings = [each for each in constants if isinstance(each, str) and each.strip("./\\ ")]
    modules = sorted(modules_named_in(source))
    return [*strings, *modules, *(f"{module}.py" for module in modules)]


def paths_of(names: list[str], places: tuple[str, ...]) -> Iterator[str]:
    """A name such as `../data/maze` may be only the beginning of one, so its folder will do."""
    for name in dict.fromkeys(names):
        for place in dict.fromkeys(places):
            path = os.path.normpath(os.path.join(place, name))
            if os.path.isfile(path) or os.path.isdir(path):
                yield path
            elif os.path.dirname(name).strip("/\\") and os.path.isdir(os.path.dirname(path)):
                yield os.path.dirname(path)


def small_files_in(folder: str, may_see: Callable[[str], bool]) -> list[str]:
    """With its folders, the nearest first."""

    def nearest_first() -> Iterator[str]:
        folders = [folder]
        for each in folders:
            with suppress(OSError):
                for name in sorted(os.listdir(each)):
                    path = os.path.join(each, name)
                    if name.startswith(".") or name == "__pycache__" or not may_see(path):
                        continue
                    if os.path.isdir(path):
                        folders.append(path)
                        yield path
                    elif os.path.isfile(path) and size_of(path) <= LARGEST_UNNAMED_FILE:
                        yield path

    return list(islice(nearest_first(), MOST_FILES))


def size_of(path: str) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0
