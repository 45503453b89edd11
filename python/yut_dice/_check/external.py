"""A program that runs as a process of its own: a source file, or any command."""

import os
import re
import shutil
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import count
from pathlib import Path

from .._language import Language
from .._run.text import excerpt
from .._run.toolchains.build import PYTHON_SETTINGS, Built
from .._run.workspace import Finished, Workspace, result_of
from .cases import Dice, as_input
from .files import USUAL_INPUTS, find_named, lay_input
from .outcome import MAX_DIGITS, Outcome

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


def as_command(arguments: Sequence[object]) -> Built:
    """Check a user's own command."""
    if not all(isinstance(argument, str | os.PathLike) for argument in arguments):
        raise TypeError("a command must be a list of strings or paths")
    if not arguments:
        raise ValueError("the command is empty")
    name, *rest = (os.fspath(argument) for argument in arguments)  # type: ignore[call-overload]
    found = shutil.which(name)
    if found is None:
        raise FileNotFoundError(
            f"cannot run {name!r}: it is not on PATH, nor the path of a program (such as ./a.out)"
        )
    return Built([found, *rest], PYTHON_SETTINGS)


def last_integer(output: str) -> int | None:
    """The answer among debug output. A whole float counts if there is nothing better."""
    numbers = [number for number in _NUMBER.findall(output) if len(number) <= MAX_DIGITS]
    for pattern in (r"-?\d+", r"-?\d+\.0+"):
        for number in reversed(numbers):
            if re.fullmatch(pattern, number):
                return int(number.partition(".")[0])
    return None


class ExternalProgram:
    """Built from `source`, it runs each case in a new folder. A command runs in the current one."""

    def __init__(
        self, built: Built, source: str | None, workspace: Workspace, timeout: float, say: Language
    ) -> None:
        self._built, self._workspace, self._timeout, self._say = built, workspace, timeout, say
        self._has_own_folder = source is not None
        self._named = find_named(source or "")
        self._answers: set[int | None] = set()
        self._runs = count()
        self._with_and_without_files: tuple[Future[Outcome], Future[Outcome]] | None = None

    def run(self, cases: Sequence[Dice]) -> Iterator[Outcome]:
        """Start the cases in parallel, and yield their outcomes in order."""
        offered = [*self._named.inputs, *USUAL_INPUTS]
        jobs = [self._start(cases[0], offered)]
        if self._named.inputs and not self._with_and_without_files:
            # The code that opens it may never run, so see whether the file makes a difference.
            self._with_and_without_files = jobs[0], self._start(cases[0], [])
        jobs += [self._start(dice, offered) for dice in cases[1:]]
        for outcome in map(result_of, jobs):
            self._answers.add(outcome.got)
            yield outcome

    def warnings(self) -> list[str]:
        """What the build noticed, and any file that stands in for input or output."""
        read = self._named.elsewhere() if len(self._answers) == 1 else []
        if self._with_and_without_files:
            given, denied = map(result_of, self._with_and_without_files)
            if (given.got, given.fault) != (denied.got, denied.fault):
                read = self._named.inputs
        written = self._named.outputs if self._answers == {None} else []
        return [
            *self._built.warnings,
            *(self._say("reads-file", name=name) for name in read[:1]),
            *(self._say("writes-file", name=name) for name in written[:1]),
        ]

    def _start(self, dice: Dice, input_files: Sequence[str]) -> Future[Outcome]:
        home = self._workspace.folder / f"run-{next(self._runs)}"
        return self._workspace.submit(partial(self._run_case, as_input(dice), home, input_files))

    def _run_case(self, typed: str, home: Path, input_files: Sequence[str]) -> Outcome:
        folder = self._lay_out_folder(home, typed, input_files) if self._has_own_folder else None
        command, env = self._built.command, self._built.env
        finished = self._workspace.execute(command, folder, self._timeout, typed, env)
        shutil.rmtree(home, ignore_errors=True)
        return self._outcome(finished, folder)

    def _lay_out_folder(self, home: Path, typed: str, input_files: Sequence[str]) -> Path:
        # Deep enough that "../../input.txt" is still ours.
        folder = home / "in" / "here"
        folder.mkdir(parents=True)
        for name, text in self._built.files.items():
            (folder / name).write_text(text, encoding="utf-8")
        lay_input(typed, input_files, folder, home)
        return folder

    def _outcome(self, finished: Finished, folder: Path | None) -> Outcome:
        say, seconds = self._say, finished.seconds
        if finished.status is None:
            return Outcome(seconds, fault="timed out")
        # An answer is ASCII in any encoding, once the padding of UTF-16 is gone.
        printed = finished.stdout.replace(b"\0", b"").decode("ascii", "replace")
        got = last_integer(printed)
        if finished.status == 0 and got is not None:
            return Outcome(
                seconds, got, warning=say("extra-output") * (printed.strip() != str(got))
            )
        complaint = excerpt(self._workspace.readable(finished.stderr, folder), "tail")
        quoted = f"\n{say('stderr')}\n{complaint}" if complaint else ""
        if finished.status == 0:
            return Outcome(seconds, fault="no answer", detail=say("printed-no-integer") + quoted)
        return Outcome(seconds, fault="crashed", detail=_ending(finished.status, say) + quoted)


def _ending(status: int, say: Language) -> str:
    if status < 0:
        names = {number.value: number.name for number in signal.Signals}
        return say("killed", signal=names.get(-status, -status))
    # Windows's crash codes are known by their hexadecimal.
    return say("exit-status", status=status if status < 256 else f"0x{status:X}")
