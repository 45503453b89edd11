"""`check` and `check_many`: what they take, and the steps of a check."""

import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, Literal, TypeAlias

from .._display.report import name_of
from .._reports import Report, Reports
from .._run.source import read_source
from .._run.toolchains import toolchain_for
from .._run.toolchains.base import CompileError, Order, Toolchain
from .._run.workspace import Workspace
from . import findings
from .clues import investigate
from .examination import examine
from .external import CommandProgram, SourceProgram
from .function import FunctionProgram
from .outcome import Program
from .progress import Progress
from .settings import DEFAULT_TIMEOUT, OwnDice, Settings

MAX_PROGRAMS = 1000

_Path: TypeAlias = str | os.PathLike[str]
_Checkable: TypeAlias = Callable[..., object] | _Path | Sequence[_Path]


class _Interrupted(KeyboardInterrupt):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of our frames."""
        return [str(self)]


def check(
    program: _Checkable,
    *,
    cases: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
    lang: Literal["ko", "en"] | None = None,
    dice: OwnDice = (),
    seed: int | None = None,
    thorough: bool | None = None,
    flags: str | Sequence[str] = (),
) -> Report:
    """Judge a program for this puzzle, and say what is wrong with it.

    `program` is the path of a .py, .c, .cpp or .java file, a command as a list, or a function
    that takes the dice (as one list, or as ten arguments) and returns or prints the answer.
    It runs with all your rights: this is not a sandbox.

    cases     adds that many random inputs, and `seed` varies them
    dice      adds your own inputs, one or several, which run first
    thorough  adds a few hundred chosen cases; by default, for C and C++ only
    timeout   the seconds to wait for each case
    flags     more arguments for the compiler, if there is one
    lang      the report's language; by default, the locale's

    A missing file or compiler raises `FileNotFoundError`.

    >>> check(max_score).passed
    True
    >>> check(lambda dice: 190).failure
    Failure(dice=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1), expected=133, got=190)
    """
    settings = Settings(cases, timeout, lang, dice, seed, thorough, flags)
    return _check(program, settings, settings.say("progress"))


def check_many(
    programs: Iterable[_Checkable] | _Path,
    *,
    cases: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
    lang: Literal["ko", "en"] | None = None,
    dice: OwnDice = (),
    seed: int | None = None,
    thorough: bool | None = None,
    flags: str | Sequence[str] = (),
) -> Reports:
    """Judge several programs, and return a mapping from each to its `Report`.

    A folder stands for the source files directly in it. The keywords are as for `check`.

    >>> [report.verdict for report in check_many([max_score, sum]).values()]
    ['passed', 'wrong answer']
    """
    settings = Settings(cases, timeout, lang, dice, seed, thorough, flags)
    found: dict[Hashable, Any] = {}
    for program in _expanded([programs] if isinstance(programs, str | os.PathLike) else programs):
        found[tuple(program) if isinstance(program, list) else program] = program
        if len(found) > MAX_PROGRAMS:
            raise ValueError(f"there are more than {MAX_PROGRAMS:,} programs")
    return Reports({key: _check(each, settings, name_of(each)) for key, each in found.items()})


def _expanded(programs: Iterable[Any]) -> Iterator[Any]:
    """A mistyped name is refused now, and not after all before it have been checked."""
    for program in programs:
        if not isinstance(program, str | os.PathLike):
            yield program
        elif not os.path.isdir(program):
            _toolchain(Path(program))
            yield program
        elif files := [p for p in Path(program).iterdir() if p.is_file() and toolchain_for(p)]:
            yield from sorted(files)
        else:
            raise ValueError(f"{program} holds no .py, .c, .cpp or .java file")


def _toolchain(path: Path) -> Toolchain:
    if "\n" in str(path):
        raise ValueError("this looks like a program's text: save it, and give the file's path")
    if not path.exists():
        raise FileNotFoundError(f"there is no file {path}")
    if path.is_dir():
        raise ValueError(f"{path} is a folder: give it to check_many")
    if not path.is_file() or (toolchain := toolchain_for(path)) is None:
        raise ValueError(
            f"{path} is not a .py, .c, .cpp or .java file: give any other program as a command"
        )
    return toolchain


def _check(given: _Checkable, settings: Settings, label: str) -> Report:
    say = settings.say
    try:
        with ExitStack() as stack:
            bar = stack.enter_context(closing(Progress(label)))
            program = _open(given, settings, stack, bar)
            is_quick = isinstance(program, SourceProgram) and program.toolchain.is_quick
            is_thorough = is_quick if settings.thorough is None else settings.thorough
            found = examine(program, settings.cases(is_thorough), settings.needed, bar)
            evidence = investigate(program, found, say)
            return findings.report(program, found, evidence, settings, is_thorough)
    except CompileError as error:
        return findings.compile_failure(error, say)
    except KeyboardInterrupt:
        raise _Interrupted(say("interrupted")) from None


def _open(given: _Checkable, settings: Settings, stack: ExitStack, bar: Progress) -> Program:
    if callable(given):
        return FunctionProgram(given, settings.timeout, settings.say, bar.tick)
    workspace = stack.enter_context(closing(Workspace(bar.tick)))
    if isinstance(given, str | os.PathLike):
        toolchain, source = _toolchain(Path(given)), read_source(Path(given))
        order = Order(source, workspace, settings.say, settings.flags)
        return SourceProgram(toolchain, order, settings.timeout)
    if isinstance(given, list | tuple):
        return CommandProgram(given, workspace, settings.timeout, settings.say)
    raise TypeError(f"program must be a function, a path or a list, not {type(given).__name__}")
