"""A program that was given where something else belongs: say which command runs it."""

import re

from mazerun.core.words import as_typed

PROGRAM = re.compile(rb"^[ \t]*(def|while|for|import|from) ", re.MULTILINE)
SOLVE = re.compile(rb"^def solve\(\s*\w+\s*(:[^,)]*)?\)", re.MULTILINE)
# Every mms mouse must move, and most do so through the API.py that comes with mms.
MMS_MOUSE = re.compile(rb"""\bAPI\.\w|\bfrom API import|["']moveForward""")


def command_for(path: str) -> str | None:
    """The command that shows this file at work, or None if it is no Python program."""
    if path.lower().endswith(".ipynb"):
        return as_typed("mazerun", "watch", path)
    code = code_in(path)
    if SOLVE.search(code):
        return as_typed("mazerun", "play", "-s", path)
    if is_mms_mouse(path):
        return as_typed("mazerun", "play", "contest.txt", "-s", f"mms:python {as_typed(path)}")
    return as_typed("mazerun", "watch", path) if PROGRAM.search(code) else None


def is_mms_mouse(path: str) -> bool:
    return MMS_MOUSE.search(code_in(path)) is not None


def code_in(path: str) -> bytes:
    if not path.lower().endswith(".py"):
        return b""
    try:
        with open(path, "rb") as file:
            return file.read(1_000_000)  # enough to tell what it is
    except OSError:
        return b""
