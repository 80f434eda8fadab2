import pytest

pytest.register_assert_rewrite("support", "pty_terminal")


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="write the golden screens afresh")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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
