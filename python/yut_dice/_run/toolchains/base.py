"""What a toolchain is, and what all of them need."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..._language import Language
from ..process import Limits
from ..source import Source
from ..text import excerpt
from ..workspace import Workspace

COMPILE_SECONDS = 120
JUDGE_MEGABYTES = 512
# Java cannot name a class file in Korean under the C locale.
UTF8_LOCALE = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}


class CompileError(Exception):
    """The source did not build. The message is the compiler's."""


class Order(NamedTuple):
    """What to build. `files` are laid beside the source, for `flags` to name."""

    source: Source
    workspace: Workspace
    say: Language
    flags: Sequence[str] = ()
    files: Mapping[str, str] = {}
    stack_megabytes: int = JUDGE_MEGABYTES


class Built(NamedTuple):
    """How to start a program. `files` are laid in the folder of each run."""

    command: Sequence[str]
    env: Mapping[str, str] = {}
    files: Mapping[str, str] = {}
    # What a real judge would object to.
    objections: Sequence[str] = ()
    # What the source is called in messages from the program and the compiler.
    name: str = ""
    compiler_output: str = ""


class Stop(NamedTuple):
    """The user's line on which a program stopped, and its own words for why."""

    line: int
    error: str


class Toolchain(NamedTuple):
    """All that differs between languages."""

    # The first is the name of its grammar. Any may follow `%%yut_check`.
    names: tuple[str, ...]
    suffixes: tuple[str, ...]
    # What Baekjoon allowed.
    seconds: int
    # Raises `CompileError`, or `OSError` if the fault is the machine's. It must run as a job.
    build: Callable[[Order], Built]
    strings: Callable[[Source], Iterable[str]]
    # From a run's output, and `Built.name`.
    find_stop: Callable[[str, str], Stop | None] = lambda output, name: None
    # The signal that makes a running program say where it is.
    where_signal: str | None = None
    # Whether hundreds of runs cost only a second or two.
    is_quick: bool = False


def find_tool(names: Sequence[str], remedy: str) -> str:
    """The first of these programs on PATH."""
    for name in names:
        if found := shutil.which(name):
            return os.path.abspath(found)
    raise FileNotFoundError(f"{names[0]} is not on PATH: install {remedy}")


def lay_out(folder: Path, files: Mapping[str, str]) -> Path:
    """Write files into a folder."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def run_compiler(
    command: Sequence[str], folder: Path, order: Order, blames_source: str, remedy: str
) -> tuple[bool, str]:
    """Whether it succeeded, and what it said. A failure must match `blames_source`."""
    # MinGW cannot use a temporary folder with Korean in its path, but it can use this one.
    env = {**UTF8_LOCALE, **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], os.curdir)}
    finished = order.workspace.execute(command, folder, Limits(COMPILE_SECONDS), env)
    if finished.status is None:
        raise CompileError(order.say("compiler-timed-out", seconds=COMPILE_SECONDS))
    output = order.workspace.readable(finished.stdout + finished.stderr, folder)
    if finished.status and not re.search(blames_source, output):
        words = " ".join(excerpt(output).split())[:400]
        raise OSError(
            f"{Path(command[0]).name} could not run ({words}): "
            f"check any flags and limits that you set, or install {remedy}"
        )
    return finished.status == 0, output
