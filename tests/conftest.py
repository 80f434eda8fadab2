import os
from collections import Counter

import pytest

pytest.register_assert_rewrite("support", "pty_terminal")


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="write the golden screens afresh")


# These have many cases, and are slow.
SAMPLED = {
    "test_homework_shows_its_maze_and_its_order",
    "test_a_right_script_passes_on_other_mazes_too",
    "test_other_right_searches",
    "test_no_right_search_is_accused",
    "test_faults_are_caught_on_small_mazes_that_show_them_again",
    "test_scripts_from_bug_reports",
    "test_searches_from_bug_reports",
    "test_each_kind_of_answer_is_read",
    "test_a_faulty_script_shows_its_steps_and_then_its_line",
    "test_a_mistake_gets_a_sentence",
    "test_the_habits_of_real_mice",
    "test_contest_mazes",
    "test_block_mazes",
    "test_a_storm_of_keys_and_sizes",
    "test_a_gif_has_a_bounded_number_of_frames",
    "test_stepping_back_restores_the_screen_exactly",
}


def pytest_collection_modifyitems(items):
    """Keep one case in four of those, unless MAZERUN_SEEDS asks for the long run."""
    seen, kept = Counter(), []
    for item in items:
        name = item.originalname
        if name not in SAMPLED or seen[name] % 4 == 0 or "MAZERUN_SEEDS" in os.environ:
            kept.append(item)
        seen[name] += 1
    items[:] = kept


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
