"""Unpack a zip into a temporary folder, within limits."""

import os
import re
from dataclasses import dataclass
from itertools import takewhile
from tempfile import mkdtemp
from zipfile import ZipFile, ZipInfo

from mazerun.core.maze.model import MazeError
from mazerun.homework.classroom.names import DEVICE_ON_WINDOWS, is_clutter

MEGABYTE = 2**20
MOST_FOLDERS_DEEP = 20
IS_ENCRYPTED = 1  # a bit of a member's flags


class BadZip(MazeError):
    """Its text is the reason, such as "this zip is damaged"."""


@dataclass
class Allowance:
    """What may still be unpacked. A student has one for all of their zips."""

    most_megabytes: int
    most_files: int
    bytes_used: int = 0
    files_used: int = 0

    def spend(self, members: list[ZipInfo]) -> None:
        """A member never gives more bytes than its size says."""
        self.bytes_used += sum(member.file_size for member in members)
        self.files_used += len(members)
        if self.bytes_used > self.most_megabytes * MEGABYTE:
            raise BadZip(f"this zip is too large: the limit is {self.most_megabytes} MB, unpacked")
        if self.files_used > self.most_files:
            raise BadZip(f"this zip has too many files: the limit is {self.most_files:,}")


def allowance_for_a_class() -> Allowance:
    return Allowance(most_megabytes=500, most_files=20_000)


def allowance_for_a_student() -> Allowance:
    return Allowance(most_megabytes=50, most_files=1000)


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def unpacked(path: str, allowance: Allowance, temporary: str) -> str:
    """A new folder in `temporary`. zipfile makes no links, and lets no name lead out of it."""
    folder = mkdtemp(dir=temporary)
    try:
        with ZipFile(path) as archive:
            members = members_of(archive)
            allowance.spend(members)
            archive.extractall(folder, members)
    except BadZip:
        raise
    except OSError as error:
        raise BadZip(f"this zip could not be unpacked ({error.strerror or error})") from None
    except NotImplementedError:
        raise BadZip("this zip is packed in a way that Python cannot read") from None
    except Exception:  # each way of packing has its own kinds of error
        raise BadZip("this zip is damaged, or is not a zip") from None
    files_found = sum(len(files) for _, _, files in os.walk(folder))
    if files_found < sum(not member.is_dir() for member in members):
        raise BadZip("this zip has two files of one name, so one of them would be lost")
    return folder


def members_of(archive: ZipFile) -> list[ZipInfo]:
    """Without clutter. But the folder that holds it is kept, since that may be a student."""
    files, folders = [], set()
    for member in archive.infolist():
        is_a_folder, parts = member.filename.endswith(("/", "\\")), parts_of(member.filename)
        wanted = list(takewhile(lambda part: not is_clutter(part), parts))
        if len(wanted) > MOST_FOLDERS_DEEP:
            raise BadZip(f"this zip has folders that are over {MOST_FOLDERS_DEEP} deep")
        if member.flag_bits & IS_ENCRYPTED:
            raise BadZip("this zip is encrypted: it needs a password")
        if wanted and wanted == parts and not is_a_folder:
            member.filename = "/".join(parts)
            files.append(member)
        elif wanted:
            folders.add("/".join(wanted) + "/")
    return files + [ZipInfo(folder) for folder in sorted(folders)]


def parts_of(path: str) -> list[str]:
    parts = []
    for part in re.split(r"[/\\]", path):  # PowerShell writes backslashes
        if os.name == "nt" and DEVICE_ON_WINDOWS.fullmatch(part):
            parts.append(f"_{part}")  # no file there can be named `aux.py`
        elif part not in ("", ".", ".."):
            parts.append(part)
    return parts
