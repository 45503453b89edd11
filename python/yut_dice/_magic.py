"""The `%%yut_check` cell magic."""

import shlex
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ._check.check import check
from ._options import Parser, add_check_options, check_options
from ._reports import Report
from ._run.toolchains import TOOLCHAINS

_SUFFIXES = {name: each.suffixes[0] for each in TOOLCHAINS for name in each.names}


def yut_check(line: str, cell: str | None = None) -> Report | None:
    """Judge this cell as a whole program that reads the dice from standard input.

    `%%yut_check --help` lists the languages and the flags.
    """
    from IPython.core.error import UsageError

    parser = Parser("%%yut_check", "Judge this cell as a program that reads ten dice.")
    parser.add_argument("language", nargs="?", default="python", type=str.lower, choices=_SUFFIXES)
    add_check_options(parser)
    try:
        options = parser.read(shlex.split(line))
        if cell is None:
            raise ValueError("write %%yut_check on a cell's first line, and the program below it")
        with TemporaryDirectory(prefix="yut-dice-") as folder:
            source = Path(folder, f"cell{_SUFFIXES[options.language]}")
            # The magic's own line is line 1 of the cell.
            source.write_text(f"\n{cell}", encoding="utf-8")
            return check(source, **check_options(options))
    except SystemExit:
        # The help has been printed.
        return None
    except (ValueError, OSError) as error:
        raise UsageError(str(error)) from None


def _help_without_a_body(lines: list[str]) -> list[str]:
    """IPython refuses a cell magic with nothing under it, before the magic sees its line."""
    is_bare = "".join(lines).split() in (["%%yut_check", "--help"], ["%%yut_check", "-h"])
    return ["%yut_check --help\n"] if is_bare else lines


def load_ipython_extension(shell: Any) -> None:
    """What `%load_ext yut_dice` calls."""
    shell.register_magic_function(yut_check, magic_kind="line_cell")
    if _help_without_a_body not in shell.input_transformers_cleanup:
        shell.input_transformers_cleanup.append(_help_without_a_body)
