"""The progress bar."""

import sys
from typing import NoReturn

from tqdm import tqdm


def progress_bar(total: int, label: str) -> "tqdm[NoReturn]":
    """Shown on a terminal or in a notebook, and only once the wait is long enough to notice."""
    # tqdm.auto would warn in every notebook that lacks ipywidgets; the text bar works there.
    watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    return tqdm(total=total, desc=label, unit="case", leave=False, delay=0.3, disable=not watched)
