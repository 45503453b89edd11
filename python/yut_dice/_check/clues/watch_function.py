"""Runs a watched copy of a Python function, and of those that it calls."""

import ast
import inspect
import linecache
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any, NoReturn

from ..._core import MAX_EVENTS
from ..._run.limited_call import Call
from ..function import FunctionProgram, companions
from ..outcome import Outcome, Result
from .probes.probe import Probe, variables_of_crash
from .rewrite_python import Rewriter
from .sites import Site, Watched, watch_seconds


class _Reached(BaseException):
    """Ends a run at the event that was asked for."""


class FunctionWatcher:
    """It raises if no source can be found.

    Only the code is replaced, in copies of the functions that have a copy of the globals, so the
    user's own are left as they were.
    """

    def __init__(self, program: FunctionProgram) -> None:
        self._program, self._function = program, inspect.unwrap(program.function)
        self._companions = companions(self._function)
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
        names = {**self._function.__globals__, **probe.names}

        def copied(value: Any) -> Any:
            if isinstance(value, type):
                methods = {n: copied(m) for n, m in vars(value).items() if inspect.isfunction(m)}
                return type(value)(value.__name__, (value,), methods) if methods else value
            if hasattr(value, "cache_parameters"):
                return lru_cache(**value.cache_parameters())(copied(value.__wrapped__))
            if not inspect.isfunction(value) or value.__globals__ is not self._function.__globals__:
                return value
            code = self._watched(value.__code__)
            copy = FunctionType(code, names, None, value.__defaults__, value.__closure__)
            copy.__kwdefaults__ = value.__kwdefaults__
            return copy

        names.update({name: copied(value) for name, value in self._companions.items()})
        return copied(self._program.function)

    def _watched(self, code: CodeType) -> CodeType:
        """The same function in its rewritten file or cell, or else the code as it is."""
        file = code.co_filename
        if file not in self._rewritten:
            self._rewritten[file] = {}
            with suppress(SyntaxError, ValueError):
                lines = linecache.getlines(file)
                tree = Rewriter(lines, self.sites).rewrite(ast.parse("".join(lines)))
                self._index(compile(tree, file, "exec", dont_inherit=True), self._rewritten[file])
        found = self._rewritten[file].get((code.co_name, code.co_firstlineno), code)
        return found if found.co_freevars == code.co_freevars else code

    def _index(self, code: CodeType, index: dict[tuple[str, int], CodeType]) -> None:
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                index.setdefault((inner.co_name, inner.co_firstlineno), inner)
                self._index(inner, index)
