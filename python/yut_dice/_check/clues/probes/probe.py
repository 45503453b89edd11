"""Logs the additions of a rewritten Python program.

As a script, it runs one: `probe.py CODE MOST_EVENTS [stop]`. It imports nothing of the package.
"""

import atexit
import marshal
import os
import reprlib
import signal
import sys
from collections.abc import Callable
from struct import Struct, error
from types import FrameType, ModuleType
from typing import Any, NoReturn

LOG, VARIABLES = "yut-dice.log", "yut-dice.txt"
_END = -4
_MOST_VARIABLES = 14
_pack = Struct("<3h").pack


class Probe:
    """Keeps up to `most` events. Then it calls `stop`, if there is one, with the variables."""

    def __init__(self, most: int, stop: Callable[[str], NoReturn] | None = None) -> None:
        self._log = log = bytearray()
        self._room = room = most * len(_pack(0, 0, 0))

        # Closures, and the same lines twice, since this runs millions of times.
        def add(site: int, a: Any, b: Any) -> Any:
            try:
                log.extend(_pack(site, a, b))
            except (error, TypeError):
                note_oddity(site, a, b)
            if len(log) >= room:
                be_full()
            return a + b

        def gain(site: int, a: Any, b: Any) -> Any:
            try:
                log.extend(_pack(site, a, b))
            except (error, TypeError):
                note_oddity(site, a, b)
            if len(log) >= room:
                be_full()
            return b

        def note_oddity(site: int, *operands: object) -> None:
            numbers = [n for n in operands if isinstance(n, int | float)]
            if len(numbers) == len(operands):
                log.extend(_pack(site, *(int(min(32767, max(-32767, n))) for n in numbers)))

        def be_full() -> None:
            del log[room:]
            if stop:
                stop(variables(sys._getframe(2)))

        self.names = {"_yut_add": add, "_yut_gain": gain}

    def finish(self) -> bytearray:
        """The log, marked as whole if it is."""
        if len(self._log) < self._room:
            self._log.extend(_pack(_END, 0, 0))
        return self._log


class _Shortener(reprlib.Repr):
    def repr_instance(self, x: object, level: int) -> str:
        """An object's attributes say more than its address."""
        if type(x).__repr__ is not object.__repr__:
            return super().repr_instance(x, level)
        fields = list(getattr(x, "__dict__", {}).items())[:4] if level > 0 else []
        inside = ", ".join(f"{name}={self.repr1(value, level - 1)}" for name, value in fields)
        return f"{type(x).__name__}({inside or '...'})"


def variables(frame: FrameType) -> str:
    """The locals, and the globals that the function names, but for tables and code."""
    used = {
        name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
    }
    shortener = _Shortener()
    shortener.maxlevel, shortener.maxlist, shortener.maxtuple = 2, 10, 10
    lines = []
    for name, value in {**frame.f_locals, **used, **frame.f_locals}.items():
        is_data = name.isidentifier() and not callable(value) and not isinstance(value, ModuleType)
        if is_data and not name.startswith("_") and len(text := shortener.repr(value)) < 200:
            is_table = name in used and isinstance(value, list | tuple | dict) and "..." in text
            lines += [] if is_table and "(..." not in text else [f"{name} = {text}"]
    return "\n".join(lines[:_MOST_VARIABLES])


def variables_of_crash(crash: BaseException) -> str:
    """Those of the innermost frame of the watched program."""
    trace, found = crash.__traceback__, None
    while trace:
        found = trace.tb_frame if "_yut_add" in trace.tb_frame.f_globals else found
        trace = trace.tb_next
    return variables(found) if found else ""


def _main() -> None:
    code_path, most, *stops = sys.argv[1:]
    folder = os.getcwd()

    def save(name: str, content: bytes | bytearray) -> None:
        with open(os.path.join(folder, name), "wb") as file:
            file.write(content)

    def stop(text: str) -> NoReturn:
        save(VARIABLES, text.encode(errors="replace"))
        os._exit(0)

    def end(*_: object) -> NoReturn:
        save(LOG, probe.finish())
        os._exit(1)

    with open(code_path, "rb") as file:
        code = marshal.load(file)
    probe = Probe(int(most), stop if stops else None)
    atexit.register(lambda: save(LOG, probe.finish()))
    signal.signal(signal.SIGTERM, end)
    sys.excepthook = lambda _, crash, __: save(VARIABLES, variables_of_crash(crash).encode())
    # The program must find itself, and not this script, under that name.
    sys.modules["_yut_probe"], sys.argv = sys.modules["__main__"], [code.co_filename]
    program = sys.modules["__main__"] = ModuleType("__main__")
    vars(program).update(probe.names, __file__=os.path.abspath(code.co_filename))
    exec(code, vars(program))


if __name__ == "__main__":
    _main()
