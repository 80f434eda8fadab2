"""What can be seen from a frame of the program."""

from collections.abc import Iterator
from traceback import walk_stack
from types import FrameType
from typing import Any

from mazerun.guests.python.locator import is_theirs
from mazerun.guests.tracing.record import Pair
from mazerun.guests.tracing.values import follow, readings_in


def variables(frame: FrameType, names: list[str]) -> dict[str, Any]:
    own, shared = frame.f_locals, frame.f_globals
    return {n: own[n] if n in own else shared[n] for n in names if n in own or n in shared}


def scopes(frame: FrameType) -> Iterator[dict[str, Any]]:
    """The variables of the frame and of its callers, nearest first."""
    frames = [f for f, _ in walk_stack(frame) if is_theirs(f.f_code.co_filename)]
    frames = frames[:4] + frames[4:][-4:]
    for scope in (*(f.f_locals for f in frames), frame.f_globals):
        yield {name: value for name, value in [*scope.items()] if not name.startswith("__")}


def goal_candidates(frame: FrameType) -> dict[Pair, bool]:
    """The pairs in reach, and whether each is one value, as `end = (4, 4)` is."""
    pairs: dict[Pair, bool] = {}
    for scope in scopes(frame):
        for first, second in readings_in(scope):
            is_item = isinstance(first[-1], int)
            # A longer list, or a list of pairs, holds directions or walls, and no goal.
            if any(isinstance(step, int) for step in first[:-1]):
                continue
            if not is_item or len(follow(scope, first[:-1])) == 2:
                pair = int(follow(scope, first)), int(follow(scope, second))
                pairs[pair] = pairs.get(pair) or is_item
    return pairs
