"""The command's input and output: the terminal, pipes and files."""

import errno
import io
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from .. import _core


def prepare() -> None:
    """Let a console show '?' for a character it lacks, where Python would raise."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def show(text: object) -> None:
    """Print a result. A reader that has gone away is not an error."""
    try:
        print(text, flush=True)
    except OSError as error:
        # Or else the interpreter would try the same write again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise


def tell(text: str) -> None:
    """Print one line that is not a result."""
    if sys.stderr is not None:
        print(" ".join(text.splitlines()), file=sys.stderr, flush=True)


def read_dice(arguments: Sequence[str]) -> Sequence[int] | str:
    """Dice from the arguments, or else from standard input."""
    if arguments or sys.stdin is None:
        return " ".join(arguments)
    if not sys.stdin.isatty():
        return _core.read_dice(sys.stdin.buffer.read(_core.MAX_TEXT_BYTES + 1))
    tell("Type ten dice from 1 to 5, such as 1 2 3 4 1 2 3 4 1 2, and press Enter:")
    typed = b""
    while _core.is_unfinished(typed) and (line := sys.stdin.buffer.readline()):
        typed += line
    return _core.read_dice(typed)


def save(files: Mapping[Path, str], force: bool) -> None:
    """Write the files, or none of them if one exists and `force` is not given."""
    for path in files:
        if not force and os.path.lexists(path):
            raise ValueError(f"{path} exists: add --force to replace it")
        if not path.parent.is_dir():
            raise ValueError(f"cannot write {path}: there is no folder {path.parent}")
    for path, text in files.items():
        with path.open("w" if force else "x", encoding="utf-8", newline="\n") as file:
            file.write(text)
