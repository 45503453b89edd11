"""The board and what stands on it, as SVG.

Nothing here has an id, so any number of pictures can share a page.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape

from .._core import BOARD, Move, Square
from .._language import Language
from .layout import (
    ARROWS,
    BADGE_RADIUS,
    CENTRES,
    FINISH,
    HEIGHT,
    START,
    WIDTH,
    Badges,
    Point,
    radius,
)

INK = "#1c2330"
RED, BLUE, GREEN = "#e0443e", "#2f7df0", "#2e9e5b"
# Light enough for dark text, and apart from the colours of the arrows.
PIECE_COLOURS = ("#ffc53d", "#c9a7ff", "#5fd8e0", "#ffa3c7")
SHOWN_WIDTH = 460
STRIP_HEIGHT = 190


def _xy(point: Point) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


def _circle(at: Point, size: int, attributes: str = "") -> str:
    return f'<circle cx="{at.real:.0f}" cy="{at.imag:.0f}" r="{size}"{attributes}/>'


def _text(at: Point, content: object, drop: int = 7, attributes: str = "") -> str:
    """`drop` lowers the baseline, which every viewer honours, to centre the text."""
    return f'<text x="{at.real:.0f}" y="{at.imag + drop:.0f}"{attributes}>{content}</text>'


def _arrows(blue: bool) -> str:
    shafts, heads = [], []
    for start, end, is_blue in ARROWS:
        if is_blue == blue:
            heading = (CENTRES[end] - CENTRES[start]) / abs(CENTRES[end] - CENTRES[start])
            tip = CENTRES[end] - heading * (radius(end) + 2)
            neck = tip - heading * 11
            shafts.append(f"M{_xy(CENTRES[start] + heading * radius(start))}L{_xy(neck + heading)}")
            heads.append(f"M{_xy(tip)}L{_xy(neck + heading * 6j)} {_xy(neck - heading * 6j)}z")
    colour = BLUE if blue else RED
    return (
        f'<path d="{"".join(shafts)}" stroke="{colour}" stroke-width="{4 if blue else 3}"/>'
        f'<path d="{"".join(heads)}" fill="{colour}"/>'
    )


@cache
def _board(start_label: str, finish_label: str) -> str:
    words = {START: start_label, FINISH: finish_label}
    discs, labels = [], []
    for square in BOARD:
        at = CENTRES[square]
        if square in words:
            discs.append(_circle(at, radius(square), f' fill="#d6f5df" stroke="{GREEN}"'))
            labels.append(_text(at, words[square], 6, ' font-size="18"'))
        else:
            ring = f' fill="#e1edff" stroke="{BLUE}" stroke-width="5"' if square.is_blue else ""
            discs.append(_circle(at, radius(square), ring))
            labels.append(_text(at, square.points))
    return (
        f'{_arrows(False)}{_arrows(True)}<g fill="#fff" stroke="#7b8494" stroke-width="2">'
        f"{''.join(discs)}</g>{''.join(labels)}"
    )


@cache
def _index_labels() -> tuple[str, list[Point]]:
    badges = Badges()
    labels = "".join(_text(badges.place(square), square.index, 6) for square in BOARD)
    style = 'fill="currentColor" font-size="17" font-style="italic" font-weight="400"'
    return f'<g class="yd-indices" {style}>{labels}</g>', badges.taken


class Scene:
    """One picture, built in layers: routes, then the board, then what stands on it."""

    def __init__(self, say: Language, indices: bool) -> None:
        self.say = say
        self.labels, self.reserved = _index_labels() if indices else ("", [])

    def badges(self) -> Badges:
        """A new set of badges that keeps clear of the index labels."""
        return Badges(self.reserved)

    def svg(
        self, alt: str, under: str = "", over: str = "", strip: str = "", opaque: bool = False
    ) -> str:
        """`opaque` gives it paper of its own, for wherever the page's colours are unknown."""
        height = HEIGHT + (STRIP_HEIGHT if strip else 0)
        paper = f'<rect width="{WIDTH}" height="{height}" rx="14" fill="#fff"/>' if opaque else ""
        colour = ' color="#4a5363"' if opaque else ""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
            f'width="{SHOWN_WIDTH}" height="{height * SHOWN_WIDTH // WIDTH}" role="img" '
            f'aria-label="{escape(alt)}" font-family="Helvetica,Arial,sans-serif" font-size="20" '
            f'font-weight="700" text-anchor="middle" fill="{INK}"{colour}>{paper}{under}'
            f"{_board(self.say.square(START), self.say.square(FINISH))}{self.labels}{over}{strip}"
            "</svg>"
        )


def route(move: Move) -> str:
    """A band under the squares that a move touches."""
    points = " ".join(_xy(CENTRES[square]) for square in (move.start, *move.via, move.end))
    return (
        f'<path d="M{points}" fill="none" stroke="{PIECE_COLOURS[move.piece]}" opacity=".38" '
        'stroke-width="56" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def pieces(squares: Sequence[Square], badges: Badges) -> str:
    """Each piece colours its square, and wears its number beside it, clear of the points."""
    drawn = []
    for piece, square in enumerate(squares):
        at, fill = CENTRES[square], f' fill="{PIECE_COLOURS[piece]}"'
        disc = ""
        if square not in (START, FINISH):
            disc = _circle(at, radius(square) - 2, fill) + _text(at, square.points)
        spot = badges.place(square)
        badge = _circle(spot, BADGE_RADIUS - 1, f'{fill} stroke="{INK}" stroke-width="2"')
        drawn.append(f'<g class="yd-piece">{disc}{badge}{_text(spot, piece)}</g>')
    return "".join(drawn)


def _tag(at: Point, content: object, piece: int) -> str:
    return (
        f'<rect x="{at.real - 15:.0f}" y="{at.imag - 11:.0f}" width="30" height="22" rx="8" '
        f'fill="{PIECE_COLOURS[piece]}"/>{_text(at, content, 6)}'
    )


def stops(path: Iterable[Move], badges: Badges, say: Language) -> str:
    """A tag for each turn, tied to the square where it ended."""
    ties, tags = [], []
    # Under wrong rules a piece may spend a turn without moving.
    for move in (move for move in path if move.end != move.start):
        at, spot = CENTRES[move.end], badges.place(move.end)
        if move.end != FINISH:
            rim = at + (spot - at) / abs(spot - at) * radius(move.end)
            ties.append(f"M{_xy(rim)}L{_xy(spot)}")
        tags.append(_tag(spot, f"T{move.turn}", move.piece))
    key = _text(WIDTH - 18 + (HEIGHT - 22) * 1j, say("stop-key"), 0, ' text-anchor="end"')
    return (
        f'<path d="{"".join(ties)}" stroke="#7b8494" stroke-width="2"/><g font-size="16">'
        f'{"".join(tags)}<g fill="currentColor" font-weight="400">{key}</g></g>'
    )


def strip(dice: Sequence[int], path: Sequence[Move], say: Language) -> str:
    """A column for each turn under the board, so that a saved picture tells the whole story."""

    def cell(column: int, row: int) -> Point:
        return complex(74 + 53 * column, HEIGHT + 26 + 34 * row)

    parts = [f'<path d="M18 {HEIGHT}H{WIDTH - 18}" stroke="#c9ced8" stroke-width="2"/>']
    for row, name in enumerate(["turn", "die", "piece", "points", "total"]):
        parts.append(_text(cell(0, row) - 56, say(name), attributes=' text-anchor="start"'))
    for turn, die in enumerate(dice, 1):
        parts += [_text(cell(turn, 0), f"T{turn}"), _text(cell(turn, 1), die)]
    for move in path:
        colour = f' fill="{PIECE_COLOURS[move.piece]}"'
        parts.append(_circle(cell(move.turn, 2), BADGE_RADIUS, colour))
        values = [move.piece, move.points, move.total]
        parts += [_text(cell(move.turn, row), value) for row, value in enumerate(values, 2)]
    return f'<g font-weight="400">{"".join(parts)}</g>'
