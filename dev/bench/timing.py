"""Times a piece of work beside its baseline, and prints rows of a table."""

import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import TypeVar

T = TypeVar("T")
Work = Callable[[], object]


def seconds(work: Work) -> float:
    """One run."""
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def race(work: Work, baseline: Work, rounds: int = 21, calls: int = 1) -> tuple[float, float]:
    """The median seconds of a call of each. They take turns, so that noise falls on both."""
    laps = [(seconds(work), seconds(baseline)) for _ in range(rounds)]
    return median(lap[0] for lap in laps) / calls, median(lap[1] for lap in laps) / calls


def each(function: Callable[[T], object], inputs: Sequence[T]) -> Work:
    """Call a function on every input."""

    def work() -> None:
        for item in inputs:
            function(item)

    return work


def output(*command: str | Path, typed: str = "") -> str:
    """Run a process, and return what it printed."""
    return subprocess.check_output(command, input=typed, text=True).strip()


def show(duration: float) -> str:
    """Seconds, in a fitting unit."""
    units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (0, "ns")]
    size, unit = next(pair for pair in units if duration >= pair[0])
    return f"{duration / (size or 1e-9):.3g} {unit}"


def row(*cells: str) -> None:
    """One line of a Markdown table."""
    print("|", " | ".join(cells), "|", flush=True)


def table(*header: str) -> None:
    """Begin a table."""
    print()
    row(*header)
    row(*["---"] * len(header))


def target(value: float, most: float | None, unit: str = "") -> str:
    """A target, and whether it is missed."""
    return "" if most is None else f"{most:g}{unit}{' (missed)' if value > most else ''}"


def ratio(work: str, baseline: str, times: tuple[float, float], most: float | None = None) -> None:
    """A row that compares two times."""
    factor = times[0] / times[1]
    row(work, show(times[0]), baseline, show(times[1]), f"{factor:.2f}", target(factor, most))
