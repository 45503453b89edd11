"""What the checker found, as data. `_display` and `_plain` render it."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from ._core import Square
from ._display import report as shown
from ._language import LANGUAGES
from ._pickles import recipe
from ._plain import plain

Verdict = Literal["passed", "wrong answer", "crashed", "timed out", "did not compile", "no answer"]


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


@dataclass(frozen=True)
class Clue(_Value):
    """Something that the program was seen to do.

    kind         "illegal move", "missed move", "wrong total", "memory error" or
                 "compiler warning". More may be added
    dice         the input on which it was seen
    points       the points that the play gains, without zeros; empty where there is no play
    line         the line of the file or cell, from 1, or `None`
    explanation  for people
    """

    kind: str
    dice: tuple[int, ...] = field(repr=False)
    points: tuple[int, ...]
    line: int | None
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
    clues            what the program was seen to do: `Clue`s, the most telling first
    """

    verdict: Verdict
    message: str
    warnings: tuple[str, ...]
    cases_run: int
    slowest_seconds: float = field(compare=False)
    mistakes: tuple[Mistake, ...]
    failure: Failure | None
    clues: tuple[Clue, ...] = ()
    _lang: str = "en"
    # The paragraphs of the message, and the fields of the `MarkedPlay` whose table ends it.
    _findings: tuple[str, ...] = ()
    _play: tuple[Any, ...] | None = None
    _limit_seconds: int = 2
    _megabytes: int = field(default=0, compare=False)

    @property
    def passed(self) -> bool:
        """Whether the verdict is "passed"."""
        return self.verdict == "passed"

    def to_dict(self) -> dict[str, Any]:
        """Return the fields as plain values, as `check --json` prints them."""
        return {"passed": self.passed, **plain(self)}

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        # This is what a failed `assert check(f)` shows.
        facts = f"cases_run={self.cases_run}"
        if self.failure:
            dice = " ".join(map(str, self.failure.dice))
            facts = f"dice={dice!r} expected={self.failure.expected} got={self.failure.got}"
        keys = [mistake.key for mistake in self.mistakes]
        return f"<Report {self.verdict!r} {facts}{f' mistakes={keys}' if keys else ''}>"

    def __str__(self) -> str:
        return shown.as_text(self._content())

    def _repr_html_(self) -> str:
        return shown.as_html(self._content())

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        # What a viewer shows if it drops HTML.
        printer.text(str(self))

    def _content(self) -> shown.Content:
        say = LANGUAGES[self._lang]
        notes = [say("warning", text=warning) for warning in self.warnings]
        if self.cases_run:
            notes.append(say("slowest", seconds=self.slowest_seconds, limit=self._limit_seconds))
        if self._megabytes:
            notes.append(say("peak-memory", megabytes=self._megabytes))
        play = shown.MarkedPlay(*self._play) if self._play else None
        return shown.Content(say, self._findings, play, notes)


class Reports(Mapping[Any, Report]):
    """What `check_many` found: each program's `Report`. It prints as a table.

    A program is looked up as it was given, but a command as a tuple, and a file from a folder
    as a `Path`.
    """

    def __init__(self, reports: Mapping[Hashable, Report]) -> None:
        self._reports = dict(reports)

    def __getitem__(self, program: Hashable) -> Report:
        return self._reports[program]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._reports)

    def __len__(self) -> int:
        return len(self._reports)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return recipe("Reports", self._reports)

    def __repr__(self) -> str:
        return f"<Reports: {sum(map(bool, self.values()))} of {len(self)} passed>"

    def __str__(self) -> str:
        return shown.render(self._table())

    def _repr_html_(self) -> str:
        return shown.table_html(self._table())

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text(str(self))

    def _table(self) -> shown.Table:
        say = LANGUAGES[next((report._lang for report in self.values()), "en")]
        rows: list[list[int | str]] = []
        for program, report in self.items():
            leads = [", ".join(say(f"key:{mistake.key}") for mistake in report.mistakes)]
            for clue in report.clues:
                kind = say(f"kind:{clue.kind}")
                leads.append(say("on-line", what=kind, line=clue.line) if clue.line else kind)
            seconds = say("seconds", seconds=report.slowest_seconds) if report.cases_run else ""
            verdict, lead = say(f"verdict:{report.verdict}"), next(filter(None, leads), "")
            rows.append([shown.name_of(program), verdict, lead, seconds])
        return shown.Table([say(name) for name in ("program", "verdict", "lead", "time")], rows)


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
        return shown.as_html(shown.Content(LANGUAGES["en"], [self.message]))

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text(self.message)
