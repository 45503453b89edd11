"""Text that a user's editor, compiler or program wrote."""

import re
from typing import Literal

_SHOWN_LINES = 20
_SHOWN_COLUMNS = 300


def excerpt(text: str, keep: Literal["head", "tail"]) -> str:
    """A few indented lines of a program's own words, fit to print and the same on every run."""
    text = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", text)
    text = re.sub(r"0x[0-9a-fA-F]{8,}", "0x...", text)
    lines = text.strip("\r\n").expandtabs(4).splitlines()
    if len(lines) > _SHOWN_LINES:
        lines = (
            [*lines[:_SHOWN_LINES], "..."] if keep == "head" else ["...", *lines[-_SHOWN_LINES:]]
        )
    return "\n".join(
        "  " + "".join(c if c.isprintable() else "?" for c in line[:_SHOWN_COLUMNS])
        for line in lines
    )
