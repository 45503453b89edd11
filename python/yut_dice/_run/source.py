"""A program's text, and its syntax tree."""

import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from .._core import decode

MAX_SOURCE_BYTES = 1024 * 1024


class Source(NamedTuple):
    """A program's text, and where it came from."""

    path: Path
    text: str

    def line(self, number: int) -> str:
        """One line, counted from 1, or "" if there is none."""
        return "".join(self.text.split("\n")[number - 1 : number]).strip()


def read_source(path: Path) -> Source:
    """Read a file as its author saved it."""
    if path.stat().st_size > MAX_SOURCE_BYTES:
        raise ValueError(f"{path} is over 1 MiB, too large for a source file")
    return Source(path.absolute(), re.sub(r"\r\n?", "\n", decode(path.read_bytes())))


def parse(text: str, grammar: str) -> Node:
    """The tree of a text in "c", "cpp" or "java"."""
    language = Language(import_module(f"tree_sitter_{grammar}").language())
    return Parser(language).parse(text.encode()).root_node


def nodes(root: Node, *types: str) -> Iterator[Node]:
    """The nodes of these types, in the order of the text."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.type in types:
            yield node
        waiting += reversed(node.children)


def text_of(node: Node | None, field: str | None = None) -> str:
    """The text of a node, or of one of its fields. "" if there is none."""
    if node and field:
        node = node.child_by_field_name(field)
    return node.text.decode() if node and node.text else ""
