"""Looks at what a program really does: its additions, and in C and C++ its use of memory."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..._core import EVENT_BYTES, MAX_EVENTS, Finding, Observation, examine_log, solve
from ..._display.text import MarkedPlay
from ..._language import Language
from ..._reports import Clue
from ..._run.toolchains.base import Built
from ..examination import Examination
from ..external import SourceProgram
from ..function import FunctionProgram
from ..outcome import Program, Result
from . import memory, words
from .sites import Watcher
from .watch_function import FunctionWatcher
from .watch_source import SourceWatcher

# Failing cases are watched two at a time, until a round brings a clue.
_ROUNDS = 3
# A time-out after fewer moves than this is a program that is stuck, not one that is slow.
_FEW_MOVES = 10_000


@dataclass
class Investigation:
    """All that looking found."""

    clues: list[Clue] = field(default_factory=list)
    play: MarkedPlay | None = None
    # Whether a mistake that the answers suggest must be withdrawn.
    overrules_answers: bool = False
    # Why watching gave no clue.
    unwatched: str = ""
    # For a crash or a time-out: its line, if the run itself did not say, and what led up to it.
    place: str = ""
    before_stop: list[str] = field(default_factory=list)
    # For a program that passes.
    warning: str = ""


def easiest_first(results: Iterable[Result]) -> list[Result]:
    """A play with fewer pieces is easier to follow."""
    return sorted(results, key=lambda result: max(solve(result.dice).pieces))


def investigate(program: Program, found: Examination, say: Language) -> Investigation:
    """Trouble here costs only clues: it never raises, and never changes a verdict."""
    evidence = Investigation(unwatched=say("unwatched:source"))
    stops = [r for r in found.failures()[:1] if r.verdict in ("crashed", "timed out")]
    wrong = [] if found.unsteady else easiest_first(found.having("wrong answer"))
    watcher: Watcher | None = None
    inspection = memory.Inspection()
    if isinstance(program, SourceProgram):
        watcher, sanitized = _builds(program, bool(stops or wrong))
        with suppress(Exception):
            inspection = memory.inspect(program, sanitized, found)
    elif not isinstance(program, FunctionProgram):
        evidence.unwatched = say("unwatched:command")
    elif (stops or wrong) and not program.is_stuck:
        with suppress(Exception):
            watcher = FunctionWatcher(program)

    # What a program does after a memory error is only the effect of it.
    if watcher and not inspection.errors:
        with suppress(Exception):
            if wrong:
                _watch_answers(watcher, wrong, found, evidence, say)
            if stops:
                _watch_stop(watcher, stops[0], evidence, say)
    has_leads = bool(evidence.clues or inspection.errors or found.diagnosis.alternatives())
    evidence.clues = [*inspection.errors, *evidence.clues, *inspection.certain]
    evidence.clues += [] if has_leads else inspection.possible
    evidence.overrules_answers |= inspection.explains_failure
    evidence.place, evidence.warning = inspection.place, inspection.warning
    return evidence


def _builds(program: SourceProgram, is_watched: bool) -> tuple[Watcher | None, Built | None]:
    """Both are built at once, so that together they cost one compile."""

    def attempt(build: Callable[[SourceProgram], Any]) -> Any:
        with suppress(Exception):
            return build(program)

    builds: list[Any] = [SourceWatcher if is_watched else lambda _: None, memory.build]
    watcher, sanitized = program.order.workspace.each(partial(attempt, each) for each in builds)
    return watcher, sanitized


def _watch_answers(
    watcher: Watcher,
    wrong: Sequence[Result],
    found: Examination,
    evidence: Investigation,
    say: Language,
) -> None:
    seen: list[tuple[Result, list[Observation]]] = []
    for first in range(0, min(2 * _ROUNDS, len(wrong)), 2):
        results, reason = wrong[first : first + 2], "unclear"
        with closing(watcher.watch(results)) as runs:
            for result, run in zip(results, runs, strict=True):
                if run.outcome.fault == "timed out" or len(run.log) >= MAX_EVENTS * EVENT_BYTES:
                    reason = "cap"
                if run.outcome.got != result.outcome.got:
                    reason = "cap" if reason == "cap" else "differs"
                elif observations := _examine(watcher, run.log, result)[0]:
                    seen.append((result, observations))
                del run
        evidence.unwatched = say(f"unwatched:{reason}")
        if seen or reason != "unclear":
            break
    if seen:
        result, observations = min(seen, key=lambda pair: len(pair[1][0].points))
        evidence.overrules_answers = any(o.contradicts(found.diagnosis) for o in observations)
        _tell(watcher, result, observations, evidence, say)


def _watch_stop(watcher: Watcher, stop: Result, evidence: Investigation, say: Language) -> None:
    (run,) = watcher.watch([stop])
    if run.outcome.fault != stop.outcome.fault:
        return
    observations, moves, points = _examine(watcher, run.log, stop)
    if stop.verdict == "timed out" and moves > _FEW_MOVES:
        evidence.before_stop.append(say("still-searching"))
    elif points:
        evidence.before_stop.append(say("last-play", sum=words.added_up(points)))
    if stop.verdict == "crashed":
        evidence.before_stop.append(words.variables(run.variables, say))
        if observations and not evidence.clues:
            _tell(watcher, stop, observations, evidence, say)


def _examine(
    watcher: Watcher, log: bytes, result: Result
) -> tuple[list[Observation], int, list[int]]:
    got = result.outcome.got
    # Any answer beyond this is as impossible as any other.
    clamped = got and max(-(10**9), min(got, 10**9))
    return examine_log(log, [site.is_chained for site in watcher.sites], result.dice, clamped)


def _tell(
    watcher: Watcher,
    result: Result,
    observations: Sequence[Observation],
    evidence: Investigation,
    say: Language,
) -> None:
    first = observations[0]
    variables = watcher.variables(result, first.moment[0]) if first.moment else ""
    evidence.clues = [
        words.clue(each, result, watcher.sites, variables if each is first else "", say)
        for each in observations
    ]
    is_illegal = isinstance(first.finding, Finding.Illegal)
    if first.path or is_illegal:
        gain = first.points[-1] if is_illegal else None
        is_missed = isinstance(first.finding, Finding.Missed)
        evidence.play = MarkedPlay(result.dice, first.path, first.turn, is_illegal, gain, is_missed)
