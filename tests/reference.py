"""The puzzle again, as plainly as possible, and with nothing from the package."""

import random
from pathlib import Path

TRACK = ["start", *(f"outer {points}" for points in range(2, 41, 2))]
HOME = ["inner 25", "inner 30", "inner 35", "outer 40"]
ROUTES = [
    ["outer 10", "inner 13", "inner 16", "inner 19", *HOME],
    ["outer 20", "inner 22", "inner 24", *HOME],
    ["outer 30", "inner 28", "inner 27", "inner 26", *HOME],
    TRACK,
]
AHEAD = {name: route[n + 1 :] for route in reversed(ROUTES) for n, name in enumerate(route)}
OPENING = ("start",) * 4
DATA = Path(__file__).parent / "data"


def route(square, die):
    return [*AHEAD[square], "finish"][:die]


def points(square):
    return int(square[6:] or 0)


def moved(position, piece, die):
    """The position after a move, or None if the move is illegal."""
    if position[piece] == "finish":
        return None
    end = route(position[piece], die)[-1]
    if end != "finish" and end in position:
        return None
    return (*position[:piece], end, *position[piece + 1 :])


def plays(dice, position=OPENING):
    """Every (score, pieces), sorted by pieces. Of those on the start, only the lowest leaves."""
    if not dice:
        return [(0, ())]
    found = []
    for piece in range(4):
        after = moved(position, piece, dice[0])
        if after and position[piece] not in position[:piece]:
            earned = points(after[piece])
            found += [(earned + rest, (piece, *later)) for rest, later in plays(dice[1:], after)]
    return found


def best(dice, position=OPENING):
    """The first-sorting best (score, pieces)."""
    return max(plays(dice, position), key=lambda play: play[0])


def inputs(seed, count):
    """Seeded dice, every other input rich in fives."""
    rng = random.Random(seed)
    return [[min(rng.randint(1, 5 + n % 2 * 4), 5) for _ in range(10)] for n in range(count)]


def recorded(name):
    """The (dice, answer) pairs of a data file."""
    lines = (DATA / name).read_text("utf-8").splitlines()
    pairs = (line.split(" = ") for line in lines if " = " in line)
    return [([int(die) for die in dice.split()], int(answer)) for dice, answer in pairs]
