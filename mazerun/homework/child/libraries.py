"""Tell whether a library is at work, since its time and its files are not the user's."""

from collections.abc import Iterator
from traceback import walk_stack
from types import FrameType

from mazerun.homework.source.files import is_installed, is_theirs


def is_importing_a_library(frame: FrameType | None) -> bool:
    return "<frozen importlib._bootstrap>" in files_called(frame)


def is_in_an_installed_library(frame: FrameType | None) -> bool:
    return any(map(is_installed, files_called(frame)))


def files_called(frame: FrameType | None) -> Iterator[str]:
    """Those of the calls that have begun since the last line of the user's own code."""
    for each, _ in walk_stack(frame) if frame else ():
        if is_theirs(each.f_code.co_filename):
            break
        yield each.f_code.co_filename
