"""The files that a program opens in place of standard input and output."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

# For a program that puts the name together from parts.
USUAL_INPUTS = ("input.txt", "input/17825.txt")

# Comments are matched too, so that a name inside one is passed over.
_COMMENT_OR_NAME = re.compile(
    r"""/\*(?s:.*?)(?:\*/|\Z)|(?m:^\s*(?:#|//).*)"""
    r"""|["'](?P<name>input|[^"'\n<>|*?\0]{1,200}\.(?:txt|in|out))["']"""
)


class NamedFiles(NamedTuple):
    """The names in a source that look like those of data files."""

    inputs: list[str]
    outputs: list[str]

    def elsewhere(self) -> list[str]:
        """Inputs with an absolute path, which are not ours to write."""
        return [name for name in self.inputs if PureWindowsPath(name).anchor]


def find_named(source: str) -> NamedFiles:
    """Sort the names by whether they say "out"."""
    found = NamedFiles([], [])
    for name in filter(None, _COMMENT_OR_NAME.findall(source)):
        is_output = "out" in PureWindowsPath(name).name.lower()
        (found.outputs if is_output else found.inputs).append(name)
    return found


def lay_input(typed: str, names: Iterable[str], folder: Path, home: Path) -> None:
    """Write the input under each name, as seen from `folder`, that stays inside `home`."""
    for name in names:
        path = Path(os.path.normpath(folder / name.replace("\\\\", "\\")))
        if path.is_relative_to(home):
            # The string may only have looked like a file's name.
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(typed, encoding="ascii")
