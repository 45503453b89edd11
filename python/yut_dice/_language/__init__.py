"""Chooses between English and Korean, and fills in their phrases.

Each phrase is a pair: English, then Korean. A Korean particle depends on the sound before it, so
none follows a value directly.
"""

import locale
import os
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .._core import Square
from . import board, board_check, mistakes, verdicts

PHRASES = board.PHRASES | board_check.PHRASES | mistakes.PHRASES | verdicts.PHRASES


class Language(NamedTuple):
    """Call it with the name of a phrase, and the values that go into that phrase."""

    code: str
    phrases: Mapping[str, str]

    def __call__(self, phrase: str, /, **values: object) -> str:
        """The phrase, with any square among `values` named in full."""
        named = {k: self.square(v) if isinstance(v, Square) else v for k, v in values.items()}
        return self.phrases[phrase].format_map(named)

    def square(self, square: Square) -> str:
        """A square's full name."""
        return self(square.name.split()[0], points=square.points)

    def squares(self, squares: Sequence[Square]) -> str:
        """Several full names, as a list in a sentence."""
        *others, last = map(self.square, squares)
        return self("and", others=", ".join(others), last=last) if others else last


LANGUAGES = {
    code: Language(code, {name: pair[column] for name, pair in PHRASES.items()})
    for column, code in enumerate(["en", "ko"])
}
ENGLISH = LANGUAGES["en"]


def choose(code: str | None) -> Language:
    """The language with this code, or else the user's own."""
    if code is None:
        code = "ko" if _user_locale().lower().startswith(("ko_", "ko-", "ko.", "korean")) else "en"
    if code not in LANGUAGES:
        raise ValueError(f"lang must be 'en' or 'ko', found {code!r}")
    return LANGUAGES[code]


def _user_locale() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return f"{value}."
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.setlocale(locale.LC_CTYPE)
