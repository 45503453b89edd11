"""The flags that the command line and the cell magic share."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from typing import Any, NoReturn

DEFAULT_TIMEOUT = 10.0


class Parser(ArgumentParser):
    """Raises `ValueError` for bad usage, where argparse would print and exit."""

    def __init__(self, name: str, description: str | None = None, add_help: bool = True) -> None:
        super().__init__(
            prog=name,
            description=description,
            add_help=add_help,
            formatter_class=RawDescriptionHelpFormatter,
            # An abbreviation that works today would break when a flag is added.
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        """Say what is wrong in one line."""
        raise ValueError(f"{message} (see {self.prog} --help)" if self.add_help else message)


def add_cases(parser: Parser) -> None:
    """Add `--cases`."""
    about = "add N seeded random cases, rich in fives"
    parser.add_argument("--cases", type=int, default=0, metavar="N", help=about)


def add_check_options(parser: Parser) -> None:
    """Add a flag for each keyword of `check`."""
    add_cases(parser)
    about = f"for each case (default: {DEFAULT_TIMEOUT:g})"
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help=about)
    parser.add_argument("--lang", choices=["ko", "en"], help="default: from your locale")


def check_options(options: Namespace) -> dict[str, Any]:
    """Those flags that were given, as keywords."""
    values = {name: getattr(options, name) for name in ("cases", "timeout", "lang")}
    return {name: value for name, value in values.items() if value is not None}
