"""Text that a user's editor, compiler or program wrote."""

import re
from typing import Literal

from .._language import printable

_SHOWN_LINES = 20
_SHOWN_COLUMNS = 300


def without_colour(text: str) -> str:
    """The text that a terminal would show."""
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text)


def excerpt(text: str, keep: Literal["head", "tail"] = "head") -> str:
    """A few indented lines of a program's own words, fit to print and the same on every run."""
    text = re.sub(r"0x[0-9a-fA-F]{8,}", "0x...", without_colour(text))
    lines = text.strip("\r\n").expandtabs(4).splitlines()
    if len(lines) > _SHOWN_LINES:
        lines = (
            [*lines[:_SHOWN_LINES], "..."] if keep == "head" else ["...", *lines[-_SHOWN_LINES:]]
        )
    return "\n".join(f"  {printable(line[:_SHOWN_COLUMNS])}" for line in lines)
