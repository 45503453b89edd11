"""The keywords of `check`, checked."""

import shlex
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from numbers import Number, Real
from typing import Any, SupportsIndex, TypeAlias

from .._core import Game
from .._language import choose
from .cases import MAX_EXTRA_CASES, Dice, choose_cases

DEFAULT_TIMEOUT = 10.0
MAX_TIMEOUT = 86_400

OwnDice: TypeAlias = str | Iterable[SupportsIndex] | Iterable[Iterable[SupportsIndex] | str]


class Settings:
    """Raises `TypeError` or `ValueError` for a bad one, before anything is run."""

    def __init__(
        self,
        cases: int,
        timeout: Any,
        lang: str | None,
        dice: OwnDice,
        seed: int | None,
        thorough: bool | None,
        flags: str | Sequence[str],
    ) -> None:
        if isinstance(timeout, bool) or not isinstance(timeout, Real):
            raise TypeError(f"timeout must be a number of seconds, found {timeout!r}")
        if not 0 < float(timeout) <= MAX_TIMEOUT:
            raise ValueError(
                f"timeout must be above 0 and at most {MAX_TIMEOUT:,} s, found {timeout}"
            )
        if thorough not in (None, True, False):
            raise TypeError(f"thorough must be True, False or None, found {thorough!r}")
        self.say, self.timeout, self.thorough = choose(lang), float(timeout), thorough
        self.flags, self.own = _words(flags), _inputs(dice)
        self._extra, self._seed = cases, seed
        # The user's own cases and the default ones, which even a failing program runs.
        self.needed = len(self.cases(False)) - cases

    def cases(self, is_thorough: bool) -> list[Dice]:
        """All of them, in order."""
        return self.own + choose_cases(self._extra, seed=self._seed, thorough=is_thorough)


def _words(flags: str | Sequence[str]) -> list[str]:
    if isinstance(flags, str):
        # A backslash belongs to a Windows path.
        return shlex.split(flags.replace("\\", "\\\\"))
    if not isinstance(flags, list | tuple) or not all(isinstance(flag, str) for flag in flags):
        raise TypeError(f"flags must be a str or a list of them, found {flags!r}")
    return list(flags)


def _inputs(dice: Any) -> list[Dice]:
    """One game, or several."""
    if isinstance(dice, str) or not isinstance(dice, Iterable):
        return [Game(dice).dice]
    items = iter(getattr(dice, "to_numpy", lambda: dice)())
    first = list(islice(items, 1))
    if first and isinstance(first[0], Number):
        return [Game(chain(first, items) if items is dice else dice).dice]
    games = [Game(each).dice for each in islice(chain(first, items), MAX_EXTRA_CASES + 1)]
    if len(games) > MAX_EXTRA_CASES:
        raise ValueError(f"dice may hold at most {MAX_EXTRA_CASES:,} games")
    return games
