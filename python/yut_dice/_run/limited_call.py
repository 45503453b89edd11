"""Calls a function on another thread, so that the caller can give up on it."""

import ctypes
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Thread
from traceback import StackSummary, extract_stack


class _Stop(BaseException):
    """Raised inside a call that has run out of time."""


@dataclass
class Call:
    """What a call came to."""

    value: object = None
    error: BaseException | None = None
    seconds: float = 0.0
    timed_out: bool = False
    # After a time-out: where it was, and whether it could not be stopped.
    stack: StackSummary = field(default_factory=StackSummary)
    is_running: bool = False


def call_limited(
    function: Callable[[], object], timeout: float, waiting: Callable[[], object] = lambda: None
) -> Call:
    """Wait at most `timeout` seconds, calling `waiting` now and then."""
    call = Call()

    def run() -> None:
        try:
            call.value = function()
        except BaseException as error:
            call.error = error

    thread, began = Thread(target=run, daemon=True), time.perf_counter()
    thread.start()
    try:
        # Short waits, since on Windows a long one is deaf to Ctrl-C.
        while thread.is_alive() and (left := began + timeout - time.perf_counter()) > 0:
            thread.join(min(left, 0.1))
            waiting()
        call.seconds, call.timed_out = time.perf_counter() - began, thread.is_alive()
        if call.timed_out and (frame := sys._current_frames().get(thread.ident or 0)):
            call.stack = extract_stack(frame)
    finally:
        _stop(thread)
    call.is_running = thread.is_alive()
    return call


def _stop(thread: Thread) -> None:
    """This stops Python code. A call that is stuck in C goes on until it returns."""
    # More than once, as the function may catch it.
    for _ in range(5):
        if thread.ident is not None and thread.is_alive():
            target, stop = ctypes.c_ulong(thread.ident), ctypes.py_object(_Stop)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(target, stop)
            thread.join(0.1)
