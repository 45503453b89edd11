"""What the board, a play and a game look like."""

from collections.abc import Sequence

from .._core import Board, Game, Move, Play
from .._language import Language, for_display
from . import html, svg
from .text import MarkedPlay, game_status, game_tables, move_table, position
from .text import describe as describe


class _Picture(str):
    """SVG text that a notebook draws."""

    def _repr_svg_(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)


class _Page(str):
    """A whole page. A notebook draws only its body, since the head would restyle the notebook."""

    def _repr_html_(self) -> str:
        return self.partition("<body>")[2].rpartition("</body>")[0]

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)


def to_svg(
    value: Board | Game | Play, indices: bool, lang: str | None, turn: int | None = None
) -> str:
    """One picture, on paper of its own."""
    say = for_display(lang)
    scene = svg.Scene(say, indices)
    if isinstance(value, Play):
        return _Picture(_whole_play(value.path, scene))
    alt, under, over = _standing(value, scene)
    strip = svg.strip(value.dice, value.path, say) if isinstance(value, Game) else ""
    return _Picture(scene.svg(alt, under, over, strip, opaque=True))


def to_html(value: Board | Game | Play, indices: bool, lang: str | None) -> str:
    """`fragment`, as a page."""
    return _Page(html.page(fragment(value, indices, lang)))


def fragment(value: Board | Game | Play, indices: bool = False, lang: str | None = None) -> str:
    """What a notebook shows."""
    say = for_display(lang)
    if isinstance(value, Play):
        return stepper(value.path, 1, say, indices=indices)
    scene = svg.Scene(say, indices)
    alt, under, over = _standing(value, scene)
    side = ""
    if isinstance(value, Game):
        tables = map(html.table, reversed(game_tables(value, say)))
        side = f"<p>{game_status(value, say)}</p>{''.join(tables)}"
    live, still = scene.svg(alt, under, over), scene.svg(alt, under, over, opaque=True)
    return html.figure(live, still, alt, side)


def mimebundle(value: Board | Game | Play) -> dict[str, str]:
    """Every form that a notebook stores."""
    return {"text/html": fragment(value)}


def play_html(play: MarkedPlay, say: Language) -> str:
    """A report's play, opened at its marked turn."""
    return stepper(play.path, play.turn or 1, say)


def stepper(
    path: Sequence[Move], turn: int, say: Language, words: str = "", indices: bool = False
) -> str:
    """Ten moves, legal or not, opened at `turn`, under the text `words`."""
    scene = svg.Scene(say, indices)
    live, table = html.stepper(path, turn, scene), html.table(move_table(path, say))
    return html.figure(live, _whole_play(path, scene), _play_alt(path, say), table, words)


def _standing(value: Board | Game, scene: svg.Scene) -> tuple[str, str, str]:
    """The text alternative, and the layers under and over the board."""
    if isinstance(value, Board):
        return scene.say("board-alt"), "", ""
    alt = scene.say("position-alt", pieces=position(value.squares, scene.say))
    last_move = "".join(map(svg.route, value.path[-1:]))
    return alt, last_move, svg.pieces(value.squares, scene.badges())


def _whole_play(path: Sequence[Move], scene: svg.Scene) -> str:
    badges = scene.badges()
    pieces = svg.pieces(html.positions(path)[-1], badges)
    over = svg.stops(path, badges, scene.say) + pieces
    strip = svg.strip([move.die for move in path], path, scene.say)
    return scene.svg(_play_alt(path, scene.say), "", over, strip, opaque=True)


def _play_alt(path: Sequence[Move], say: Language) -> str:
    moves = " ".join(html.sentence(move, say) for move in path)
    return say("play-alt", score=path[-1].total, moves=moves)
