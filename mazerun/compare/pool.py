"""A process pool that stops at once when it is told to, and leaves nothing running."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_WORKERS = 61  # Windows can wait on no more


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def map_in_pool(
    function: Callable[[T], R], tasks: list[T], jobs: int, bundle: int
) -> Generator[tuple[int, R], None, None]:
    """Each result as soon as it is ready, with the place of its task in the list."""
    jobs = min(jobs, len(tasks), MOST_WORKERS)
    if jobs < 2:
        yield from enumerate(map(function, tasks))
        return
    # Spawn is all that Windows has, so it is what every system uses.
    context = multiprocessing.get_context("spawn")
    folder = os.getcwd()
    with starting_workers():
        pool = ProcessPoolExecutor(jobs, context, start_worker, (folder,))
    try:
        with starting_workers():
            first_places = {
                pool.submit(in_worker, function, tasks[first : first + bundle]): first
                for first in range(0, len(tasks), bundle)
            }
        for future in as_completed(first_places):
            yield from enumerate(future.result(), first_places[future])
    except BrokenExecutor:
        raise OSError("a worker process died, perhaps for lack of memory: try --jobs 1") from None
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown(cancel_futures=True)


@contextmanager
def starting_workers() -> Iterator[None]:
    """Set up what a new process inherits."""
    # Ctrl-C reaches the workers too. They are born deaf to it, and we stop them ourselves.
    handler, folder = signal.signal(signal.SIGINT, signal.SIG_IGN), os.getcwd()
    # They begin by importing from the current folder, which may hold a student's `queue.py`.
    os.chdir(os.path.dirname(os.__file__))
    try:
        yield
    finally:
        os.chdir(folder)
        signal.signal(signal.SIGINT, handler)


def start_worker(folder: str) -> None:
    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def in_worker(function: Callable[[T], R], tasks: list[T]) -> list[R]:
    """Told to stop, unwind the task so that its guest ends. The pool would go on to the next."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        return [function(task) for task in tasks]
    except SystemExit:
        os._exit(1)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
