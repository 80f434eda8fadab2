"""What can be seen from a frame of the program."""

from collections.abc import Iterable, Iterator
from traceback import walk_stack
from types import FrameType
from typing import Any

from mazerun.homework.record.addresses import Address, Pair, cell_sources_in, follow
from mazerun.homework.source.files import is_theirs

FRAMES_AT_EACH_END = 4  # the middle of a deep recursion has nothing new


def locals_of(frame: FrameType) -> dict[str, Any]:
    # Early Python 3.12 gives stale values for a module that has a comprehension.
    return frame.f_globals if frame.f_code.co_name == "<module>" else frame.f_locals


def variables(frame: FrameType, names: Iterable[str]) -> dict[str, Any]:
    own, shared, found = locals_of(frame), frame.f_globals, {}
    for name in names:
        if name in own:
            found[name] = own[name]
        elif name in shared:
            found[name] = shared[name]
    return found


def value_at(address: Address, own: dict[str, Any], shared: dict[str, Any]) -> Any:
    """Among a frame's locals or its globals. Raises LookupError or TypeError if there is none."""
    name = str(address[0])
    value = own[name] if name in own else shared[name]
    return follow(value, address[1:]) if len(address) > 1 else value


def without_dunders(scope: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in list(scope.items()) if not name.startswith("__")}


def their_frames(frame: FrameType) -> list[FrameType]:
    """The frame and its callers in the program's own files, nearest first."""
    frames = [each for each, _ in walk_stack(frame) if is_theirs(each.f_code.co_filename)]
    del frames[FRAMES_AT_EACH_END:-FRAMES_AT_EACH_END]
    return frames


def scopes(frame: FrameType) -> Iterator[dict[str, Any]]:
    """The variables of the frame and of its callers, nearest first, and then the globals."""
    for each in their_frames(frame):
        if (scope := locals_of(each)) is not frame.f_globals:
            yield without_dunders(scope)
    yield without_dunders(frame.f_globals)


def pairs_in_reach(frame: FrameType) -> list[tuple[Address, Address, Pair]]:
    """Each two integers that stand side by side in a variable, or in two, and where they are."""
    found = []
    for scope in scopes(frame):
        for first, second in cell_sources_in(scope):
            # A longer list holds directions or a row of the grid.
            if isinstance(first[-1], str) or len(follow(scope, first[:-1])) == 2:
                pair = int(follow(scope, first)), int(follow(scope, second))
                found.append((first, second, pair))
    return found
