"""Turns a source file, as its author saved it, into a command."""

import os
import re
import shutil
import sys
import traceback
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..._core import decode
from ..._language import Language
from ..text import excerpt
from ..workspace import Workspace, result_of
from . import java

MAX_SOURCE_BYTES = 1024 * 1024
COMPILE_SECONDS = 120

# Visual Studio's project template includes one of these.
_PRECOMPILED_HEADERS = ("pch.h", "stdafx.h")
# GCC's catch-all header, for compilers that lack it.
_STANDARD_HEADERS = (
    "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque "
    "functional iomanip iostream limits list map numeric queue set sstream stack string tuple "
    "unordered_map unordered_set utility vector"
)
# Java cannot name a class file in Korean under the C locale.
_UTF8_LOCALE = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}
# Fixed hashing makes the order of a set, and so the answer, repeat.
PYTHON_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}


class Source(NamedTuple):
    """A program's text, and where it came from."""

    path: Path
    text: str


class Built(NamedTuple):
    """How to start a program. `files` are laid in the folder of each run."""

    command: Sequence[str]
    env: Mapping[str, str] = {}
    files: Mapping[str, str] = {}
    warnings: Sequence[str] = ()


def read_source(path: Path) -> Source:
    """Read a file of a kind that can be built."""
    if "\n" in str(path):
        raise ValueError("this looks like a program's text: save it, and give the file's path")
    if not path.exists():
        raise FileNotFoundError(f"there is no file {path}")
    if not path.is_file() or path.suffix.lower() not in _BUILDERS:
        raise ValueError(
            f"{path} is not a .py, .c, .cpp or .java file: give any other program as a command"
        )
    if path.stat().st_size > MAX_SOURCE_BYTES:
        raise ValueError(f"{path} is over 1 MiB, too large for a source file")
    return Source(path.absolute(), re.sub(r"\r\n?", "\n", decode(path.read_bytes())))


def build(source: Source, workspace: Workspace, say: Language) -> Built:
    """Compile once, in the workspace's folder. Raises `CompileError`."""
    return _BUILDERS[source.path.suffix.lower()](source, workspace, say)


def _python(source: Source, _workspace: Workspace, _say: Language) -> Built:
    # The copy is UTF-8, whatever the original declared.
    text = re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source.text)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(text, source.path.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = "".join(traceback.format_exception_only(error))
        raise CompileError(excerpt(message, "head")) from None
    imports = os.pathsep.join(filter(None, [str(source.path.parent), os.getenv("PYTHONPATH")]))
    env = {**PYTHON_SETTINGS, "PYTHONPATH": imports}
    return Built([sys.executable, "--", source.path.name], env, {source.path.name: text})


def _c_family(source: Source, workspace: Workspace, say: Language) -> Built:
    is_c = source.path.suffix == ".c"
    compiler = _find(
        ["gcc", "clang", "cc"] if is_c else ["g++", "clang++", "c++"],
        "GCC or Clang (MinGW-w64 on Windows), or build it yourself and give it as a command",
    )
    fallbacks = workspace.folder / "include"
    (fallbacks / "bits").mkdir(parents=True)
    everything = "".join(f"#include <{name}>\n" for name in _STANDARD_HEADERS.split())
    (fallbacks / "bits" / "stdc++.h").write_text(everything)
    objections = []
    for header in _PRECOMPILED_HEADERS:
        (fallbacks / header).touch()
        if re.search(rf'(?m)^\s*#\s*include\s*["<]{re.escape(header)}', source.text):
            objections.append(say("missing-header", name=header))
    # A plain name, since some Windows compilers cannot open any other.
    name, program = "main.c" if is_c else "main.cpp", workspace.folder / "program.exe"
    command = [compiler, name, "-o", program.name, "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"]
    command += ["-iquote", str(source.path.parent), "-idirafter", fallbacks.name, "-lm"]
    for function in sorted(set(re.findall(r"\b(scanf|printf)_s\b", source.text))):
        objections.append(say("microsoft-only", name=f"{function}_s"))
        if sys.platform != "win32":
            command.append(f"-D{function}_s={function}")
    errors = []
    for standard in ["gnu11"] if is_c else ["gnu++17", "gnu++20"]:
        try:
            _compile([*command, f"-std={standard}"], name, source, workspace, say)
            break
        except CompileError as error:
            errors.append(error)
    else:
        raise errors[0]
    return Built([str(program)], warnings=objections)


def _java(source: Source, workspace: Workspace, say: Language) -> Built:
    compiler = _find(["javac"], "a JDK, such as OpenJDK 17")
    # The java on PATH may be an older runtime than this compiler.
    runtime = shutil.which("java", path=Path(compiler).resolve().parent) or _find(["java"], "a JDK")
    names = java.find_names(source.text)
    # Left on, performance counters leave a folder behind in the system's temporary one.
    quiet = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"]
    classes = workspace.folder / "classes"
    classes.mkdir()
    command = [compiler, *(f"-J{flag}" for flag in quiet), "-encoding", "UTF-8", "-nowarn"]
    name = f"{names.file}.java"
    _compile(
        [*command, "-cp", classes.name, "-d", classes.name, name], name, source, workspace, say
    )
    if names.main is None:
        raise CompileError(say("no-main"))
    objections = [] if names.main == "Main" else [say("java-main")]
    launch = [runtime, *quiet, "-Xss64m", "-DONLINE_JUDGE=1", "-cp", str(classes), names.main]
    return Built(launch, _UTF8_LOCALE, warnings=objections)


def _find(names: Sequence[str], remedy: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return os.path.abspath(found)
    raise FileNotFoundError(f"{names[0]} is not on PATH: install {remedy}")


def _compile(
    command: Sequence[str], name: str, source: Source, workspace: Workspace, say: Language
) -> None:
    """Save the source as `name`, and run the compiler beside it."""
    (workspace.folder / name).write_text(source.text, encoding="utf-8")
    job = workspace.submit(
        lambda: workspace.execute(command, workspace.folder, COMPILE_SECONDS, env=_UTF8_LOCALE)
    )
    finished = result_of(job)
    if finished.status is None:
        raise CompileError(say("compiler-timed-out", seconds=COMPILE_SECONDS))
    if finished.status:
        message = workspace.readable(finished.stdout + finished.stderr)
        # The linker names the compiler's scratch file, which is new each time.
        message = re.sub(r"\b(cc\w{6,8}|main-\w{6})\.o\b", "main.o", message)
        raise CompileError(excerpt(message.replace(name, source.path.name), "head"))


_BUILDERS: dict[str, Callable[[Source, Workspace, Language], Built]] = {
    ".py": _python,
    ".java": _java,
    **dict.fromkeys([".c", ".cpp", ".cc", ".cxx"], _c_family),
}


class CompileError(Exception):
    """The source did not build. The message is the compiler's."""
