"""Everything that can happen with given dice, asked of the rules and written down for a page.

Pieces are interchangeable, so no dice have more than 2,090 positions with a turn still to play.
"""

from functools import lru_cache

from .._core import BOARD, Game, IllegalMove

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_OF = {square: _DIGITS[square.index] for square in BOARD}


def routes(dice: tuple[int, ...]) -> dict[int, list[str]]:
    """By die and by square's index: the squares that a move touches, as digits in base 36."""
    return {
        die: ["".join(_DIGIT_OF[on] for on in BOARD.route(square, die)) for square in BOARD]
        for die in sorted(set(dice))
    }


@lru_cache(8)
def positions(dice: tuple[int, ...]) -> tuple[str, ...]:
    """For each turn, the positions that it may begin in, with spaces between them.

    A position is written in base 36: four digits for its squares in order, and two for the most
    that is still to be earned. Then, for each square whose piece is refused, come its digit and
    the first letter of the reason. In "00013n0o", one piece is on square 1, 131 points are to be
    had, and those on square 0 would land where it is "occupied".
    """
    turns = []
    games = {_squares(Game(dice)): Game(dice)}
    for _ in dice:
        entries, following = [], {}
        for squares, game in games.items():
            high, low = divmod(game.best_score() - game.score, len(_DIGITS))
            entry = squares + _DIGITS[high] + _DIGITS[low]
            for square, piece in {on: piece for piece, on in enumerate(game.squares)}.items():
                try:
                    after = game.move(piece)
                except IllegalMove as refusal:
                    entry += _DIGIT_OF[square] + refusal.reason[0]
                else:
                    following[_squares(after)] = after
            entries.append(entry)
        turns.append(" ".join(entries))
        games = following
    return tuple(turns)


def _squares(game: Game) -> str:
    return "".join(sorted(_DIGIT_OF[square] for square in game.squares))
