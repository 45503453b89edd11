"""Small mechanical edits to a C++ program."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_OPERATORS = {
    "<": ["<=", ">"],
    "<=": ["<", "=="],
    ">": [">=", "<"],
    ">=": [">", "=="],
    "==": ["!=", "<=", ">="],
    "!=": ["==", "<", ">"],
    "&&": ["||"],
    "||": ["&&"],
    "+": ["-"],
    "-": ["+"],
}
_WORDS = {"true": "false", "false": "true", "continue": "break", "break": "continue"}

# One side of && or ||, if it has no brackets of its own but those of a plain call.
_TERM = r"(?:[^()&|;?]|\([^()]*\))+?"


class Edit(NamedTuple):
    """`new` in place of the text from `start` to `end`."""

    start: int
    end: int
    new: str

    def apply(self, source: str) -> str:
        """The edited program."""
        return source[: self.start] + self.new + source[self.end :]

    def describe(self, source: str) -> str:
        """Its line and column, and the change."""
        lines = source[: self.start].split("\n")
        return (
            f"{len(lines)}:{len(lines[-1]) + 1} {source[self.start : self.end]!r} -> {self.new!r}"
        )


def edits(source: str) -> Iterator[Edit]:
    """Constants off by one, other operators, and dropped conditions and statements."""
    code = re.sub(r"//.*", lambda comment: " " * len(comment[0]), source)
    for found in re.finditer(r"\b\d+\b", code):
        yield from (Edit(*found.span(), str(int(found[0]) + change)) for change in (-1, 1))
    for found in re.finditer(r"(?<= )[<>=!&|+-]+(?=\s)", code):
        yield from (Edit(*found.span(), new) for new in _OPERATORS.get(found[0], []))
    for found in re.finditer(rf"\b({'|'.join(_WORDS)})\b", code):
        yield Edit(*found.span(), _WORDS[found[0]])
    for found in re.finditer(
        rf"(?<=if \(){_TERM} (&&|\|\|) | (&&|\|\|) {_TERM}(?= &&| \|\||[);])", code
    ):
        yield Edit(*found.span(), "")
    for found in re.finditer(r"(?m)^ {8,}(?!int |bool |long |Node |return )(\w.*;)$", code):
        yield Edit(*found.span(1), ";")
