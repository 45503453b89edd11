"""HTML that needs no script: figures, tables, the stepper and whole pages.

An untrusted notebook strips style sheets and inline SVG. So the live part of a figure starts
hidden, next to a plain image, and the style sheet swaps the two where it survives.
"""

import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from .._core import Move, Square
from .._language import Language
from . import svg
from .layout import START
from .text import Table

_STYLE = (
    re.sub(r"/\*.*?\*/|\n *", "", Path(__file__).with_name("style.css").read_text("utf-8"))
    + "".join(
        f'.yd:has([value="{turn}"]:checked) .yd-t{turn}{{display:inline}}' for turn in range(11)
    )
    + ",".join(
        f'.yd:has([value="{turn}"]:checked) tbody tr:nth-child({turn}) td' for turn in range(1, 11)
    )
    + "{background:#8a93a344}"
)
# Or else JupyterLab takes the arrow keys for itself.
_KEEP_KEYS = "data-lm-suppress-shortcuts"


def table(content: Table) -> str:
    """A table that is still readable once its styles are stripped."""
    styles = [
        "" if content.is_numeric(n) else ' class="yd-name"' for n in range(len(content.header))
    ]

    def row(tag: str, cells: Sequence[object]) -> str:
        pairs = zip(styles, cells, strict=True)
        return f"<tr>{''.join(f'<{tag}{style}>{cell}</{tag}>' for style, cell in pairs)}</tr>"

    caption = f"<caption>{content.title}</caption>" if content.title else ""
    body = "".join(row("td", cells) for cells in content.rows)
    return (
        f"<table>{caption}<thead>{row('th', content.header)}</thead><tbody>{body}</tbody></table>"
    )


def figure(live: str, still: str, alt: str, side: str = "", words: str = "") -> str:
    """`live`, or else the image `still`, with `side` next to it and the text `words` above."""
    source = quote(still.replace('"', "'"), safe=" /=:,'")
    return (
        f'<div class="yd"><style>{_STYLE}</style>{preformatted(words) if words else ""}'
        f'<form class="yd-live" style="display:none">{live}</form>'
        f'<img class="yd-still" alt="{escape(alt)}" src="data:image/svg+xml,{source}">'
        f'<div class="yd-side">{side}</div></div>'
    )


def preformatted(words: str) -> str:
    """Text that may hold anything a user's program printed."""
    style = "font-family:monospace;white-space:pre-wrap;word-break:keep-all;overflow-wrap:anywhere"
    return f'<pre class="yd-words" style="{style}">{escape(words)}</pre>'


def positions(path: Sequence[Move]) -> list[list[Square]]:
    """Where the pieces stand before the first move, and after each."""
    history = [[START] * len(svg.PIECE_COLOURS)]
    for move in path:
        history.append(history[-1].copy())
        history[-1][move.piece] = move.end
    return history


def sentence(move: Move, say: Language) -> str:
    """One move in words."""
    return say(
        "move", turn=move.turn, piece=move.piece, die=move.die, start=move.start, end=move.end
    )


def stepper(path: Sequence[Move], shown_turn: int, scene: svg.Scene) -> str:
    """Radio buttons that each reveal one frame. Their form keeps them apart from other steppers."""
    say = scene.say

    def frame(tag: str, turn: int, content: str) -> str:
        return f'<{tag} class="yd-frame yd-t{turn}">{content}</{tag}>'

    def button(turn: int, above: object, face: object, style: str = "") -> str:
        checked = " checked" if turn == shown_turn else ""
        return (
            f'<label{style}>{above}<input type="radio" name="turn" value="{turn}"{checked} '
            f"{_KEEP_KEYS}><b>{face}</b></label>"
        )

    buttons = [button(0, "", say.square(START))]
    captions = [frame("span", 0, say("before-play"))]
    for move in path:
        colour = f' style="--yd-piece:{svg.PIECE_COLOURS[move.piece]}"'
        buttons.append(button(move.turn, f"T{move.turn}", move.die, colour))
        earned = say("earned", points=move.points, total=move.total)
        captions.append(frame("span", move.turn, f"{sentence(move, say)} <b>{earned}</b>"))
    routes = "".join(frame("g", move.turn, svg.route(move)) for move in path)
    pieces = "".join(
        frame("g", turn, svg.pieces(squares, scene.badges()))
        for turn, squares in enumerate(positions(path))
    )
    return (
        f'<div class="yd-dice" role="radiogroup" aria-label="{say("turn")}">'
        f"{''.join(buttons)}</div>"
        f'<div class="yd-caption" aria-live="polite">{"".join(captions)}</div>'
        f"{scene.svg(say('board-alt'), routes, pieces)}"
        f'<div class="yd-help">{say("how-to-step")}</div>'
    )


def page(fragment: str) -> str:
    """A stand-alone document that follows the reader's light or dark theme."""
    return (
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        '<meta name="color-scheme" content="light dark"><title>yut_dice</title></head>'
        f"<body>{fragment}</body></html>\n"
    )
