"""Users' encodings of the board."""

import itertools

import pytest
import reference

from yut_dice import check_board
from yut_dice._check import board_check


def step(name, die):
    return reference.route(name, die)[-1]


def renaming(old, new):
    return lambda name, die: new if step(name, die) == old else step(name, die)


def shortest_to(square):
    """The fewest dice that bring one piece there."""
    names, count = {"start"}, 0
    while square not in names:
        names = {step(name, die) for name in names - {"finish"} for die in range(1, 6)}
        count += 1
    return count


@pytest.mark.parametrize("finish", [lambda *_: "finish", lambda *_: None, lambda *move: move])
def test_any_positions_may_stand_for_the_finish(finish):
    # Both functions would raise if they were called on one.
    def ours(name, die):
        return finish(name, die) if step(name, die) == "finish" else step(name, die)

    report = check_board(
        "start", ours, {n: reference.points(n) for n in reference.AHEAD}.__getitem__
    )
    assert (report.passed, report.dice, report.square) == (True, None, None)


@pytest.mark.parametrize("name", sorted(set(reference.AHEAD) - {"start"}))
def test_every_wrong_number_is_found_by_the_fewest_dice(name):
    report = check_board("start", step, lambda at: reference.points(at) + (at == name))
    assert (report.passed, report.square.name, len(report.dice)) == (False, name, shortest_to(name))
    assert report.message.startswith("Wrong number")


def test_no_wrong_arrow_is_taken_for_a_wrong_number():
    names = [*reference.AHEAD, "finish"]
    scores = {name: reference.points(name) for name in reference.AHEAD}
    red = {name: step(name, 1) for name in reference.AHEAD}
    blue = {route[0]: route[1] for route in reference.ROUTES[:3]}
    red |= {"outer 10": "outer 12", "outer 20": "outer 22", "outer 30": "outer 32"}

    def walk(at, die):
        at = blue.get(at, red[at])
        for _ in range(die - 1):
            at = red.get(at, "finish")
        return at

    for arrows in (red, blue):
        for (source, right), target in itertools.product(list(arrows.items()), names):
            arrows[source] = target
            report = check_board("start", walk, lambda at: scores.get(at, 0))
            assert report.passed == (target == right)
            assert not report.message.startswith("Wrong number"), (source, target)
            arrows[source] = right

    red["inner 35"] = "finish"
    assert "which is your finish" in check_board("start", walk, scores.__getitem__).message


def split_step(position, die):
    name, came_by = position
    end = step(name, die)
    came_by = end if end in ("outer 10", "outer 20") else came_by
    return end, came_by if end.startswith("inner") or end == came_by else ""


@pytest.mark.parametrize(
    ("start", "their_step", "points", "words", "square"),
    [
        ("start", renaming("inner 16", "outer 16"), reference.points, "Two squares", "inner 16"),
        (
            "start",
            renaming("inner 22", "inner 24"),
            reference.points,
            "Wrong destination",
            "inner 22",
        ),
        ("start", renaming("outer 40", None), reference.points, "Wrong destination", "outer 40"),
        ("start", renaming("finish", "outer 40"), reference.points, "Wrong destination", "finish"),
        (("start", ""), split_step, lambda at: reference.points(at[0]), "One square", "inner 25"),
        (0, lambda n, die: n + die, lambda n: 2 * n, "Wrong destination", "inner 13"),
        ((), lambda at, die: (*at, die), lambda at: 2 * sum(at), "One square", "outer 4"),
        ("start", lambda *_: 1 / 0, reference.points, "ZeroDivisionError", "outer 2"),
        ("start", step, {}.__getitem__, "KeyError", "outer 2"),
        ("start", lambda *move: list(move), reference.points, "not hashable", "outer 2"),
    ],
)
def test_faults_are_reported_and_not_raised(start, their_step, points, words, square):
    report = check_board(start, their_step, points)
    assert (report.passed, report.square.name) == (False, square)
    assert words in report.message
    at = "start"
    for die in report.dice:
        at = step(at, die)
    assert at == square
    assert check_board(start, their_step, points, lang="ko").message != report.message


def test_a_step_that_never_returns(monkeypatch):
    monkeypatch.setattr(board_check, "WALK_SECONDS", 0.3)
    report = check_board(0, lambda *_: any(False for _ in itertools.count()), int)
    assert "step(0, 1) did not return" in report.message
