"""The inputs that a program is judged on."""

import operator
from pathlib import Path

from .._core import random_dice
from .._display.text import spaced

Dice = tuple[int, ...]

MAX_EXTRA_CASES = 100_000
_SEED = 17825


def choose_cases(extra: int) -> list[Dice]:
    """The chosen set, and then `extra` seeded random inputs."""
    if isinstance(extra, bool) or not hasattr(extra, "__index__"):
        raise TypeError(f"cases must be a whole number, found {extra!r}")
    if not 0 <= extra <= MAX_EXTRA_CASES:
        raise ValueError(f"cases must be from 0 to {MAX_EXTRA_CASES:,}, found {extra}")
    lines = Path(__file__).with_name("cases.txt").read_text("utf-8").splitlines()
    chosen = [tuple(map(int, line.split())) for line in lines if not line.startswith("#")]
    return chosen + random_dice(_SEED, operator.index(extra))


def as_input(dice: Dice) -> str:
    """One line with single spaces, since some programs read the dice by column."""
    return f"{spaced(dice)}\n"
