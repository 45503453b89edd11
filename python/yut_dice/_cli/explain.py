"""Show a best play, or your own, move by move."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from .._core import replay, solve
from .._language import set_language
from .._options import add_lang
from . import console


def add_arguments(parser: ArgumentParser) -> None:
    """Add the dice, and what to make of them."""
    console.add_dice(parser)
    about = "replay your own ten choices, each 0 to 3, such as 0001112223"
    parser.add_argument("--pieces", nargs="+", default=[], metavar="PIECE", help=about)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--svg", type=Path, metavar="FILE", help="save a picture of the play")
    parser.add_argument("--html", type=Path, metavar="FILE", help="save a page to step through")
    console.add_force(parser)
    add_lang(parser)


def run(options: Namespace) -> int:
    """Save the files first, so that nothing is printed if one is refused."""
    if options.svg and options.html and options.svg.resolve() == options.html.resolve():
        raise ValueError("--svg and --html name the same file")
    set_language(options.lang)
    pieces, words = (options.pieces, options.dice) if options.dice else _parted(options.pieces)
    dice = console.read_dice(words)
    play = replay(dice, " ".join(pieces)) if pieces else solve(dice)
    wanted = {options.svg: play.to_svg, options.html: play.to_html}
    console.save({path: draw() for path, draw in wanted.items() if path}, options.force)
    console.show(console.as_json(play.to_dict()) if options.json else play)
    return 0


def _parted(words: list[str]) -> tuple[list[str], list[str]]:
    """--pieces takes every word after it, so hand back any dice that follow its ten digits."""
    digits = [sum(map(str.isdigit, word)) for word in words]
    for count in range(len(words)):
        if sum(digits[:count]) == 10 and sum(digits[count:]) >= 10:
            return words[:count], words[count:]
    return words, []
