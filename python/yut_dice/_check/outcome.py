"""What one run of a program came to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from .._reports import Verdict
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


class Program(Protocol):
    """Something that can be judged."""

    def run(self, cases: Sequence[Dice]) -> Iterator[Outcome]:
        """The outcome of each case, in order."""

    def warnings(self) -> list[str]:
        """What a real judge would object to, apart from single runs."""
