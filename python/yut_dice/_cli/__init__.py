"""The `yut-dice` command. Each subcommand imports what it needs, so the plain one stays quick."""

import sys
from argparse import Namespace

from .._core import max_score, replay, solve
from .._options import check_options
from . import console
from .arguments import parse


def main() -> int:
    """Run the command, and return its exit status."""
    try:
        console.prepare()
        name, options = parse(sys.argv[1:])
        commands = {"answer": _answer, "explain": _explain, "check": _check, "cases": _cases}
        return commands[name](options)
    except KeyboardInterrupt:
        return 130
    except (ValueError, OSError) as error:
        console.tell(f"yut-dice: {error}")
        return 2


def _answer(options: Namespace) -> int:
    console.show(max_score(console.read_dice(options.dice)))
    return 0


def _explain(options: Namespace) -> int:
    dice = console.read_dice(options.dice)
    play = replay(dice, " ".join(options.pieces)) if options.pieces else solve(dice)
    wanted = [(options.svg, play.to_svg), (options.html, play.to_html)]
    console.save({path: draw() for path, draw in wanted if path}, options.force)
    if options.json:
        _show_json(**play.to_dict())
    else:
        console.show(play)
    return 0


def _check(options: Namespace) -> int:
    import signal
    from dataclasses import asdict

    from .._check.check import check

    # The programs run in sessions of their own, so only our clean-up would end them.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    report = check(options.command or options.file, **check_options(options))
    if options.json:
        fields = {name: value for name, value in asdict(report).items() if name[0] != "_"}
        _show_json(passed=report.passed, **fields)
    else:
        console.show(report)
    return 0 if report.passed else 1


def _cases(options: Namespace) -> int:
    from .._check.cases import as_input, choose_cases

    cases = choose_cases(options.cases)
    files = {}
    for number, dice in enumerate(cases, 1):
        name = str(number).zfill(len(str(len(cases))))
        files[options.folder / f"{name}.in"] = as_input(dice)
        files[options.folder / f"{name}.out"] = f"{max_score(dice)}\n"
    if options.folder.is_file():
        raise ValueError(f"{options.folder} is a file, not a folder")
    options.folder.mkdir(parents=True, exist_ok=True)
    console.save(files, options.force)
    console.tell(f"Wrote {len(cases)} cases to {options.folder}")
    return 0


def _show_json(**fields: object) -> None:
    import json

    console.show(json.dumps(fields))
