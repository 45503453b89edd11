"""The checker's rows of the benchmark."""

import shutil
import sys
from functools import partial
from pathlib import Path

from timing import each, output, race, ratio

from yut_dice import check
from yut_dice._check.cases import as_input, choose_cases

ROOT = Path(__file__).resolve().parents[2]


def checker(folder: Path, original: Path) -> None:
    """A wrong C++ program, and the original Python solution."""
    if shutil.which("g++"):
        right = (ROOT / "tests" / "programs" / "arrays.cpp").read_text("utf-8")
        wrong = folder / "wrong.cpp"
        wrong.write_text(right.replace("if (from == END) continue;", ""), "utf-8")
        assert check(wrong).mistakes[0].key == "finished-piece-moves"
        compiling = partial(output, "g++", "-O2", wrong, "-o", folder / "wrong")
        checked, compiled = race(partial(check, wrong), compiling, 5)
        ratio("`check`, wrong C++", "compiling it, plus 1 s", (checked, compiled + 1), 1)
    if original.exists():
        cases = [as_input(dice) for dice in choose_cases(0)]
        in_turn = each(lambda typed: output(sys.executable, original, typed=typed), cases)
        assert check(original).cases_run == len(cases)
        times = race(partial(check, original), in_turn, 3)
        ratio("`check`, original Python", "its cases in turn", times, 0.7)
