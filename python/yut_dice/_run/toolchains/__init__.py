"""One file for each language. To add one, write its `Toolchain` and list it here."""

from pathlib import Path

from . import c, java, python
from .base import Toolchain

TOOLCHAINS = (python.PYTHON, c.C, c.CPP, java.JAVA)


def toolchain_for(path: Path) -> Toolchain | None:
    """The one that builds a file of this name."""
    # To a compiler, a capital .C means C++.
    suffix = ".cpp" if path.suffix == ".C" else path.suffix.lower()
    return next((each for each in TOOLCHAINS if suffix in each.suffixes), None)
