"""The child process: take a Program, and then run it once for each Order."""

import os
import sys
import threading
from contextlib import suppress

from mazerun.homework.child.failures import Enough
from mazerun.homework.child.job import Job
from mazerun.homework.child.no_waiting import open_no_windows, skip_waits
from mazerun.homework.child.pipes import Pipes
from mazerun.homework.child.protocol import Program, Ready
from mazerun.homework.child.streams import input_file
from mazerun.homework.child.watchdog import Watchdog

STACK_BYTES = 255 * 2**20  # the most that Windows allows; only what is used takes memory


def main() -> None:
    pipes = Pipes()
    program: Program = pipes.receive()
    watchdog = Watchdog(pipes)
    if program.is_script:  # it may need the main thread, for a window or a signal
        from mazerun.homework.child.script_job import ScriptJob

        serve(program, ScriptJob, pipes, watchdog)
    else:
        from mazerun.homework.child.function_job import FunctionJob

        threading.stack_size(STACK_BYTES)  # room to recurse as deep as the maze
        thread = threading.Thread(target=serve, args=(program, FunctionJob, pipes, watchdog))
        thread.start()
        thread.join()


def serve(program: Program, kind: type[Job], pipes: Pipes, watchdog: Watchdog) -> None:
    sys.dont_write_bytecode = True  # a cached import could hide an edit within the same second
    threading.stack_size(0)  # the usual size again, for any threads of the user's own
    path = os.path.abspath(program.file)
    folder = program.folder or os.getcwd()
    if program.input is not None:
        input_file(program.input)  # before its temporary files go into the copy
    if program.purpose in ("watch", "check"):
        skip_waits()
    if program.purpose == "check":
        open_no_windows()
    if program.copy:
        from mazerun.homework.child.twins import keep_writes_in  # slow to import

        keep_writes_in(program.copy)
    while True:
        pipes.send(Ready())
        job = watchdog.job = kind(program, path, pipes.receive(), pipes)
        os.chdir(folder)
        with suppress(Enough):
            job.end(job.run(), at_once=False)  # it goes with the next Ready
        while not job.is_reported:  # another thread is reporting it
            threading.Event().wait(0.01)
        watchdog.job = None
