"""Prints the seconds of one query in a new process, on the inputs of `pruned_search.rs`."""

import sys
from collections.abc import Callable
from itertools import islice, product
from typing import Any

from timing import each, seconds

from yut_dice import Game, solve

# Too few for the tables to be built.
INPUTS = list(islice(product(range(1, 6), repeat=10), 0, None, 2999))

if __name__ == "__main__":
    jobs: dict[str, tuple[Callable[[Any], object], list[Any]]] = {
        "hint": (Game.hint, [Game(dice) for dice in INPUTS]),
        "solve": (solve, INPUTS),
    }
    print(seconds(each(*jobs[sys.argv[1]])) / len(INPUTS))
