import pytest

from mazerun.homework.check import mending, own_grid
from mazerun.homework.source import files, notebook

pytest.register_assert_rewrite("support", "pty_terminal")


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="write the golden screens afresh")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The program reads a file once, and here one name is a new file in each test.
    for cached in (files.parsed, files.parents_in, files.functions_in, files.names_read):
        cached.cache_clear()
    notebook.code_cells.cache_clear()


@pytest.fixture(autouse=True)
def in_a_plain_environment(monkeypatch):
    """The program often runs inside this process, and its children inherit the environment."""
    from support import UNWANTED

    for name in UNWANTED:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


@pytest.fixture
def fewer_mazes(monkeypatch):
    """For a test whose point needs no rare maze."""
    monkeypatch.setattr(own_grid, "MOST_RANDOM_MAZES", own_grid.FEWEST_RANDOM_MAZES)


@pytest.fixture
def no_mending(monkeypatch):
    """For a test of the verdict alone. To look for the line to mend takes seconds."""
    monkeypatch.setattr(mending, "MOST_WORK", 0)


@pytest.fixture
def play():
    """Starts a Screen, and closes it after the test."""
    from screen import Screen

    screens = []

    def start(*arguments, **options):
        screens.append(Screen(*arguments, **options))
        return screens[-1]

    yield start
    for screen in screens:
        screen.player.close()
