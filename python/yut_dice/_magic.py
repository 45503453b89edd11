"""The `%%yut_check` cell magic."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from ._check.check import check
from ._options import Parser, add_check_options, check_options
from ._reports import Report

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

_ENDINGS = {"python": ".py", "py": ".py", "c": ".c", "cpp": ".cpp", "c++": ".cpp", "java": ".java"}


def yut_check(line: str, cell: str) -> Report:
    """Judge this cell as a whole program that reads the dice from standard input.

    %%yut_check [python|c|cpp|java] [--cases N] [--timeout SECONDS] [--lang ko|en]
    """
    from IPython.core.error import UsageError

    parser = Parser("%%yut_check", add_help=False)
    parser.add_argument("language", nargs="?", default="python", type=str.lower, choices=_ENDINGS)
    add_check_options(parser)
    try:
        options = parser.parse_args(line.split())
        with TemporaryDirectory(prefix="yut-dice-") as folder:
            source = Path(folder, f"cell{_ENDINGS[options.language]}")
            source.write_text(cell, encoding="utf-8")
            return check(source, **check_options(options))
    except (ValueError, OSError) as error:
        raise UsageError(str(error)) from None


def load_ipython_extension(shell: InteractiveShell) -> None:
    """What `%load_ext yut_dice` calls."""
    shell.register_magic_function(yut_check, magic_kind="cell")
