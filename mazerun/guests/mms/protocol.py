"""Answer a mouse's commands, a line at a time."""

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.solvers.score import as_printed
from mazerun.core.steps import Reason, Step
from mazerun.core.words import shortened
from mazerun.guests.mms.body import Body
from mazerun.guests.mms.canvas import Canvas, decoded, integer, words_in
from mazerun.guests.process.link import GuestLink

# Directions are in eighths of a turn, clockwise.
LOOKS = ("Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft")
WALL_QUERIES = {f"wall{look}": eighths for eighths, look in enumerate(LOOKS)}
TURNS = {
    f"turn{way}{degrees}": sign * eighths
    for way, sign in (("Right", 1), ("Left", -1))
    for degrees, eighths in (("", 2), ("90", 2), ("45", 1))
}
HALF_STEPS = {"moveForward": 2, "moveForwardHalf": 1}
POLLS_TO_PRESS_RESET = 100

MOVE = Reason("", "Moved {way} to {cell}")
CRASH = Reason("", "Crashed into a wall, heading {way} at {cell}")
TURN = Reason("", "Turned to head {way} at {cell}")
RESET = Reason("", "Was reset to the start, {cell}")
DRAW = Reason("", "Drew on the board, standing at {cell}")

Answer = tuple[str | None, Step | None]  # the reply, and what there is to see


class Simulator:
    def __init__(self, maze: Maze, link: GuestLink) -> None:
        self.maze, self.link = maze, link
        self.body, self.canvas = Body(maze), Canvas(maze)
        self.polls = 0  # of wasReset, since the last move
        self.presses = 0  # of Reset, made for a mouse that nobody watches

    def answer(self, line: bytes) -> Answer:
        if self.canvas.draw(line):
            return None, None
        body = self.body
        match words_in(decoded(line)):
            case ["mazeWidth"]:
                return str(self.maze.width), None
            case ["mazeHeight"]:
                return str(self.maze.height), None
            case [query, *count] if query in WALL_QUERIES and len(count) < 2:
                return truth(body.is_blocked(WALL_QUERIES[query], number(count))), None
            case [move, *count] if move in HALF_STEPS and len(count) < 2:
                return self._move(HALF_STEPS[move] * number(count))
            case [turn] if turn in TURNS:
                body.turn(TURNS[turn])
                return "ack", self.step(TURN, [])
            case ["wasReset"]:
                return self._poll()
            case ["ackReset"]:
                body.reset()
                self.polls, self.link.reset_pressed = 0, False
                return "ack", self.step(RESET, [])
            case ["getStat", name] if name != "best-score" and name in body.stats.by_name():
                return f"{as_printed(body.stats.by_name()[name]):g}", None
        self.link.write(f"invalid command: {shortened(decoded(line), 200)}\n".encode())
        if line.strip():
            self.link.invalid_command = shortened(decoded(line), 30)
        return None, None

    def step(self, action: Reason, entered: list[Cell]) -> Step:
        body = self.body
        step = Step(body.cell, heading=body.heading, entered=entered, reason=action)
        step.drawing, step.stats = self.canvas.changes(), body.stats.by_name()
        step.remark = f"{in_mms(body.cell, self.maze)}."
        if text := self.canvas.text_at(body.cell):
            step.remark += f" Its text: {text}"
        step.score = body.stats.best_score
        step.is_counted = action not in (RESET, DRAW)
        return step

    def last_strokes(self) -> Step | None:
        """What was drawn since the last step, for when no next step will come to show it."""
        step = self.step(DRAW, [])
        return step if any(step.drawing or ()) else None

    def _move(self, half_steps: int) -> Answer:
        before = self.body.point
        arrived, entered = self.body.move(half_steps)
        if self.body.point != before:
            self.polls, self.link.awaits_reset = 0, False
        action = MOVE if arrived else CRASH
        return "ack" if arrived else "crash", self.step(action, entered)

    def _poll(self) -> Answer:
        self.polls += 1
        if self.polls != POLLS_TO_PRESS_RESET:
            return truth(self.link.reset_pressed), None
        if self.link.watched:
            self.link.awaits_reset = not self.link.reset_pressed
        else:
            self.polls, self.presses, self.link.reset_pressed = 0, self.presses + 1, True
        return truth(self.link.reset_pressed), self.last_strokes()


def in_mms(cell: Cell, maze: Maze) -> str:
    """An mms mouse counts its rows from the bottom."""
    return f"[mms {cell[0]},{maze.height - 1 - cell[1]}]"


def number(count: list[str]) -> int:
    """A command's N: 1 if it is left out, and 0 if it is not an integer."""
    return (integer(count[0][:200]) or 0) if count else 1


def truth(value: bool) -> str:
    return "true" if value else "false"
