"""What one run of a program came to."""

import re
from collections.abc import Generator, Sequence
from typing import NamedTuple, Protocol

from .._core import max_score
from .._language import Language
from .._reports import Failure, Verdict
from .._run.text import excerpt, without_colour
from .cases import Dice

# More digits than any integer type holds are noise, and Python refuses to convert thousands.
MAX_DIGITS = 40


class Outcome(NamedTuple):
    """An answer, or the `fault` and `detail` of why there is none."""

    seconds: float
    got: int | None = None
    fault: Verdict | None = None
    detail: str = ""
    warning: str = ""
    memory: int = 0


class Result(NamedTuple):
    """A case, and its outcome."""

    dice: Dice
    outcome: Outcome

    @property
    def verdict(self) -> Verdict:
        """That of this case alone."""
        is_right = self.outcome.got == max_score(self.dice)
        return self.outcome.fault or ("passed" if is_right else "wrong answer")

    @property
    def failure(self) -> Failure:
        """As a report gives it."""
        return Failure(self.dice, max_score(self.dice), self.outcome.got)


class Program(Protocol):
    """Something that can be judged."""

    # What a judge allows for a case.
    limit_seconds: int

    def run(self, cases: Sequence[Dice]) -> Generator[Outcome, None, None]:
        """The outcome of each case, in order. It may end early, if no more can be run."""

    def warnings(self) -> list[str]:
        """What a real judge would object to, apart from single runs."""

    def kept_between_cases(self) -> list[str]:
        """The global variables that have carried a value from one case to the next."""


def read_answer(printed: str, seconds: float, say: Language) -> Outcome:
    """The last integer among debug output. A whole float counts if there is nothing better."""
    shown = without_colour(printed)
    numbers = [n for n in re.findall(r"-?[0-9]+(?:\.[0-9]+)?", shown) if len(n) <= MAX_DIGITS]
    for pattern in (r"-?\d+", r"-?\d+\.0+"):
        for number in reversed(numbers):
            if re.fullmatch(pattern, number):
                got = int(number.partition(".")[0])
                if printed.strip() == str(got):
                    return Outcome(seconds, got)
                extra = "colour" if shown.strip() == str(got) else "extra-output"
                return Outcome(seconds, got, warning=say(extra))
    return Outcome(seconds, fault="no answer", detail=say("printed-no-integer"))


def quoted(line: int, code: str) -> str:
    """A line of the user's source, with its number."""
    return excerpt(f"{line} | {code}")


def where(fault: Verdict, line: int, code: str, say: Language) -> str:
    """The line of a crash or a time-out."""
    heading = say("running-on" if fault == "timed out" else "stopped-on", line=line)
    return f"{heading}\n{quoted(line, code)}"
