"""What the sanitizers and the compiler's warnings say of a C or C++ program."""

import re
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from ..._display.text import spaced
from ..._language import Language
from ..._reports import Clue
from ..._run.process import Limits
from ..._run.toolchains import c
from ..._run.toolchains.base import Built
from ..examination import Examination
from ..external import SourceProgram
from ..outcome import Result, quoted, where
from .sites import watch_seconds
from .watch_source import MOST_MEMORY, STACK_MEGABYTES

_FLAGS = "-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:alloc_dealloc_mismatch=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_MOST_FAILING, _MOST_PASSING = 4, 10
# The first that matches is the one to tell.
_ERRORS = {
    "index": r"index (-?\d+) out of bounds for type '[^'\[]*\[(\d+)\]",
    "bounds": r"buffer-(?:over|under)flow|container-overflow|insufficient space|< this->size\(\)",
    "freed": r"use-after-|double-free",
    "stack": r"stack-overflow",
    "pointer": r"null pointer|misaligned address|Sanitizer: SEGV",
    "zero": r"division by zero",
    "overflow": r"signed integer overflow",
    "other": r"runtime error: (.{,80})",
}
_NO_RETURN = "reached the end of a value-returning function"
# For each warning: its phrase, and whether it holds even of a path that never runs.
_WARNINGS = {
    "return-type": ("return", False),
    "uninitialized": ("unset", True),
    "maybe-uninitialized": ("unset", False),
    "sometimes-uninitialized": ("unset", False),
    "array-bounds": ("index", False),
    "aggressive-loop-optimizations": ("index", False),
}


@dataclass
class Inspection:
    """A warning that is only `possible` is worth telling when nothing better is known."""

    errors: list[Clue] = field(default_factory=list)
    certain: list[Clue] = field(default_factory=list)
    possible: list[Clue] = field(default_factory=list)
    explains_failure: bool = False
    place: str = ""
    warning: str = ""


def build(program: SourceProgram) -> Built | None:
    """Only a job may call this. It raises where there are no sanitizers, as on MinGW."""
    if program.toolchain not in (c.C, c.CPP):
        return None
    flags = [*program.order.flags, *_FLAGS.split()]
    order = program.order._replace(flags=flags, stack_megabytes=STACK_MEGABYTES)
    return program.toolchain.build(order)._replace(env=_OPTIONS)


def inspect(program: SourceProgram, sanitized: Built | None, found: Examination) -> Inspection:
    """Run a few cases, the failing ones first, until a sanitizer stops one."""
    inspection, failures, say = Inspection(), found.failures(), program.order.say
    others = [result for result in failures[1:] if result.verdict != "timed out"]
    cases = [*failures[:1], *others][:_MOST_FAILING] or found.results[:_MOST_PASSING]
    lacks_return = False
    jobs = [partial(_run, program, sanitized, result) for result in cases] if sanitized else []
    with closing(program.order.workspace.each(jobs)) as outputs:
        for result, output in zip(cases, outputs, strict=False):
            place = re.search(rf"\b{re.escape(program.built.name)}:(\d+)", _report_in(output))
            if lacks_return := _NO_RETURN in output:
                break
            if place is None:
                continue
            line, what = int(place[1]), _error(output, result, say)
            code = program.order.source.line(line)
            if what and failures:
                text = f"{say('memory-error', line=line, what=what)}\n{quoted(line, code)}"
                inspection.errors.append(Clue("memory error", result.dice, (), line, text))
            elif what:
                dice = spaced(result.dice)
                inspection.warning = say("memory-warning", dice=dice, line=line, what=what)
            elif result is cases[0] and result.verdict in ("crashed", "timed out"):
                inspection.place = where(result.verdict, line, code, say)
            if what:
                break
    inspection.explains_failure = bool(inspection.errors) or lacks_return

    for line, phrase, is_certain in _warnings(program.built):
        what, is_met = say(f"warning:{phrase}"), lacks_return and phrase == "return"
        text = say("compiler-warning", line=line, what=what)
        if failures:
            text += f"\n{quoted(line, program.order.source.line(line))}"
            clue = Clue("compiler warning", failures[0].dice, (), line, text)
            (inspection.certain if is_certain or is_met else inspection.possible).append(clue)
        elif is_met:
            inspection.warning = text.removesuffix(":")
    del inspection.certain[2:], inspection.possible[2:]
    return inspection


def _run(program: SourceProgram, sanitized: Built, result: Result) -> str:
    folder = program.prepare(result.dice, sanitized)
    # On this signal, the sanitizer says where the program is.
    signal = "SIGABRT" if result.verdict == "timed out" else None
    limits = Limits(watch_seconds(result, program.timeout), MOST_MEMORY, signal)
    finished = program.execute(result.dice, sanitized, folder, limits)
    program.clear(folder)
    return "" if finished.status == 0 else program.order.workspace.readable(finished.stderr)


def _report_in(output: str) -> str:
    """Without what the program itself printed before it."""
    found = re.search(r"(?m)^.*(runtime error: |ERROR: AddressSanitizer)(?s:.*)", output)
    return found[0] if found else ""


def _error(output: str, result: Result, say: Language) -> str:
    for name, pattern in _ERRORS.items():
        # This build has a smaller stack and larger frames, so its overflow alone proves nothing.
        if (found := re.search(pattern, output)) and (name != "stack" or result.outcome.fault):
            return say(f"memory:{name}", **dict(zip(["a", "b"], found.groups(), strict=False)))
    return ""


def _warnings(built: Built) -> list[tuple[int, str, bool]]:
    pattern = rf"(?m)^{re.escape(built.name)}:(\d+):\d+: warning: .*\[-W([a-z-]+)=?\]"
    found = re.findall(pattern, built.compiler_output)
    return list(dict.fromkeys((int(n), *_WARNINGS[flag]) for n, flag in found if flag in _WARNINGS))
