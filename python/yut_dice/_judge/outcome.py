"""What one run of a program came to."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from .cases import Dice

Verdict = Literal["passed", "wrong answer", "crashed", "timed out", "did not compile", "no answer"]

# More digits than any integer type holds are noise, and Python refuses to convert thousands.
MAX_DIGITS = 40
_SHOWN_LINES = 20
_SHOWN_COLUMNS = 300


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


class CompileError(Exception):
    """The source did not build. The message is the compiler's."""


def excerpt(text: str, keep: Literal["head", "tail"]) -> str:
    """A few indented lines of a program's own words, fit to print and the same on every run."""
    text = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", text)
    text = re.sub(r"0x[0-9a-fA-F]{8,}", "0x...", text)
    lines = text.strip("\r\n").expandtabs(4).splitlines()
    if len(lines) > _SHOWN_LINES:
        lines = (
            [*lines[:_SHOWN_LINES], "..."] if keep == "head" else ["...", *lines[-_SHOWN_LINES:]]
        )
    return "\n".join(
        "  " + "".join(c if c.isprintable() else "?" for c in line[:_SHOWN_COLUMNS])
        for line in lines
    )
