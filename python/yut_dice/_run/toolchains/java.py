"""Finds what a Java source must be called, and which of its classes to start."""

import re
from typing import NamedTuple

_COMMENT_OR_LITERAL = re.compile(
    r'//[^\n]*|/\*.*?(?:\*/|\Z)|""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'', re.DOTALL
)
_LANDMARK = re.compile(
    r"(?<![\w$.])(?:(?P<public>public)\b|(?:class|interface|enum|record)\s+(?P<type>[\w$]+))"
    r"|(?P<main>\bvoid\s+main\s*\(\s*(?:final\s+)?(?:java\.lang\.)?String\b)"
    r"|(?P<mark>[{};])"
)


class Names(NamedTuple):
    """`file` is without its ending, and `main` is as the `java` command wants it."""

    file: str
    main: str | None


def find_names(source: str) -> Names:
    """Where several classes have a `main`, take `Main`, then the public one, then the first."""
    code = _COMMENT_OR_LITERAL.sub(" ", source)
    file, mains = "Main", []
    # One entry for each open brace: the type that it belongs to, or "".
    scopes: list[str] = []
    declared, is_public = "", False
    for found in _LANDMARK.finditer(code):
        if found["public"]:
            is_public = True
        elif found["type"]:
            declared = found["type"]
            if is_public and not scopes:
                file = declared
        elif found["main"]:
            mains.append("$".join(filter(None, scopes)))
        else:
            if found["mark"] == "{":
                scopes.append(declared)
            elif found["mark"] == "}":
                scopes = scopes[:-1]
            declared, is_public = "", False
    if not mains:
        return Names(file, None)
    main = min(mains, key=lambda name: (name != "Main", name != file))
    package = re.search(r"\bpackage\s+([\w$.]+)\s*;", code)
    return Names(file, f"{package[1]}.{main}" if package else main)
