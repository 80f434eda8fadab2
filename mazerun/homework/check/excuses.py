"""Find the features of our mazes that the code fails on, and that its task may rule out."""

from mazerun.homework.check.examination import Examination
from mazerun.homework.check.features import FEATURES
from mazerun.homework.check.shrinking import Witness


def features_to_leave_out(witnesses: list[Witness], exam: Examination) -> list[str]:
    """For --without. A new examination must show that the code then passes."""
    if not all(witness.only_with for witness in witnesses):
        return []
    features: set[str] = set()
    for witness in witnesses:
        # Nearly all our mazes have open edges, so any other feature says more.
        features |= witness.only_with - {"open-edges"} or witness.only_with
    if exam.has_hung and features == {"open-edges"}:
        return []  # it would most likely hang again, and that takes time
    easier = exam.task._replace(without=exam.task.without | features)
    if exam.again(easier, exam.runs).judged().word != "PASSED":
        return []
    return [name for name in FEATURES if name in features]
