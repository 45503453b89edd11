"""Reports as text and as HTML."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from .._language import Language, printable
from . import html, play_html
from .text import MarkedPlay as MarkedPlay
from .text import Table as Table
from .text import play_text
from .text import render as render


class Content(NamedTuple):
    """Paragraphs, the play that the last of them introduces, and lines to end with."""

    say: Language
    findings: Sequence[str]
    play: MarkedPlay | None = None
    notes: Sequence[str] = ()


def as_text(content: Content) -> str:
    """For a terminal."""
    table = play_text(content.play, content.say) if content.play else ""
    return "\n\n".join(filter(None, [*content.findings, table, "\n".join(content.notes)]))


def as_html(content: Content) -> Markup:
    """For a notebook."""
    parts = [html.preformatted("\n\n".join(content.findings))]
    if content.play:
        parts.append(play_html(content.play, content.say))
    if content.notes:
        parts.append(html.preformatted("\n".join(content.notes)))
    return Markup().join(parts)


def table_html(table: Table) -> Markup:
    """A table on its own."""
    return html.styled(html.table(table))


def page(contents: Mapping[str, Content], overview: Table | None) -> str:
    """A page to share: each program's report under its name."""
    parts = [table_html(overview)] if overview else []
    for name, content in contents.items():
        parts.append(Markup("<h2>{}</h2>{}").format(name, as_html(content)))
    return html.page(Markup().join(parts), next(iter(contents.values())).say)


def name_of(program: object) -> str:
    """A function, a path or a command, in a few words."""
    if isinstance(program, tuple | list):
        return " ".join(map(name_of, program))
    return printable(str(getattr(program, "__name__", program)))
