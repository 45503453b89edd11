"""What every way of watching shares. `src/clues/log.rs` describes the log."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, Protocol

from ..outcome import Outcome, Result

ENTER, LEAVE, LOOP = -1, -2, -3


class Site(NamedTuple):
    """An addition in the user's source."""

    line: int
    code: str
    left: str
    right: str
    # Whether its left operand is another addition, as in `total + x + 1`.
    is_chained: bool


class Watched(NamedTuple):
    """One run of a watched copy. `variables` are those of a crash, in Python."""

    outcome: Outcome
    log: bytes
    variables: str = ""


class Watcher(Protocol):
    """A copy of a program that logs its additions."""

    sites: list[Site]

    def watch(self, results: Sequence[Result]) -> Generator[Watched, None, None]:
        """Run these cases again."""

    def variables(self, result: Result, event: int) -> str:
        """The variables at an event of the log, one on each line, if the language can show them."""


def watch_seconds(result: Result, timeout: float) -> float:
    """Watching slows a program down. One that timed out need only be seen for a moment."""
    return min(timeout, 2) if result.verdict == "timed out" else 10 + 10 * result.outcome.seconds
