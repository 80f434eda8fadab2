"""The folder of --report: marks.csv for the teacher, and a text to hand back to each student."""

import os
import re
from itertools import count
from unicodedata import normalize

from mazerun.core.maze.model import MazeError
from mazerun.formats.write import write_whole
from mazerun.homework.check.printing import as_lines, paragraph
from mazerun.homework.classroom.marks import Mark
from mazerun.homework.classroom.names import DEVICE_ON_WINDOWS
from mazerun.view.rows import printable
from mazerun.view.text.csv_table import as_csv
from mazerun.view.text.records import Record

LONGEST_NAME = 50  # a letter may take four of the 255 bytes that a file's name can have
NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*]')


def make_report_folder(folder: str) -> None:
    """It must be empty, so that no earlier marks are lost, or taken for these."""
    is_empty = os.path.isdir(folder) and not os.listdir(folder)
    if not folder or (os.path.exists(folder) and not is_empty):
        raise MazeError(f"--report {folder}: give a new folder, or an empty one")
    os.makedirs(folder, exist_ok=True)


def write_report(folder: str, marks: list[Mark]) -> None:
    write_whole(os.path.join(folder, "marks.csv"), as_csv([row_of(mark) for mark in marks]))
    taken: set[str] = set()
    for mark in marks:
        path = os.path.join(folder, file_name_for(mark.student.name, taken))
        text = "".join(printable(line) + os.linesep for line in text_for(mark))
        write_whole(path, text.encode())


def row_of(mark: Mark) -> Record:
    result = mark.result
    return {
        "student": mark.student.name,
        "verdict": result.word,
        "kind": result.faults[0].kind if result.word == "FAILED" else None,
        "file": result.solver,
        "mazes": result.mazes,
        "mazes_passed": result.mazes_passed,
        "message": result.message,
        "mend": result.mend and result.mend.edit.new,
    }


def text_for(mark: Mark) -> list[str]:
    """The report that counts comes first."""
    lines = verdict_lines(mark)
    for report in sorted(mark.reports, key=lambda report: report is not mark.result):
        lines += ["", *as_lines(report._replace(solver=os.path.basename(report.solver)))]
    return lines


def verdict_lines(mark: Mark) -> list[str]:
    lines = [f"{mark.student.name}: {mark.result.word}"]
    if mark.result not in mark.reports:
        return lines + paragraph(mark.result.message)
    if len(mark.reports) > 1:
        return lines + paragraph(f"The file that counts is {os.path.basename(mark.result.solver)}.")
    return lines


def file_name_for(student: str, taken: set[str]) -> str:
    """One that every system allows, and that differs from those in `taken` by more than case."""
    stem = NOT_IN_A_FILE_NAME.sub("_", printable(student))[:LONGEST_NAME]
    if stem.startswith((".", "-", " ")) or DEVICE_ON_WINDOWS.fullmatch(stem):
        stem = f"_{stem}"
    name, numbers = f"{stem}.txt", count(2)
    while (plain := normalize("NFC", name).casefold()) in taken:
        name = f"{stem} ({next(numbers)}).txt"
    taken.add(plain)
    return name
