"""A program that is a Python callable, and so runs inside this process."""

import inspect
import operator
import sysconfig
import traceback
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import Any

from .._language import Language
from .._reports import Verdict
from .._run.limited_call import Call, call_limited
from .._run.printed import catching
from .._run.text import excerpt
from .._run.toolchains.python import PYTHON
from .cases import Dice
from .namespace import Namespace
from .outcome import MAX_DIGITS, Outcome, read_answer, where

_LIBRARIES = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(__file__).parents[1]),
)


class FunctionProgram:
    """Its cases run one at a time, since such functions often keep their state in globals."""

    limit_seconds = PYTHON.seconds

    def __init__(
        self,
        function: Callable[..., object],
        timeout: float,
        say: Language,
        waiting: Callable[[], object],
    ) -> None:
        self.function, self.timeout, self._say, self._waiting = function, timeout, say, waiting
        self._takes_ten = not _accepts(function, 1) and _accepts(function, 10)
        self.namespace = Namespace(function)
        self.is_stuck = self._is_spoilt = False

    def run(self, cases: Sequence[Dice]) -> Generator[Outcome, None, None]:
        """Call the function for each case when its outcome is asked for."""
        for dice in cases:
            if self.is_stuck or self._is_spoilt:
                return
            state = self.namespace.state()
            outcome, _ = self.call(self.function, dice, self.timeout)
            # Stopped in the middle of a move, it would get the next cases wrong through our fault.
            self._is_spoilt = outcome.fault == "timed out" and self.namespace.state() != state
            yield outcome

    def warnings(self) -> list[str]:
        """Whether a call was left running."""
        return [self._say("still-running")] if self.is_stuck else []

    def kept_between_cases(self) -> list[str]:
        """Such as a best total that is never set back to 0."""
        return self.namespace.never_reset()

    def call(
        self, function: Callable[..., object], dice: Dice, timeout: float
    ) -> tuple[Outcome, Call]:
        """Call this function, or a watched copy of it."""
        with catching() as printed:

            def answer() -> object:
                printed.catch_this_thread()
                return function(*dice) if self._takes_ten else function(list(dice))

            call = call_limited(answer, timeout, self._waiting)
        self.is_stuck |= call.is_running
        return self._outcome(call, printed.text), call

    def _outcome(self, call: Call, printed: str) -> Outcome:
        say, seconds = self._say, call.seconds
        if call.timed_out:
            return Outcome(seconds, fault="timed out", detail=self._where("timed out", call.stack))
        if isinstance(call.error, KeyboardInterrupt):
            raise call.error
        if call.error is not None:
            place = self._where("crashed", traceback.extract_tb(call.error.__traceback__))
            error = "".join(traceback.format_exception_only(call.error))
            detail = f"{place or say('raised')}\n{excerpt(error)}"
            return Outcome(seconds, fault="crashed", detail=detail)
        if call.value is None and (shown := read_answer(printed, seconds, say)).got is not None:
            return shown
        if (got := _integer(call.value)) is None:
            kind = "None" if call.value is None else f"<{type(call.value).__name__}>"
            return Outcome(seconds, fault="no answer", detail=say("returned", value=kind))
        is_quiet = printed.strip() in ("", str(got))
        return Outcome(seconds, got, warning="" if is_quiet else say("extra-output"))

    def _where(self, fault: Verdict, stack: traceback.StackSummary) -> str:
        """The innermost frame that is the user's own."""
        for frame in reversed(stack):
            if frame.lineno and not frame.filename.startswith((*_LIBRARIES, "<frozen")):
                return where(fault, frame.lineno, frame.line or frame.name, self._say)
        return ""


def _accepts(function: Callable[..., object], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def _integer(value: Any) -> int | None:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    try:
        number = operator.index(value)
    except TypeError:
        return None
    return None if isinstance(value, bool) or abs(number) >= 10**MAX_DIGITS else number
