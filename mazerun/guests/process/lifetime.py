"""Tie a process and its children to ours, so that they end even if we are killed outright."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

MOST_MEMORY = 2 * 2**30  # for Python guests and scripts. Java would not start under it.

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    CREATION_FLAGS = subprocess.CREATE_NO_WINDOW  # or it could write on our console

    def tie(pid: int, limits_memory: bool) -> Callable[[], None]:
        """Put it in a job that ends with our handle to it. Returns the function that kills it."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION (class 9), with KILL_ON_JOB_CLOSE set.
        is_wide = sys.maxsize > 2**32
        limits = (wintypes.DWORD * (36 if is_wide else 28))(0, 0, 0, 0, 0x2000)
        if limits_memory:
            limits[4] |= 0x100  # PROCESS_MEMORY
            limits[28 if is_wide else 24] = MOST_MEMORY
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        set_quota_and_terminate = 0x0101
        process = wintypes.HANDLE(kernel.OpenProcess(set_quota_and_terminate, False, pid))
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)

        def kill() -> None:
            kernel.CloseHandle(job)

        return kill

else:
    CREATION_FLAGS = 0

    def tie(pid: int, limits_memory: bool) -> Callable[[], None]:
        """Have its process group watched over. Returns the function that kills it."""
        # Here a child limits its own memory.
        # The watchdog's input ends when we do, however that happens.
        watchdog = subprocess.Popen(
            ["/bin/sh", "-c", f"read line; kill -s KILL -- -{pid}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

        def kill() -> None:
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
            watchdog.kill()
            watchdog.communicate()

        return kill
