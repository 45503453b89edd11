"""How values are pickled.

Every pickle is a call of `restore` with a format version, a kind and plain values. Stored
pickles name that function, so it never moves, and it keeps reading every format ever written.
"""

from functools import reduce
from importlib import import_module
from typing import Any

from ._core import BOARD, Board, Game, Move, Play, Square, make_move, replay

FORMAT = 2


def recipe(kind: str, *values: object) -> tuple[object, ...]:
    """What `__reduce__` returns."""
    return restore, (FORMAT, kind, *values)


def reduce_native(value: Board | Game | Move | Play | Square) -> tuple[object, ...]:
    """The recipe for a value of a native class."""
    match value:
        case Board():
            return recipe("Board")
        case Square():
            return recipe("Square", value.index)
        case Move():
            squares = tuple(square.index for square in (value.start, *value.via, value.end))
            return recipe(
                "Move", value.turn, value.die, value.piece, squares, value.points, value.total
            )
        case Game() | Play():
            pieces = tuple(move.piece for move in value.path)
            return recipe(type(value).__name__, value.dice, pieces)


def restore(version: int, kind: str, *values: Any) -> object:
    """Rebuild a pickled value."""
    if version > FORMAT:
        raise ValueError(f"this {kind} was saved by a newer yut_dice: upgrade to open it")
    match kind:
        case "Board":
            return BOARD
        case "Square":
            return BOARD[values[0]]
        case "Move":
            return make_move(*values)
        case "Play":
            return replay(*values)
        case "Game":
            dice, pieces = values
            return reduce(Game.move, pieces, Game(dice))
        case "Report" if version == 1:
            values = _report_from_format_1(*values)
    # The other kinds are public classes that take their fields in order.
    return getattr(import_module(__package__), kind)(*values)


def _report_from_format_1(*values: Any) -> tuple[Any, ...]:
    """It had no clues, and its message ended with the table of its play."""
    *fields, lang, path, turn = values
    message, failure = fields[1], fields[6]
    if not path:
        return *fields, (), lang, (message,)
    is_illegal = path[-1].total > failure.expected
    play = failure.dice, path, turn, is_illegal, None, not is_illegal
    return *fields, (), lang, (message.rpartition("\n\n")[0],), play
