"""Runs a program on cases for as long as they can tell us something."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field

from .._core import Diagnosis
from .._reports import Verdict
from .cases import Dice
from .outcome import Program, Result
from .progress import Progress

# Enough to say how a program fails, even once no known mistake can fit.
_FEWEST_CASES = 10
# Each costs the whole time limit.
_MOST_TIME_OUTS = 3


@dataclass
class Examination:
    """Results count in the order of the cases, not of their finishing, so that reports repeat."""

    results: list[Result] = field(default_factory=list)
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    # Whether the diagnosis had all the cases that it wanted.
    is_diagnosed: bool = False
    # Two answers to the same dice, if they differ.
    unsteady: tuple[Result, Result] | None = None

    def having(self, *verdicts: Verdict) -> list[Result]:
        """The results with one of these verdicts."""
        return [result for result in self.results if result.verdict in verdicts]

    def is_hopeless(self) -> bool:
        """Whether no mistake can be named, as for a program that always crashes or prints 0."""
        first = self.results[0].outcome.got
        return self.diagnosis.is_hopeless() or all(r.outcome.got == first for r in self.results)

    def failures(self) -> list[Result]:
        """The results with any verdict but "passed"."""
        return [result for result in self.results if result.verdict != "passed"]


def examine(program: Program, cases: Sequence[Dice], needed: int, bar: Progress) -> Examination:
    """Of `cases`, a program that has failed runs no more than the first `needed`."""
    found = Examination()
    while cases and _run(program, cases, needed, found, bar):
        cases = [] if found.is_hopeless() else found.diagnosis.telling_cases()
        needed = len(found.results) + len(cases)
    found.is_diagnosed = not cases
    if wrong := found.having("wrong answer"):
        # A function that keeps its best total shows it on a case that it once passed.
        repeated = [*found.having("passed")[:1], wrong[0]]
        outcomes = program.run([result.dice for result in repeated])
        for first, outcome in zip(repeated, list(outcomes), strict=False):
            if outcome.got not in (first.outcome.got, None):
                found.unsteady = found.unsteady or (first, Result(first.dice, outcome))
    return found


def _run(
    program: Program, cases: Sequence[Dice], needed: int, found: Examination, bar: Progress
) -> bool:
    """False if the program has to be given up."""
    bar.expect(len(cases))
    has_failed, count = bool(found.failures()), 0
    with closing(program.run(cases)) as outcomes:
        for count, (dice, outcome) in enumerate(zip(cases, outcomes, strict=False), 1):
            found.results.append(result := Result(dice, outcome))
            bar.advance()
            has_failed |= result.verdict != "passed"
            if outcome.fault == "no answer":
                return False
            if outcome.fault == "timed out":
                time_outs = len(found.having("timed out"))
                if time_outs == _MOST_TIME_OUTS or time_outs == len(found.results) == 2:
                    return False
                continue
            # A crash can be foretold, when wrong rules leave no legal play.
            found.diagnosis.observe(dice, outcome.got)
            enough = _FEWEST_CASES if has_failed and found.is_hopeless() else needed
            if has_failed and len(found.results) >= enough and count < len(cases):
                return True
    return count == len(cases)
