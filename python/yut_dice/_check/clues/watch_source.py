"""Builds and runs a watched copy of a source file."""

import marshal
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from ..._core import MAX_EVENTS
from ..._run.process import Finished, Limits
from ..._run.toolchains import java, python
from ..._run.toolchains.base import Built
from ..external import SourceProgram, answer_of
from ..outcome import Result
from . import rewrite_braces, rewrite_python
from .probes import probe
from .sites import Site, Watched, watch_seconds

# Two copies may run at once, and together they stay under 500 MB.
MOST_MEMORY = 200 << 20
STACK_MEGABYTES = 128

_PROBES = Path(probe.__file__).parent


class SourceWatcher:
    """Only a job may make one. It raises if the source cannot be rewritten and built."""

    def __init__(self, program: SourceProgram) -> None:
        self._program = program
        self.sites: list[Site] = []
        self._is_python = program.toolchain is python.PYTHON
        self._built = self._build_python() if self._is_python else self._build_braces()

    def _build_python(self) -> Built:
        source, built = self._program.order.source, self._program.built
        rewriter = rewrite_python.Rewriter(source.text.split("\n"), self.sites)
        code = compile(
            rewriter.rewrite(python.parse(source)), built.name, "exec", dont_inherit=True
        )
        path = self._program.order.workspace.new_folder() / "code"
        path.write_bytes(marshal.dumps(code))
        return built._replace(command=[built.command[0], probe.__file__, str(path)])

    def _build_braces(self) -> Built:
        toolchain, order = self._program.toolchain, self._program.order
        rewritten = rewrite_braces.Rewriter(order.source, toolchain.names[0])
        self.sites = rewritten.sites
        if toolchain is java.JAVA:
            package = java.package_of(rewritten.tree)
            heading = f"package {package};" if package else ""
            files, flags = {"YutProbe.java": heading + _probe("YutProbe.java")}, ["YutProbe.java"]
        else:
            unit = f"yut_probe.{toolchain.names[0]}"
            files = {"yut_probe.h": _probe("probe.h"), unit: _probe("probe.c")}
            flags = ["-O1", "-include", "yut_probe.h", unit]
        copy = order._replace(
            source=order.source._replace(text=rewritten.text),
            flags=[*order.flags, *flags],
            files=files,
            stack_megabytes=STACK_MEGABYTES,
        )
        return toolchain.build(copy)

    def watch(self, results: Sequence[Result]) -> Generator[Watched, None, None]:
        """A log can be large, so each is read only once all have been written."""
        arguments = [str(MAX_EVENTS)] if self._is_python else []
        jobs = (partial(self._run, result, arguments) for result in results)
        with closing(self._program.order.workspace.each(jobs)) as runs:
            for finished, folder in list(runs):
                outcome = answer_of(finished, self._program.order.say)
                variables = _read(folder / probe.VARIABLES).decode()
                yield Watched(outcome, _read(folder / probe.LOG), variables)
                self._program.clear(folder)

    def variables(self, result: Result, event: int) -> str:
        """Only Python can show them, by running again as far as that event."""
        if not self._is_python:
            return ""
        job = partial(self._run, result, [str(event + 1), "stop"])
        return _read(self._program.order.workspace.do(job)[1] / probe.VARIABLES).decode()

    def _run(self, result: Result, arguments: Sequence[str]) -> tuple[Finished, Path]:
        built = self._built._replace(command=[*self._built.command, *arguments])
        folder = self._program.prepare(result.dice, built)
        limits = Limits(watch_seconds(result, self._program.timeout), MOST_MEMORY, "SIGTERM")
        return self._program.execute(result.dice, built, folder, limits), folder


def _probe(name: str) -> str:
    return (_PROBES / name).read_text("utf-8").replace("YUT_MOST_EVENTS", str(MAX_EVENTS))


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""
