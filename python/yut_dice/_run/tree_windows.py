"""Starts a program so that it and all its children can be ended: Windows."""

import ctypes
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x4
_PROCESS_ALL_ACCESS = 0x1FFFFF
_BASIC_ACCOUNTING, _EXTENDED_LIMITS = 1, 9
_NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x400, 0x2000

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
        ("io", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class _Accounting(ctypes.Structure):
    """JOBOBJECT_BASIC_ACCOUNTING_INFORMATION."""

    _fields_ = (
        ("times", ctypes.c_int64 * 4),
        ("totals", wintypes.DWORD * 2),
        ("active", wintypes.DWORD),
        ("terminated", wintypes.DWORD),
    )


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


class ProcessTree:
    """A job object. The program starts suspended, so that no child is born outside it."""

    def __init__(self, command: Sequence[str], cwd: Path | None, env: Mapping[str, str]) -> None:
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW,
        )
        try:
            self._job = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
            self._enrol_and_resume()
        except OSError:
            self.process.kill()
            raise

    def _enrol_and_resume(self) -> None:
        limits = _Limits(flags=_NO_CRASH_DIALOG | _KILL_ON_CLOSE)
        block = ctypes.byref(limits), ctypes.sizeof(limits)
        _checked(_kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, *block))
        opened = _kernel.OpenProcess(_PROCESS_ALL_ACCESS, False, self.process.pid)
        handle = wintypes.HANDLE(_checked(opened))
        try:
            _checked(_kernel.AssignProcessToJobObject(self._job, handle))
            ctypes.WinDLL("ntdll").NtResumeProcess(handle)
        finally:
            _kernel.CloseHandle(handle)

    def kill(self) -> None:
        """End the program and its children."""
        _kernel.TerminateJobObject(self._job, 1)

    def close(self) -> None:
        """End them, and wait a while for them to let go of their files."""
        self.kill()
        state = _Accounting()
        block = ctypes.byref(state), ctypes.sizeof(state)
        for _ in range(200):
            _kernel.QueryInformationJobObject(self._job, _BASIC_ACCOUNTING, *block, None)
            if not state.active:
                break
            time.sleep(0.01)
        _kernel.CloseHandle(self._job)
