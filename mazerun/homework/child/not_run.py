"""Some of a notebook's code does not run here. What follows from that is no new fault."""

import re

from mazerun.homework.reading import Failure
from mazerun.homework.source.files import line_that_defines
from mazerun.homework.source.notebook import is_notebook

NOT_RUN: list[tuple[str, Failure]] = []  # parts of the running notebook, each with the reason
MAY_DEFINE_ANY_NAME = re.compile(r"import \*|^\s*%(run|pylab|store)\b")
NOTEBOOK_LINE = re.compile(r"\s*[!%]+[a-z]")  # such as `!pip`, in a notebook saved as a script
NOTEBOOK_NAMES = ("get_ipython", "display")
ONLY_IN_IPYTHON = "only IPython can run this line."


def needs_ipython(error: SyntaxError | NameError, file: str) -> bool:
    if isinstance(error, NameError):
        return error.name in NOTEBOOK_NAMES and not line_that_defines(error.name, file)
    is_a_bare_await = is_notebook(file) and error.msg == "'await' outside function"
    return is_a_bare_await or NOTEBOOK_LINE.match(error.text or "") is not None


def reason_for_missing(name: str) -> Failure | None:
    """A part that did not run may have been meant to define the name."""
    for text, failure in reversed(NOT_RUN):
        if name in re.findall(r"\w+", text):
            return failure
    for text, failure in reversed(NOT_RUN):
        if MAY_DEFINE_ANY_NAME.search(text):
            return failure
    return None
