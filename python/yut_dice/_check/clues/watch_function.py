"""Runs a watched copy of a Python function, and of those that it calls."""

import ast
import linecache
from collections.abc import Generator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache, partial
from types import CellType, CodeType, FunctionType, MethodType
from typing import Any, NoReturn

from ..._core import MAX_EVENTS
from ..._run.limited_call import Call
from ..function import FunctionProgram
from ..namespace import nested
from ..outcome import Outcome, Result
from .probes.probe import Probe, variables_of_crash
from .rewrite_python import Rewriter
from .sites import Site, Watched, watch_seconds


class _Reached(BaseException):
    """Ends a run at the event that was asked for."""


class FunctionWatcher:
    """It raises if no source can be found.

    Each run has its own copies of the functions and of the data that they name, so the user's own
    are left as they were.
    """

    def __init__(self, program: FunctionProgram) -> None:
        self._program = program
        self.sites: list[Site] = []
        self._rewritten: dict[str, dict[tuple[str, int], CodeType]] = {}
        self._copy(Probe(0))
        if not any(self._rewritten.values()):
            raise OSError("no source")

    def watch(self, results: Sequence[Result]) -> Generator[Watched, None, None]:
        """One case at a time, as the function itself runs."""
        for result in results:
            probe = Probe(MAX_EVENTS)
            outcome, call = self._call(probe, result)
            crash = variables_of_crash(call.error) if call.error else ""
            yield Watched(outcome, bytes(probe.finish()), crash)

    def variables(self, result: Result, event: int) -> str:
        """Run again as far as that event."""

        def stop(text: str) -> NoReturn:
            raise _Reached(text)

        error = self._call(Probe(event + 1, stop), result)[1].error
        return str(error) if isinstance(error, _Reached) else ""

    def _call(self, probe: Probe, result: Result) -> tuple[Outcome, Call]:
        seconds = watch_seconds(result, self._program.timeout)
        return self._program.call(self._copy(probe), result.dice, seconds)

    def _copy(self, probe: Probe) -> Any:
        namespace = self._program.namespace
        names = {**namespace.globals, **probe.names}
        # By the id of the original. `deepcopy` shares it, so what was one object stays one.
        copies: dict[int, Any] = {}

        def copied(value: Any) -> Any:
            if id(value) not in copies:
                copies[id(value)] = new_copy(value)
            return copies[id(value)]

        def new_copy(value: Any) -> Any:
            if isinstance(value, partial):
                return partial(copied(value.func), *value.args, **value.keywords)
            if isinstance(value, MethodType):
                copied(type(value.__self__))
                return MethodType(copied(value.__func__), copied(value.__self__))
            if not namespace.owns(value):
                with suppress(Exception):
                    return deepcopy(value, copies)
                return value
            if isinstance(value, type):
                methods = {n: copied(m) for n, m in vars(value).items() if type(m) is FunctionType}
                return type(value)(value.__name__, (value,), {**methods, "__slots__": ()})
            if hasattr(value, "cache_parameters"):
                return lru_cache(**value.cache_parameters())(copied(value.__wrapped__))
            return copy_function(value) if value.__globals__ is namespace.globals else value

        def copy_function(function: FunctionType) -> FunctionType:
            originals = function.__closure__ or ()
            cells = tuple(copies.setdefault(id(cell), CellType()) for cell in originals)
            code = self._watched(function.__code__)
            copy = FunctionType(code, names, None, function.__defaults__, cells)
            copy.__kwdefaults__, copies[id(function)] = function.__kwdefaults__, copy
            for name, cell, original in zip(code.co_freevars, cells, originals, strict=True):
                contents = original.cell_contents
                # A copied class descends from the original, which is where `super()` must start.
                cell.cell_contents = contents if name == "__class__" else copied(contents)
            return copy

        named = sorted(namespace.named().items(), key=lambda pair: not isinstance(pair[1], type))
        names.update({name: copied(value) for name, value in named})
        function = copied(self._program.function)
        # Since Python 3.14, `deepcopy` leaves an object its old class, whose methods are unwatched.
        for original, copy in copies.items():
            if id(copy) != original and namespace.owns(type(copy)) and id(type(copy)) in copies:
                object.__setattr__(copy, "__class__", copies[id(type(copy))])
        return function

    def _watched(self, code: CodeType) -> CodeType:
        """The same function in its rewritten file or cell, or else the code as it is."""
        file = code.co_filename
        if file not in self._rewritten:
            self._rewritten[file] = {}
            with suppress(SyntaxError, ValueError):
                lines = linecache.getlines(file)
                tree = Rewriter(lines, self.sites).rewrite(ast.parse("".join(lines)))
                for each in nested(compile(tree, file, "exec", dont_inherit=True)):
                    self._rewritten[file].setdefault((each.co_name, each.co_firstlineno), each)
        found = self._rewritten[file].get((code.co_name, code.co_firstlineno), code)
        return found if found.co_freevars == code.co_freevars else code
