"""A program that is a Python callable, and so runs inside this process."""

import io
import operator
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from typing import Any

from .._language import Language
from .._run.limited_call import call_limited
from .._run.text import excerpt
from .cases import Dice
from .outcome import MAX_DIGITS, Outcome


class _Sink(io.TextIOBase):
    """Swallows what is printed, and remembers that something was."""

    used = False

    def write(self, text: str) -> int:
        self.used = self.used or bool(text.strip())
        return len(text)


class FunctionProgram:
    """Its cases run one at a time, since such functions often keep their state in globals."""

    def __init__(self, function: Callable[[list[int]], object], timeout: float, say: Language):
        self._function, self._timeout, self._say = function, timeout, say
        self._is_stuck = False

    def run(self, cases: Sequence[Dice]) -> Iterator[Outcome]:
        """Call the function for each case when its outcome is asked for."""
        return map(self._run_case, cases)

    def warnings(self) -> list[str]:
        """Whether a call was left running."""
        return [self._say("still-running")] if self._is_stuck else []

    def _run_case(self, dice: Dice) -> Outcome:
        say, sink = self._say, _Sink()
        with redirect_stdout(sink):
            call = call_limited(partial(self._function, list(dice)), self._timeout)
        if call.timed_out:
            self._is_stuck = call.is_running
            return Outcome(call.seconds, fault="timed out")
        if isinstance(call.error, KeyboardInterrupt):
            raise call.error
        if call.error is not None:
            theirs = call.error.__traceback__ and call.error.__traceback__.tb_next
            trace = "".join(traceback.format_exception(type(call.error), call.error, theirs))
            detail = f"{say('raised')}\n{excerpt(trace, 'tail')}"
            return Outcome(call.seconds, fault="crashed", detail=detail)
        got = _integer(call.value)
        if got is None:
            kind = "None" if call.value is None else f"<{type(call.value).__name__}>"
            return Outcome(call.seconds, fault="no answer", detail=say("returned", value=kind))
        return Outcome(call.seconds, got, warning=say("extra-output") * sink.used)


def _integer(value: Any) -> int | None:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    try:
        number = operator.index(value)
    except TypeError:
        return None
    return None if isinstance(value, bool) or abs(number) >= 10**MAX_DIGITS else number
