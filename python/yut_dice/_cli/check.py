"""Judge your program, and say what is wrong with it. Several get one row each.

A program runs with all your rights: this is not a sandbox.
"""

import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from .._check.check import check, check_many
from .._display.report import name_of, page
from .._options import add_check_options, check_options
from .._reports import Reports
from . import console


def add_arguments(parser: ArgumentParser) -> None:
    """Add the programs, and how to judge them."""
    about = "a .py, .c, .cpp or .java file, or a folder of them"
    parser.add_argument("files", nargs="*", metavar="FILE", help=about)
    add_check_options(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--html", type=Path, metavar="FILE", help="save the report as a page")
    console.add_force(parser)
    about = "run all the remaining arguments as the program"
    parser.add_argument("--command", nargs="*", metavar="WORD", help=about)


def run(options: Namespace) -> int:
    """One file or command gets its whole report, and several get a table."""
    if options.dice and not options.files and not options.command:
        raise ValueError("give a FILE before --dice, which takes all the words after it")
    if bool(options.files) == bool(options.command):
        raise ValueError("give either a FILE, or --command and a command")
    if options.html:
        console.make_sure_of([options.html], options.force)
    # The programs run in sessions of their own, so only our clean-up would end them.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))

    is_many = len(options.files) > 1 or any(map(os.path.isdir, options.files))
    if is_many:
        reports = check_many(options.files, **check_options(options))
        fields = [{"program": str(path), **each.to_dict()} for path, each in reports.items()]
        console.show(console.as_json(fields) if options.json else reports)
    else:
        program = tuple(options.command) if options.command else options.files[0]
        report = check(program, **check_options(options))
        reports = Reports({program: report})
        console.show(console.as_json(report.to_dict()) if options.json else report)
    if options.html:
        contents = {name_of(key): report._content() for key, report in reports.items()}
        text = page(contents, reports._table() if is_many else None)
        console.save({options.html: text}, options.force)
    return 0 if all(reports.values()) else 1
