"""A temporary folder and the processes that run in it, all gone when it closes."""

import os
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock, Thread, Timer
from typing import IO, NamedTuple, TypeVar

from .._core import decode

if sys.platform == "win32":
    from .tree_windows import ProcessTree
else:
    from .tree_posix import ProcessTree

T = TypeVar("T")

KEPT_BYTES = 64 * 1024
# Each may be a Java machine, so a large computer does not start one for every core.
_MOST_AT_ONCE = 8


class Finished(NamedTuple):
    """`status` is `None` after a time-out. Of each stream, only the end is kept."""

    status: int | None
    stdout: bytes
    stderr: bytes
    seconds: float


class _Tail(Thread):
    """Drains a pipe, so that a flood neither blocks the program nor fills the memory."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe is not None
        self._pipe, self._kept = pipe, b""
        self.start()

    def run(self) -> None:
        with self._pipe:
            while chunk := self._pipe.read(KEPT_BYTES):
                self._kept = (self._kept + chunk)[-KEPT_BYTES:]

    def result(self) -> bytes:
        # A process that we could not end may hold the pipe open for ever.
        self.join(2)
        return self._kept


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def result_of(future: Future[T]) -> T:
    """Wait in short spells: on Windows, a plain wait is deaf to Ctrl-C."""
    while not wait([future], timeout=0.1).done:
        pass
    return future.result()


class Workspace:
    """Runs processes on its worker threads, where Ctrl-C cannot interrupt their clean-up."""

    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="yut-dice-", ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name).resolve()
        self._pool = ThreadPoolExecutor(min(_cores(), _MOST_AT_ONCE))
        self._lock = Lock()
        self._running: set[ProcessTree] = set()
        self._closed = False

    def close(self) -> None:
        """End every process, and remove the folder."""
        with self._lock:
            self._closed = True
            for tree in self._running:
                tree.kill()
        self._pool.shutdown(cancel_futures=True)
        self._temporary.cleanup()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """Queue a job that may call `execute`."""
        return self._pool.submit(job)

    def execute(
        self,
        command: Sequence[str],
        cwd: Path | None,
        timeout: float,
        typed: str = "",
        env: Mapping[str, str] | None = None,
    ) -> Finished:
        """Run one process to its end, with `typed` as its standard input."""
        scratch = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(self.folder))
        with self._lock:
            if self._closed:
                raise CancelledError
            began = time.perf_counter()
            tree = ProcessTree(command, cwd, {**os.environ, **scratch, **(env or {})})
            self._running.add(tree)
        expired = Event()

        def expire() -> None:
            with self._lock:
                if tree in self._running:
                    expired.set()
                    tree.kill()

        timer = Timer(timeout, expire)
        try:
            timer.start()
            stdout, stderr = _Tail(tree.process.stdout), _Tail(tree.process.stderr)
            assert tree.process.stdin is not None
            with suppress(OSError), tree.process.stdin as stdin:
                stdin.write(typed.encode())
            status = tree.process.wait()
            seconds = time.perf_counter() - began
        finally:
            timer.cancel()
            with self._lock:
                self._running.remove(tree)
            tree.close()
        return Finished(
            None if expired.is_set() else status, stdout.result(), stderr.result(), seconds
        )

    def readable(self, output: bytes, folder: Path | None = None) -> str:
        """Output as text, without the names of temporary folders."""
        if len(output) == KEPT_BYTES:
            # The cut may have fallen inside a letter.
            output = output.lstrip(bytes(range(0x80, 0xC0)))
        text = decode(output)
        for temporary in filter(None, [folder, self.folder]):
            text = text.replace(f"{temporary}{os.sep}", "").replace(str(temporary), ".")
        return text
