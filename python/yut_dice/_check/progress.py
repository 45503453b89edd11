"""The progress bar."""

import io
import sys
from typing import Any, NoReturn

from tqdm import tqdm


class _NotebookLine(io.TextIOBase):
    """One output that is rewritten in place, and left empty.

    Standard error would leave a red box behind, and tqdm's own notebook bar needs ipywidgets.
    """

    encoding = "utf-8"
    _handle: Any = None

    def write(self, text: str) -> int:
        from IPython.display import DisplayHandle

        shown = {"text/plain": text.strip()}
        if self._handle is not None:
            self._handle.update(shown, raw=True)
        elif text.strip():
            self._handle = DisplayHandle()  # type: ignore[no-untyped-call]
            self._handle.display(shown, raw=True)
        return len(text)


def progress_bar(total: int, label: str) -> "tqdm[NoReturn]":
    """Shown on a terminal or in a notebook, and only once the wait is long enough to notice."""
    ipython = sys.modules.get("IPython")
    in_notebook = hasattr(ipython and ipython.get_ipython(), "kernel")
    watched = in_notebook or (sys.stderr is not None and sys.stderr.isatty())
    file = _NotebookLine() if in_notebook else sys.stderr
    return tqdm(
        total=total, desc=label, unit="case", leave=False, delay=0.3, file=file, disable=not watched
    )
