"""The pictures, as text."""

import itertools
import re
import sys
import xml.etree.ElementTree as ET

import pytest
import reference

from yut_dice import BOARD, Game, check, solve

SVG = "{http://www.w3.org/2000/svg}"
PLAY = solve([5, 1, 2, 3, 4, 5, 5, 3, 2, 4])


def texts(element):
    return [text.text for text in element.iter(f"{SVG}text")]


def test_the_board_shows_every_number_and_index():
    numbers = [str(reference.points(name)) for name in reference.AHEAD if name != "start"]
    plain, indexed = (texts(ET.fromstring(BOARD.to_svg(indices=on))) for on in (False, True))
    assert sorted(plain) == sorted([*numbers, "start", "finish"])
    assert indexed == [*plain, *map(str, range(33))]


@pytest.mark.parametrize("value", [BOARD, PLAY, Game(PLAY.dice).move(1)], ids=type)
def test_pictures_stand_alone(value):
    assert ET.fromstring(value.to_svg()).get("aria-label")
    assert value.to_svg()._repr_svg_() == value.to_svg()
    assert value.to_html().startswith("<!DOCTYPE html>")
    assert value.to_html()._repr_html_() == value._repr_html_()
    text = value.to_html().replace("www.w3.org", "")
    assert not re.search(r"<script|<link|url\(|@import|://\w| id=", text)
    for sheet in re.findall("<style>(.*?)</style>", text):
        assert all(rule.startswith((".yd", "@media")) for rule in re.findall("([^{}]+){", sheet))


def test_a_plays_display_is_small():
    assert max(len(solve(d)._repr_html_().encode()) for d in reference.inputs(5, 100)) <= 40_000


@pytest.mark.parametrize("indices", [False, True])
def test_no_tag_or_piece_covers_anything(indices):
    for dice in reference.inputs(6, 100):
        picture = ET.fromstring(solve(dice).to_svg(indices=indices))
        places = {(int(t.get("x")), int(t.get("y"))) for t in picture.iter(f"{SVG}text")}
        on_the_board = [complex(x, y) for x, y in places if y < 680]
        assert len(on_the_board) >= 33 * (1 + indices) + 14 - 1
        assert all(12 < place.real < 628 for place in on_the_board), dice
        assert min(abs(a - b) for a, b in itertools.combinations(on_the_board, 2)) > 29, dice


def test_a_game_shows_what_each_move_allows():
    dice = [5, 1, 2, 3, 4, 5, 5, 3, 2, 4]
    page = Game(dice).move(0).to_html()
    assert "Dice left: 1 2 3 4 5 5 3 2 4" in page
    rows = [re.findall(r"<td[^>]*>(.*?)</td>", row) for row in page.split("<tr>")]
    for piece in range(4):
        after = reference.moved(("outer 10", "start", "start", "start"), piece, 1)
        earned = reference.points(after[piece])
        total = 10 + earned + reference.best(dice[2:], after)[0]
        assert [after[piece], str(earned), str(total), str(214 - total)] in [r[2:] for r in rows]


def test_what_a_program_prints_stays_text():
    page = check([sys.executable, "-c", "raise SystemExit('<script>&')"])._repr_html_()
    assert "&lt;script&gt;&amp;" in page
    assert "<script" not in page
