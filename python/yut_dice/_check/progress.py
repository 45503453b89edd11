"""The progress bar."""

import io
import sys
from typing import Any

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


class Progress:
    """Shown on a terminal or in a notebook, and only once the wait is long enough to notice."""

    def __init__(self, label: str) -> None:
        ipython = sys.modules.get("IPython")
        in_notebook = hasattr(ipython and ipython.get_ipython(), "kernel")
        watched = in_notebook or (sys.stderr is not None and sys.stderr.isatty())
        self._bar = tqdm(
            desc=label,
            bar_format="{desc}: {n_fmt}/{total_fmt} |{bar:20}| {elapsed}",
            file=_NotebookLine() if in_notebook else sys.stderr,
            disable=not watched,
            leave=False,
            delay=0.3,
            miniters=0,
        )

    def expect(self, more: int) -> None:
        """Say how many cases are still to come."""
        self._bar.total = self._bar.n + more

    def advance(self) -> None:
        """Count a case."""
        self._bar.update()

    def tick(self) -> None:
        """Show that time is passing."""
        self._bar.update(0)

    def close(self) -> None:
        """Take the bar away."""
        self._bar.close()
