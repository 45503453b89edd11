"""A temporary folder and the processes that run in it, all gone when it closes."""

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, local
from typing import TypeVar

from .._core import decode
from .process import Finished, Limits, execute

T = TypeVar("T")

# Each may be a Java machine, so a large computer does not start one for every core.
_MOST_AT_ONCE = 8


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workspace:
    """Runs processes on its worker threads, where Ctrl-C cannot interrupt their clean-up.

    `waiting` is called now and then by whoever waits for one.
    """

    def __init__(self, waiting: Callable[[], object]) -> None:
        self._temporary = TemporaryDirectory(prefix="yut-dice-", ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name).resolve()
        self._workers = min(_cores(), _MOST_AT_ONCE)
        self._pool = ThreadPoolExecutor(self._workers)
        self._numbers, self._closed, self._worker = count(), Event(), local()
        self.waiting = waiting

    def close(self) -> None:
        """End every process, and remove the folder."""
        self._closed.set()
        self._pool.shutdown(cancel_futures=True)
        self._temporary.cleanup()

    def new_folder(self) -> Path:
        """An empty folder."""
        folder = self._folder / str(next(self._numbers))
        folder.mkdir()
        return folder

    def each(self, jobs: Iterable[Callable[[], T]]) -> Generator[T, None, None]:
        """Do jobs in parallel, and yield their results in order. Closing it ends the rest."""
        abandoned, jobs = Event(), iter(jobs)
        started: deque[Future[T]] = deque()

        def work(job: Callable[[], T]) -> T:
            self._worker.abandoned = abandoned
            return job()

        try:
            while True:
                room = 4 * self._workers - len(started)
                started += (self._pool.submit(work, job) for job in islice(jobs, room))
                if not started:
                    return
                # Short waits, since on Windows a long one is deaf to Ctrl-C.
                while not wait([started[0]], timeout=0.1).done:
                    self.waiting()
                yield started.popleft().result()
        finally:
            abandoned.set()
            for future in started:
                future.cancel()

    def do(self, job: Callable[[], T]) -> T:
        """Do one job."""
        (result,) = self.each([job])
        return result

    def execute(
        self,
        command: Sequence[str],
        cwd: Path | None,
        limits: Limits,
        env: Mapping[str, str],
        typed: str = "",
    ) -> Finished:
        """Run one process. Only a job may call this."""
        scratch = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(self._folder))
        ends = self._closed, self._worker.abandoned
        env = {**os.environ, **scratch, **env}
        return execute(command, cwd, env, typed, limits, lambda: any(map(Event.is_set, ends)))

    def readable(self, output: bytes, folder: Path | None = None) -> str:
        """Output as text, without the names of temporary folders."""
        text = decode(output).replace("\r\n", "\n")
        for temporary in filter(None, [folder, self._folder]):
            text = text.replace(f"{temporary}{os.sep}", "").replace(str(temporary), ".")
        return text
