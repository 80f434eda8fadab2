"""A zip that cannot be opened is refused, and in a class it costs only its own student."""

import os
import tempfile
import zipfile
from pathlib import Path

import pytest
from support import BFS, assert_refused, run, run_json, save, verdict_of, zip_of

from mazerun.homework.classroom import students
from mazerun.homework.classroom.archives import Allowance

PLAIN = zip_of({"hw.py": BFS})
DIRECTORY = PLAIN.index(b"PK\1\2")  # where the list of its members begins


def changed(place, data):
    return PLAIN[:place] + data + PLAIN[place + len(data) :]


BAD = {
    "damaged": PLAIN[: len(PLAIN) // 2],
    "is damaged": changed(50, b"\0" * 20),
    "encrypted": changed(DIRECTORY + 8, b"\1"),
    "packed in a way": changed(DIRECTORY + 10, b"\x09"),
    "too large": changed(DIRECTORY + 24, (2**31).to_bytes(4, "little")),
    "too many files": zip_of({f"{number}.txt": "" for number in range(1001)}),
    "20 deep": zip_of({"a/" * 30 + "hw.py": ""}),
    "two files of one name": zip_of({"hw.py": "", "./hw.py": ""}),
}


@pytest.fixture(autouse=True)
def leaves_nothing_behind(monkeypatch):
    os.makedirs("deep/temporary")
    monkeypatch.setattr(tempfile, "tempdir", os.path.abspath("deep/temporary"))
    yield
    assert list(Path("deep").rglob("*")) == [Path("deep/temporary")]


@pytest.mark.parametrize("words", BAD)
def test_a_bad_class_is_refused(words, monkeypatch):
    monkeypatch.setattr(students, "allowance_for_a_class", lambda: Allowance(500, 1000))
    assert_refused(run("check", save("a.zip", BAD[words]), "--report", "marks"), "a.zip", words)
    assert not os.path.exists("marks")


def test_in_a_class_it_costs_only_its_student():
    bad = BAD | {
        "inside too many": zip_of({"b.zip": zip_of({"c.zip": PLAIN})}),
        "the limit is 2 MB": zip_of({"hw.py": "#" * 3 * 2**20}),
    }
    files = {f"{words}.zip": data for words, data in bad.items()}
    save("class.zip", zip_of(files | {"fine.zip": zip_of({"b.zip": PLAIN})}))
    found = run_json("check", "class.zip", "--maze", "room.txt", "--jobs", 1)
    rows = {row["student"]: row for row in found}
    assert verdict_of(rows.pop("fine")) == "PASSED" and rows.keys() == bad.keys()
    for words, row in rows.items():
        assert verdict_of(row) == "NOT CHECKED" and words in row["message"]


def test_nothing_is_unpacked_outside_the_temporary_folder():
    outside = os.path.abspath("deep/bo.pdf")
    with zipfile.ZipFile("a.zip", "w") as archive:
        for name in ("../../../al.pdf", outside, "cy\\hw.pdf"):
            archive.writestr(name, "")
        link = zipfile.ZipInfo("di.pdf")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, outside)
    found = {row["student"] for row in run_json("check", "a.zip", "--jobs", 1)}
    assert len(found) == 4 and {"al", "cy", "di"} < found
