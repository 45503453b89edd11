"""What `check` and `check_board` return."""

from dataclasses import dataclass, field, fields
from typing import Literal

from ._core import Move, Square
from ._language import LANGUAGES
from ._pickles import recipe

Verdict = Literal["passed", "wrong answer", "crashed", "timed out", "did not compile", "no answer"]

PROBLEM_SECONDS = 2


class _Value:
    def __reduce__(self) -> tuple[object, ...]:
        # The order of the fields is the stored format: add new ones last, with a default.
        values = (getattr(self, each.name) for each in fields(self))  # type: ignore[arg-type]
        return recipe(type(self).__name__, *values)


@dataclass(frozen=True)
class Failure(_Value):
    """The first case that a program failed: its `dice`, the `expected` answer, and what it `got`.

    `got` is `None` where the program gave no answer.
    """

    dice: tuple[int, ...]
    expected: int
    got: int | None


@dataclass(frozen=True)
class Mistake(_Value):
    """A known mistake: a fixed `key` such as "wrong-arrow", and an `explanation` for people."""

    key: str
    explanation: str = field(repr=False)


@dataclass(frozen=True, repr=False)
class Report(_Value):
    """What `check` found. Print it, or show it in a notebook. It is true if the program passed.

    verdict          "passed", "wrong answer", "crashed", "timed out", "did not compile"
                     or "no answer"
    message          the finding, for people
    warnings         what a real judge would object to
    cases_run        how many cases were judged
    slowest_seconds  the longest that one took; equality ignores it
    mistakes         the `Mistake`s that match every answer, if any
    failure          the first `Failure`, or `None` where no case failed
    """

    verdict: Verdict
    message: str
    warnings: tuple[str, ...]
    cases_run: int
    slowest_seconds: float = field(compare=False)
    mistakes: tuple[Mistake, ...]
    failure: Failure | None
    _lang: str = "en"
    # The play whose table ends the message, and its offending turn.
    _path: tuple[Move, ...] = ()
    _turn: int | None = None

    @property
    def passed(self) -> bool:
        """Whether the verdict is "passed"."""
        return self.verdict == "passed"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        keys = [mistake.key for mistake in self.mistakes]
        named = f" mistakes={keys}" if keys else ""
        return f"<Report {self.verdict!r} cases_run={self.cases_run}{named}>"

    def __str__(self) -> str:
        return self._with_notes(self.message)

    def _repr_html_(self) -> str:
        from ._display import html, stepper

        if not self._path:
            return html.preformatted(str(self))
        words = self._with_notes(self.message.rpartition("\n\n")[0])
        return stepper(self._path, self._turn or 1, LANGUAGES[self._lang], words)

    def _with_notes(self, message: str) -> str:
        say = LANGUAGES[self._lang]
        notes = [say("warning", text=warning) for warning in self.warnings]
        if self.cases_run:
            notes.append(say("slowest", seconds=self.slowest_seconds, limit=PROBLEM_SECONDS))
        return "\n\n".join(filter(None, [message, "\n".join(notes)]))


@dataclass(frozen=True, repr=False)
class BoardReport(_Value):
    """What `check_board` found. It is true if the boards are the same.

    passed   whether they are
    message  the finding, for people
    dice     the shortest moves of one piece that show a fault, or `None`
    square   the `Square` where those dice really lead, or `None`
    """

    passed: bool
    message: str
    dice: tuple[int, ...] | None
    square: Square | None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        place = "" if self.passed else f" dice={self.dice} square={self.square!r}"
        return f"<BoardReport passed={self.passed}{place}>"

    def __str__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        from ._display import html

        return html.preformatted(self.message)
