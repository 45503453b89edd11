"""The command's arguments and its help."""

import re
from argparse import REMAINDER, Namespace
from pathlib import Path

from .._core import VERSION
from .._options import Parser, add_cases, add_check_options

_OVERVIEW = """\
other commands (each has its own --help):
  yut-dice explain [DICE]   show a best play, move by move
  yut-dice check FILE       judge your program, and say what is wrong with it
  yut-dice cases DIR        write the judge's cases as files

example:
  yut-dice 1 2 3 4 1 2 3 4 1 2

exit status: 0 success, 1 check not passed, 2 bad input or usage, 130 Ctrl-C"""


def _add_dice(parser: Parser) -> None:
    about = "ten numbers from 1 to 5; if there are none, they are read from standard input"
    parser.add_argument("dice", nargs="*", metavar="DICE", help=about)


def _shield_arrows(arguments: list[str]) -> list[str]:
    """A pasted "-> 205" is no flag. With a space before it, it reaches the reader of dice."""
    return [f" {word}" if re.match("-+>", word) else word for word in arguments]


def _add_force(parser: Parser) -> None:
    parser.add_argument("--force", action="store_true", help="replace files that exist")


def _add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _answer(arguments: list[str]) -> Namespace:
    parser = Parser("yut-dice", "Print the best score for ten dice (Baekjoon 17825).")
    parser.epilog = _OVERVIEW
    _add_dice(parser)
    parser.add_argument("--version", action="version", version=f"yut-dice {VERSION}")
    options = parser.parse_args(_shield_arrows(arguments))
    if options.dice and options.dice[0][:1].isalpha():
        parser.error(f"{options.dice[0][:40]!r} is not a die, nor one of {', '.join(_COMMANDS)}")
    return options


def _explain(arguments: list[str]) -> Namespace:
    parser = Parser("yut-dice explain", "Show a best play, or your own, move by move.")
    _add_dice(parser)
    parser.add_argument(
        "--pieces",
        nargs="+",
        metavar="PIECE",
        help="replay your own ten choices, each 0 to 3, such as 0001112223",
    )
    _add_json(parser)
    parser.add_argument("--svg", type=Path, metavar="FILE", help="save a picture of the play")
    parser.add_argument("--html", type=Path, metavar="FILE", help="save a page to step through")
    _add_force(parser)
    options = parser.parse_intermixed_args(_shield_arrows(arguments))
    if options.pieces and not options.dice:
        # --pieces takes every word after it, so hand back any that follow its ten digits.
        for count in range(1, len(options.pieces)):
            if sum(map(str.isdigit, "".join(options.pieces[:count]))) == 10:
                rest = options.pieces[count:]
                if sum(map(str.isdigit, "".join(rest))) >= 10:
                    options.pieces, options.dice = options.pieces[:count], rest
                break
    if options.svg and options.html and options.svg.resolve() == options.html.resolve():
        parser.error("--svg and --html name the same file")
    return options


def _check(arguments: list[str]) -> Namespace:
    parser = Parser(
        "yut-dice check",
        "Judge your program, and say what is wrong with it.\n"
        "The program runs with all your rights: this is not a sandbox.",
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a .py, .c, .cpp or .java file")
    add_check_options(parser)
    _add_json(parser)
    parser.add_argument(
        "--command", nargs=REMAINDER, help="run all the remaining arguments as the program"
    )
    # argparse would stop at a "--" that belongs to the command.
    split = arguments.index("--command") if "--command" in arguments else len(arguments)
    options = parser.parse_args(arguments[:split])
    options.command = options.command or arguments[split + 1 :]
    if (options.file is None) == (not options.command):
        parser.error("give either a FILE, or --command and a command")
    return options


def _cases(arguments: list[str]) -> Namespace:
    parser = Parser("yut-dice cases", "Write the judge's cases as NAME.in and NAME.out.")
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    add_cases(parser)
    _add_force(parser)
    return parser.parse_args(arguments)


_COMMANDS = {"explain": _explain, "check": _check, "cases": _cases}


def parse(arguments: list[str]) -> tuple[str, Namespace]:
    """The name of the command, and its options."""
    if arguments and arguments[0] in _COMMANDS:
        return arguments[0], _COMMANDS[arguments[0]](arguments[1:])
    return "answer", _answer(arguments)
