"""`check_board`: walks a user's encoding of the board beside the real one."""

import reprlib
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from typing import Any, Literal, NamedTuple, TypeVar

from .._core import BOARD, Square
from .._display.text import spaced
from .._language import Language, choose
from .._reports import BoardReport
from .._run.limited_call import call_limited
from .cases import Dice

_Position = TypeVar("_Position", bound=Hashable)

WALK_SECONDS = 10.0
_DICE = range(1, 6)
_START, _FINISH = BOARD["start"], BOARD["finish"]


def check_board(
    start: _Position,
    step: Callable[[_Position, int], _Position | None],
    points: Callable[[_Position], object],
    *,
    lang: Literal["ko", "en"] | None = None,
) -> BoardReport:
    """Prove your encoding of the board right, or find the shortest dice that show it wrong.

    `start` is your start position: any hashable value. `step(position, die)` is where a piece
    stops, and `points(position)` is what it earns there. Any positions past the end, or `None`,
    may stand for the finish; neither function is called on them. `lang` is as for `check`.

    >>> check_board(BOARD["start"], BOARD.destination, lambda square: square.points).passed
    True
    >>> print(check_board(0, lambda n, die: n + die, lambda n: 2 * n, lang="en"))
    Wrong destination after dice 5 1: the piece should be on inner 13, but step(5, 1) is 6, \
which is your outer 12 (after dice 1 5).
    """
    say = choose(lang)
    for name, function in [("step", step), ("points", points)]:
        if not callable(function):
            raise TypeError(f"{name} must be a function, not {type(function).__name__}")
    walk = _Walk(start, step, points, say)
    call = call_limited(walk.run, WALK_SECONDS)
    if call.timed_out:
        return walk.fail(walk.latest, "board-endless", call=walk.calling, seconds=WALK_SECONDS)
    if isinstance(call.error, KeyboardInterrupt):
        raise call.error
    if call.error is not None:
        return walk.raised(walk.latest, walk.calling, call.error)
    assert isinstance(call.value, BoardReport)
    return call.value


class _Visit(NamedTuple):
    """One piece after some dice: its real square, and the user's position."""

    dice: Dice
    square: Square
    position: Any
    call: str = ""


class _Walk:
    """Breadth first, so that the first fault has the shortest dice.

    It goes on past a fault, since the other positions help to say what kind of fault it is.
    Without `points`, it compares the arrows alone.
    """

    def __init__(
        self,
        start: Any,
        step: Callable[[Any, int], Any],
        points: Callable[[Any], Any] | None,
        say: Language,
    ) -> None:
        self._step, self._points, self._say = step, points, say
        self._first = self.latest = _Visit((), _START, start)
        self.calling = ""
        self._by_square: dict[Square, _Visit] = {}
        self._by_position: dict[Any, _Visit] = {}

    def run(self) -> BoardReport:
        if not _is_hashable(self._first.position):
            return self.fail(self._first, "board-unhashable")
        faults = list(self._faults())
        if not faults:
            moves = len(self._by_square) * len(_DICE)
            return BoardReport(True, self._say("board-passed", count=moves), None, None)
        return faults[0] if isinstance(faults[0], BoardReport) else self._describe(faults[0])

    def _faults(self) -> Iterator[_Visit | BoardReport]:
        self._by_square[_START] = self._by_position[self._first.position] = self._first
        queue = deque([self._first])
        while queue:
            before = queue.popleft()
            for die in _DICE:
                fault = self._move(before, die)
                if fault is not None:
                    yield fault
                elif self._by_square.get(self.latest.square) is self.latest:
                    queue.append(self.latest)

    def _move(self, before: _Visit, die: int) -> _Visit | BoardReport | None:
        """Records the move if it is right. A fault is a report, or a visit to describe later."""
        self.calling = f"step({_show(before.position)}, {die})"
        square = BOARD.destination(before.square, die)
        visit = self.latest = _Visit((*before.dice, die), square, None, self.calling)
        try:
            visit = self.latest = visit._replace(position=self._step(before.position, die))
            if not _is_hashable(visit.position):
                return self.fail(visit, "board-unhashable")
            if visit.position in self._by_position:
                return None if self._by_position[visit.position].square == square else visit
            if square != _FINISH:
                is_new = square not in self._by_square and visit.position is not None
                if not is_new or not self._scores_rightly(visit):
                    return visit
                self._by_square[square] = visit
        except Exception as error:
            return self.raised(visit, self.calling, error)
        self._by_position[visit.position] = visit
        return None

    def _scores_rightly(self, visit: _Visit) -> bool:
        try:
            return self._points is None or bool(self._points_of(visit) == visit.square.points)
        except Exception:
            # It may yet turn out to be their finish. If not, describing it raises this again.
            return False

    def _points_of(self, visit: _Visit) -> Any:
        assert self._points is not None
        self.latest, self.calling = visit, f"points({_show(visit.position)})"
        return self._points(visit.position)

    def _describe(self, visit: _Visit) -> BoardReport:
        square, other = visit.square, self._by_position.get(visit.position)
        if other is not None and other.square != square:
            is_twin = other.square.points == square.points > 0
            phrase = "board-merged" if is_twin else "board-destination"
            return self.fail(visit, phrase, other=other.square, first_when=self._when(other))
        if visit.position is None:
            return self.fail(visit, "board-destination", other=_FINISH, first_when="None")
        got, known = self._points_of(visit), self._by_square.get(square)
        if known is None:
            arrows = _Walk(self._first.position, self._step, None, self._say)
            is_another_squares = got in [real.points for real in BOARD]
            if is_another_squares and next(arrows._faults(), None) is not None:
                return self.fail(visit, "board-elsewhere", got=_show(got))
            return self.fail(visit, "board-points", right=square.points, got=_show(got))
        if got == square.points:
            first, when = _show(known.position), self._when(known)
            return self.fail(visit, "board-split", first=first, first_when=when)
        return self.fail(visit, "board-stray", known=_show(known.position))

    def _when(self, visit: _Visit) -> str:
        return self._say("after", dice=spaced(visit.dice)) if visit.dice else self._say("at-start")

    def raised(self, visit: _Visit, call: str, error: BaseException) -> BoardReport:
        return self.fail(visit, "board-raised", call=call, error=_show(error))

    def fail(self, visit: _Visit, phrase: str, **values: object) -> BoardReport:
        facts = {"when": self._when(visit), "position": _show(visit.position), "call": visit.call}
        message = self._say(phrase, square=visit.square, **{**facts, **values})
        return BoardReport(False, message, visit.dice, visit.square)


def _show(value: object) -> str:
    shortener = reprlib.Repr()
    shortener.maxother = 120
    return shortener.repr(value)


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True
