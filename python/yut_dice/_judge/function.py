"""A program that is a Python callable, and so runs inside this process."""

import ctypes
import io
import operator
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from threading import Thread
from typing import Any

from .._language import Language
from .cases import Dice
from .outcome import MAX_DIGITS, Outcome
from .text import excerpt


class _Stop(BaseException):
    """Raised inside a call that has run out of time."""


class LimitedCall(Thread):
    """Calls a function on another thread, so that the caller can give up on it."""

    def __init__(self, function: Callable[[], object], timeout: float) -> None:
        super().__init__(daemon=True)
        self._function = function
        self.value: object = None
        self.error: BaseException | None = None
        began = time.perf_counter()
        self.start()
        try:
            # Short waits, since on Windows a long one is deaf to Ctrl-C.
            while self.is_alive() and (left := began + timeout - time.perf_counter()) > 0:
                self.join(min(left, 0.1))
            self.seconds = time.perf_counter() - began
            self.timed_out = self.is_alive()
        finally:
            self._interrupt()

    def run(self) -> None:
        """Keep the function's result or exception."""
        try:
            self.value = self._function()
        except BaseException as error:
            self.error = error

    def _interrupt(self) -> None:
        """This stops Python code. A call that is stuck in C goes on until it returns."""
        # More than once, as the function may catch it.
        for _ in range(5):
            if self.ident is not None and self.is_alive():
                thread, stop = ctypes.c_ulong(self.ident), ctypes.py_object(_Stop)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, stop)
                self.join(0.1)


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
            call = LimitedCall(partial(self._function, list(dice)), self._timeout)
        if call.timed_out:
            self._is_stuck = call.is_alive()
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
