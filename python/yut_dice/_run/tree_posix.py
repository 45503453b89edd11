"""Starts a program so that it and all its children can be ended: Linux and macOS."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import psutil

assert sys.platform != "win32"

_MARK = "YUT_DICE_RUN"


class ProcessTree:
    """A process group. A child that leaves it is still known by a mark in its environment."""

    def __init__(self, command: Sequence[str], cwd: Path | None, env: Mapping[str, str]) -> None:
        self._mark = uuid4().hex
        self._older = set(psutil.pids())
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            env={**env, _MARK: self._mark},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )

    def kill(self) -> None:
        """End the program. `close` sees to any strays."""
        # macOS refuses to signal a group that holds only zombies.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)

    def close(self) -> None:
        """End whatever the program has left running."""
        self.kill()
        # Only a process that is younger than the program can descend from it.
        for pid in set(psutil.pids()) - self._older:
            with suppress(psutil.Error, OSError):
                candidate = psutil.Process(pid)
                if candidate.environ().get(_MARK) == self._mark:
                    candidate.kill()
