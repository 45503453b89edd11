"""Prints the bytes by which one job raises this process's peak memory, on Linux."""

import re
import sys
from pathlib import Path

import numpy as np

import yut_dice


def peak() -> int:
    """The most that has been resident at once."""
    kibibytes = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kibibytes[0]) * 1024


if __name__ == "__main__":
    job = sys.argv[1]
    shape = (1 if job == "tables" else 10_000_000, 10)
    rows = np.ones(shape, np.int64, "F" if job == "fortran" else "C")
    yut_dice.solve_many(rows[:0])
    before = peak()
    scores, pieces = yut_dice.solve_many(rows)
    print(peak() - before - scores.nbytes - pieces.nbytes)
