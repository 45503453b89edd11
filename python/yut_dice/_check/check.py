"""`check`: runs a program on the cases, and reports."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from numbers import Real
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from .._core import Diagnosis, max_score
from .._display.text import move_table, render, spaced, width
from .._language import Language, choose
from .._options import DEFAULT_TIMEOUT
from .._reports import PROBLEM_SECONDS, Failure, Report
from .._run.toolchains.build import CompileError, build, read_source
from .._run.workspace import Workspace
from .cases import Dice, choose_cases
from .diagnosis import Explanation, explain, unexplained
from .external import ExternalProgram, as_command
from .function import FunctionProgram
from .outcome import Outcome, Program, Verdict
from .progress import progress_bar

MAX_TIMEOUT = 86_400

_Path: TypeAlias = str | os.PathLike[str]
_Checkable: TypeAlias = Callable[[list[int]], object] | _Path | Sequence[_Path]


def check(
    program: _Checkable,
    *,
    cases: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
    lang: Literal["ko", "en"] | None = None,
) -> Report:
    """Judge a program for this puzzle, and say what is wrong with it.

    `program` is a function from a list of ten ints to the answer, the path of a .py, .c, .cpp
    or .java file, or a command as a list. It runs with all your rights: this is not a sandbox.

    `cases` adds that many seeded random inputs to the chosen set, `timeout` is the seconds
    allowed for each case, and `lang` is the report's language, by default the locale's.
    A missing file or compiler raises `FileNotFoundError`.

    >>> check(max_score).passed
    True
    >>> check(lambda dice: 190).failure
    Failure(dice=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1), expected=133, got=190)
    """
    say, inputs = choose(lang), choose_cases(cases)
    if isinstance(timeout, bool) or not isinstance(timeout, Real):
        raise TypeError(f"timeout must be a number of seconds, found {timeout!r}")
    if not 0 < timeout <= MAX_TIMEOUT:
        raise ValueError(f"timeout must be above 0 and at most {MAX_TIMEOUT:,} s, found {timeout}")
    try:
        with _opened(program, float(timeout), say) as opened:
            results, diagnosis = _examine(opened, inputs, say)
            warnings = opened.warnings()
    except CompileError as error:
        message = f"{say('did not compile')}\n{error}"
        return Report("did not compile", message, (), 0, 0.0, (), None, say.code)
    return _report(results, diagnosis, warnings, float(timeout), say)


@contextmanager
def _opened(program: _Checkable, timeout: float, say: Language) -> Iterator[Program]:
    if callable(program):
        yield FunctionProgram(program, timeout, say)
        return
    with closing(Workspace()) as workspace:
        if isinstance(program, str | os.PathLike):
            source = read_source(Path(program))
            yield ExternalProgram(
                build(source, workspace, say), source.text, workspace, timeout, say
            )
        elif isinstance(program, list | tuple):
            yield ExternalProgram(as_command(program), None, workspace, timeout, say)
        else:
            kind = type(program).__name__
            raise TypeError(f"program must be a function, a path or a list, not {kind}")


class _Result(NamedTuple):
    dice: Dice
    outcome: Outcome

    def verdict(self) -> Verdict:
        is_right = self.outcome.got == max_score(self.dice)
        return self.outcome.fault or ("passed" if is_right else "wrong answer")


def _examine(
    program: Program, cases: Sequence[Dice], say: Language
) -> tuple[list[_Result], Diagnosis | None]:
    """Runs cases for as long as they can tell us something.

    Results count in the order of the cases, not of their finishing, so that reports repeat.
    """
    results, diagnosis = [], Diagnosis()
    with progress_bar(len(cases), say("progress")) as bar:
        while cases:
            for dice, outcome in zip(cases, program.run(cases), strict=True):
                results.append(_Result(dice, outcome))
                bar.update()
                # A crash can be foretold, when wrong rules leave no legal play. These cannot.
                if outcome.fault in ("timed out", "no answer"):
                    return results, None
                diagnosis.observe(dice, outcome.got)
                if diagnosis.is_hopeless():
                    return results, None
            cases = diagnosis.telling_cases()
            bar.total = len(results) + len(cases)
    return results, diagnosis


def _report(
    results: Sequence[_Result],
    diagnosis: Diagnosis | None,
    warnings: Sequence[str],
    timeout: float,
    say: Language,
) -> Report:
    outcomes = [result.outcome for result in results]
    slowest = max(outcome.seconds for outcome in outcomes)
    warnings = [*warnings, *dict.fromkeys(o.warning for o in outcomes if o.warning)]
    if any(o.seconds > PROBLEM_SECONDS and o.fault != "timed out" for o in outcomes):
        warnings.append(say("too-slow", limit=PROBLEM_SECONDS))

    verdict: Verdict = "passed"
    lines, failure, found = [say("passed", count=len(results))], None, Explanation()
    for number, result in enumerate(results, 1):
        if (verdict := result.verdict()) != "passed":
            failure = Failure(result.dice, max_score(result.dice), result.outcome.got)
            fallback = unexplained(failure, say) if verdict == "wrong answer" else found
            found = (diagnosis and explain(diagnosis, failure, say)) or fallback
            lines = [say(verdict, case=number, timeout=timeout), *_case_lines(failure, say)]
            lines += filter(None, [result.outcome.detail, *found.lines])
            break
    if found.path:
        lines += ["", render(move_table(found.path, say), found.turn)]
    return Report(
        verdict=verdict,
        message="\n".join(lines),
        warnings=tuple(warnings),
        cases_run=len(results),
        slowest_seconds=slowest,
        mistakes=found.mistakes,
        failure=failure,
        _lang=say.code,
        _path=found.path,
        _turn=found.turn,
    )


def _case_lines(failure: Failure, say: Language) -> list[str]:
    facts = {"dice": spaced(failure.dice), "expected": failure.expected, "got": failure.got}
    return [
        f"  {say(name)}{' ' * (10 - width(say(name)))}{value}"
        for name, value in facts.items()
        if value is not None
    ]
