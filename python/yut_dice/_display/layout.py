"""Where things go in the picture. Which squares exist, and what joins them, comes from Rust."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, tee
from math import cos, radians, sin

from .._core import BOARD, Square, arrows

# A point is a complex number: x + yj, with y growing downward.
Point = complex

WIDTH, HEIGHT = 640, 700
# The room kept for a piece's number, a turn's tag or an index.
BADGE_RADIUS = 16
START, FINISH = BOARD["start"], BOARD["finish"]
ARROWS = arrows()

# The arrangement of the problem's own figure. Other squares are spaced evenly between these.
_CORNERS = {
    "start": 68 + 42j,
    "outer 2": 68 + 122j,
    "outer 10": 68 + 382j,
    "outer 20": 324 + 638j,
    "outer 30": 580 + 382j,
    "outer 40": 324 + 126j,
    "inner 25": 324 + 382j,
    "finish": 324 + 42j,
}


def _centres() -> dict[Square, Point]:
    corners = {BOARD[name]: point for name, point in _CORNERS.items()}
    centres = dict(corners)
    for corner, square, _ in ARROWS:
        if corner in corners:
            between = []
            while square not in corners:
                between.append(square)
                square = BOARD.destination(square, 1)
            step = (corners[square] - corners[corner]) / (len(between) + 1)
            centres.update({s: corners[corner] + step * n for n, s in enumerate(between, 1)})
    return centres


CENTRES = _centres()


def radius(square: Square) -> int:
    """The start and the finish hold a word, so they are larger."""
    return 33 if square in (START, FINISH) else 21


def _distance_to_segment(point: Point, start: Point, end: Point) -> float:
    along = min(1.0, max(0.0, ((point - start) / (end - start)).real))
    return abs(point - start - along * (end - start))


@cache
def _free_spots(square: Square) -> list[Point]:
    """Spots for badges around a square that touch no other square and no arrow, the best first."""
    centre = CENTRES[square]
    if square in (START, FINISH):
        return [centre + radius(square) + 20 + 36 * place for place in range(7)]
    near = [other for other in BOARD if other != square and abs(CENTRES[other] - centre) < 130]
    lines = [(CENTRES[a], CENTRES[b]) for a, b, _ in ARROWS if a in near or b in near]

    def clearance(spot: Point) -> float:
        gaps = [abs(spot - CENTRES[other]) - radius(other) for other in near]
        gaps += [_distance_to_segment(spot, *line) - 3 for line in lines]
        gaps += [spot.real, WIDTH - spot.real, HEIGHT - spot.imag]
        return min(gaps) - BADGE_RADIUS

    def ring(distance: float) -> Iterator[Point]:
        around = (radians(degrees) for degrees in range(-90, 270, 15))
        spots = [centre + distance * complex(cos(angle), sin(angle)) for angle in around]
        # Rounded, so that no platform's last digit reorders them.
        room = {spot: round(clearance(spot), 3) for spot in spots}
        return (spot for spot in sorted(spots, key=lambda s: -room[s]) if room[spot] > 0)

    closest = radius(square) + BADGE_RADIUS + (2 if square.is_blue else 0)
    return [spot for extra in (0, 12, 34) for spot in ring(closest + extra)]


@cache
def _reach(square: Square) -> float:
    """No badge further from the square than this is in the way of any of its spots."""
    return max(abs(spot - CENTRES[square]) for spot in _free_spots(square)) + 2 * BADGE_RADIUS


@lru_cache(4096)
def _best_spot(square: Square, near: tuple[Point, ...]) -> Point:
    spots, centre = _free_spots(square), CENTRES[square]
    free = (s for s in spots if all(abs(s - other) > 2 * BADGE_RADIUS for other in near))
    in_sight, hidden = tee(free)
    clear = (s for s in in_sight if all(_distance_to_segment(o, centre, s) > 12 for o in near))
    return next(chain(clear, hidden), spots[-1])


def spare_spots(square: Square, taken: list[Point]) -> list[Point]:
    """A choice of spots, for a page that places badges by itself."""
    badges = Badges(taken)
    return [badges.place(square) for _ in range(4)]


class Badges:
    """Hands out spots beside squares, so that no two badges of one picture overlap."""

    def __init__(self, taken: list[Point] | None = None) -> None:
        self.taken = list(taken or [])

    def place(self, square: Square) -> Point:
        """The best free spot: if possible, one with a clear line to its square."""
        reach = _reach(square)
        near = tuple(other for other in self.taken if abs(other - CENTRES[square]) <= reach)
        self.taken.append(_best_spot(square, near))
        return self.taken[-1]
