"""Plays and games as tables, and tables as plain text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

from .._core import Game, Move, Play, Square
from .._language import Language, for_display


class Table(NamedTuple):
    """Numbers go to the right of their column, and names to the left."""

    header: list[str]
    rows: list[list[int | str]]
    title: str = ""

    def is_numeric(self, column: int) -> bool:
        """Whether this column holds numbers."""
        return isinstance(self.rows[0][column], int)


class MarkedPlay(NamedTuple):
    """Up to ten moves, legal or not, and the turn that a report is about."""

    dice: tuple[int, ...]
    path: tuple[Move, ...]
    turn: int | None = None
    # Or else the turn is legal, and the program misses it.
    is_illegal: bool = False
    # Where `turn` follows the last of `path`: the points added there, by a move that is not known.
    gain: int | None = None


def spaced(dice: Iterable[int]) -> str:
    """Dice as the problem writes them."""
    return " ".join(map(str, dice))


def move_table(path: Sequence[Move], say: Language) -> Table:
    """One row for each move."""
    header = [say(name) for name in ("turn", "die", "piece", "from", "to", "points", "total")]
    rows: list[list[int | str]] = [
        [m.turn, m.die, m.piece, say.square(m.start), say.square(m.end), m.points, m.total]
        for m in path
    ]
    return Table(header, rows)


def game_tables(game: Game, say: Language) -> list[Table]:
    """What the moves so far cost against the best still possible, and what each next one allows."""
    tables = []
    if game.path:
        made = move_table(game.path, say)
        earlier = Game(game.dice)
        for move, row in zip(game.path, made.rows, strict=True):
            later = earlier.move(move.piece)
            row.append(earlier.best_score() - later.best_score())
            earlier = later
        tables.append(Table([*made.header, say("cost")], made.rows, say("moves-made")))
    if not game.is_over:
        best = game.best_score()
        header = [say(name) for name in ("piece", "from", "to", "points", "best-total", "cost")]
        rows: list[list[int | str]] = []
        for move in game.legal_moves():
            allowed = game.move(move.piece).best_score()
            start, end = say.square(move.start), say.square(move.end)
            rows.append([move.piece, start, end, move.points, allowed, best - allowed])
        tables.append(Table(header, rows, say("legal-moves")))
    return tables


def game_status(game: Game, say: Language) -> str:
    """The turn, the score and the dice left."""
    if game.is_over:
        return say("game-over", score=game.score, best=Game(game.dice).best_score())
    left = spaced(game.dice[game.turn - 1 :])
    return say("game-status", turn=game.turn, score=game.score, best=game.best_score(), dice=left)


def position(squares: Sequence[Square], say: Language) -> str:
    """Where each piece stands."""
    return ", ".join(say("piece-on", piece=n, square=square) for n, square in enumerate(squares))


def width(text: str) -> int:
    """Columns on a terminal, where a Korean letter takes two."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def render(table: Table, marked_row: int | None = None) -> str:
    """Aligned columns, with an arrow after `marked_row`, which counts from 1."""
    lines = [table.header, *([str(cell) for cell in row] for row in table.rows)]
    widths = [max(map(width, column)) for column in zip(*lines, strict=True)]

    def pad(column: int, cell: str) -> str:
        gap = " " * (widths[column] - width(cell))
        return gap + cell if table.is_numeric(column) else cell + gap

    text = ["  ".join(pad(*cell) for cell in enumerate(line)) for line in lines]
    if marked_row:
        text[marked_row] += "  <--"
    return "\n".join([f"{table.title}:", *text] if table.title else text)


def play_text(play: MarkedPlay, say: Language) -> str:
    """Its table, with an arrow after the marked turn."""
    table = move_table(play.path, say)
    if play.turn and play.gain is not None:
        die = play.dice[play.turn - 1] if play.turn <= len(play.dice) else "?"
        total = sum(move.points for move in play.path) + play.gain
        table.rows.append([play.turn, die, "?", "?", "?", play.gain, total])
    return render(table, play.turn)


def describe(value: Game | Play) -> str:
    """What `str` gives."""
    if isinstance(value, Play):
        return render(move_table(value.path, for_display()))
    standing = position(value.squares, for_display()).capitalize()
    summary = f"{game_status(value, for_display())}\n{standing}."
    return "\n\n".join([summary, *map(render, game_tables(value, for_display()))])
