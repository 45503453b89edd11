"""A program that runs as a process of its own: a source file, or any command."""

import os
import shutil
import signal
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

from .._language import Language
from .._run.process import Finished, Limits
from .._run.text import excerpt
from .._run.toolchains import python
from .._run.toolchains.base import Built, Order, Toolchain, lay_out
from .._run.workspace import Workspace
from .cases import Dice, as_input
from .files import USUAL_INPUTS, data_names, lay_input, stamps
from .outcome import Outcome, Result, read_answer, where


class CommandProgram:
    """A user's own command. It runs in the current folder."""

    limit_seconds = 2

    def __init__(
        self, arguments: Sequence[Any], workspace: Workspace, timeout: float, say: Language
    ) -> None:
        if not all(isinstance(argument, str | os.PathLike) for argument in arguments):
            raise TypeError("a command must be a list of strings or paths")
        if not arguments:
            raise ValueError("the command is empty")
        name, *rest = map(os.fspath, arguments)
        if (found := shutil.which(name)) is None:
            raise FileNotFoundError(
                f"cannot run {name!r}: it is not on PATH, nor the path of a program "
                "(such as ./a.out)"
            )
        self._execute = partial(workspace.execute, [found, *rest], None, Limits(timeout))
        self._workspace, self._say = workspace, say

    def run(self, cases: Sequence[Dice]) -> Generator[Outcome, None, None]:
        """Run the cases in parallel."""
        return self._workspace.each(partial(self._run_case, dice) for dice in cases)

    def warnings(self) -> list[str]:
        """Nothing is known of its source."""
        return []

    def kept_between_cases(self) -> list[str]:
        """Each case is a new process."""
        return []

    def _run_case(self, dice: Dice) -> Outcome:
        finished = self._execute(python.SETTINGS, as_input(dice))
        return _outcome(finished, self._workspace.readable(finished.stderr), self._say)


class SourceProgram:
    """A file, built once. Each case runs in a new folder. Raises `CompileError`."""

    def __init__(self, toolchain: Toolchain, order: Order, timeout: float) -> None:
        self.toolchain, self.order, self.timeout = toolchain, order, timeout
        self.limit_seconds = toolchain.seconds
        self.built = order.workspace.do(partial(toolchain.build, order))
        self._named = data_names(toolchain.strings(order.source))
        self._offered = list(dict.fromkeys([*self._named, *USUAL_INPUTS]))
        self._results: list[Result] = []
        self._written: set[str] = set()

    def run(self, cases: Sequence[Dice]) -> Generator[Outcome, None, None]:
        """Run the cases in parallel."""
        jobs = (partial(self._run_case, dice, self._offered) for dice in cases)
        with closing(self.order.workspace.each(jobs)) as outcomes:
            for dice, outcome in zip(cases, outcomes, strict=True):
                self._results.append(Result(dice, outcome))
                yield outcome

    def warnings(self) -> list[str]:
        """Any file that stands in for input or output, and what the build noticed."""
        is_silent = all(result.outcome.got is None for result in self._results)
        written = sorted(self._written) if is_silent else []
        return [
            *(self.order.say("reads-file", name=name) for name in self._files_read()[:1]),
            *(self.order.say("writes-file", name=name) for name in written[:1]),
            *self.built.objections,
        ]

    def kept_between_cases(self) -> list[str]:
        """Each case is a new process."""
        return []

    def _files_read(self) -> list[str]:
        """The code that opens a file may never run, so see whether the file makes a difference."""
        names = [name for name in self._named if name not in self._written]
        # These are not ours to write, so all that they show is an answer that never changes.
        elsewhere = [name for name in names if PureWindowsPath(name).anchor]
        if elsewhere and len({result.outcome.got for result in self._results}) == 1:
            return elsewhere
        dice, given = self._results[0]
        if given.fault == "timed out":
            return []
        offers = ([other for other in self._offered if other != name] for name in names)
        outcomes = self.order.workspace.each(partial(self._run_case, dice, o) for o in offers)
        pairs = zip(names, outcomes, strict=True)
        return [name for name, denied in pairs if denied[1:3] != given[1:3]]

    def prepare(self, dice: Dice, built: Built, names: Sequence[str] | None = None) -> Path:
        """A folder to run in, with the input under each name. `clear` removes it."""
        home = self.order.workspace.new_folder()
        # Deep enough that "../../input.txt" is still ours.
        folder = home / "in" / "here"
        folder.mkdir(parents=True)
        lay_input(as_input(dice), self._offered if names is None else names, folder, home)
        return lay_out(folder, built.files)

    def execute(self, dice: Dice, built: Built, folder: Path, limits: Limits) -> Finished:
        """Run this program, or another build of it. Only a job may call this."""
        workspace = self.order.workspace
        return workspace.execute(built.command, folder, limits, built.env, as_input(dice))

    @staticmethod
    def clear(folder: Path) -> None:
        """Remove what `prepare` made."""
        shutil.rmtree(folder.parents[1], ignore_errors=True)

    def _run_case(self, dice: Dice, names: Sequence[str]) -> Outcome:
        folder, say = self.prepare(dice, self.built, names), self.order.say
        before = stamps(self._named, folder)
        limits = Limits(self.timeout, signal=self.toolchain.where_signal)
        finished = self.execute(dice, self.built, folder, limits)
        self._written.update(name for name, *_ in stamps(self._named, folder) - before)
        self.clear(folder)
        complaint = self.order.workspace.readable(finished.stderr, folder)
        outcome = _outcome(finished, complaint, say)
        if outcome.fault in ("crashed", "timed out"):
            output = f"{complaint}\n{self.order.workspace.readable(finished.stdout)}"
            if stop := self.toolchain.find_stop(output, self.built.name):
                place = where(outcome.fault, stop.line, self.order.source.line(stop.line), say)
                error = excerpt(stop.error) if outcome.fault == "crashed" else ""
                return outcome._replace(detail=f"{place}\n{error}".strip())
        return outcome


def answer_of(finished: Finished, say: Language) -> Outcome:
    """What a process answered, or why it did not."""
    if finished.status is None:
        return Outcome(finished.seconds, fault="timed out")
    if finished.status:
        return Outcome(finished.seconds, fault="crashed", detail=_ending(finished.status, say))
    # An answer is ASCII in any encoding, once the padding of UTF-16 is gone.
    printed = finished.stdout.replace(b"\0", b"").decode("ascii", "replace")
    return read_answer(printed, finished.seconds, say)


def _outcome(finished: Finished, complaint: str, say: Language) -> Outcome:
    outcome = answer_of(finished, say)._replace(memory=finished.memory)
    if outcome.detail and complaint.strip():
        detail = f"{outcome.detail}\n{say('stderr')}\n{excerpt(complaint, 'tail')}"
        return outcome._replace(detail=detail)
    return outcome


def _ending(status: int, say: Language) -> str:
    if status < 0:
        names = {number.value: number.name for number in signal.Signals}
        return say("killed", signal=names.get(-status, -status))
    # Windows's crash codes are known by their hexadecimal.
    return say("exit-status", status=status if status < 256 else f"0x{status:X}")
