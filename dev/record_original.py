"""Record the answers of the original Python solution, which is not ours to ship.

python dev/record_original.py PATH/TO/solution.py > tests/data/original_answers.txt
"""

import argparse
import hashlib
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

SEED = 17825
COUNT = 520


def seeded_inputs() -> list[str]:
    """Every other one is rich in fives, which reach the merged squares and the finish."""
    rng = random.Random(SEED)
    weights = [[1, 1, 1, 1, 1], [1, 1, 1, 1, 5]]
    return [" ".join(rng.choices("12345", weights[n % 2], k=10)) for n in range(COUNT)]


def answer(program: Path, dice: str) -> int:
    """Run the program, unchanged, on one input."""
    return int(subprocess.check_output([sys.executable, program], input=f"{dice}\n", text=True))


def main() -> None:
    """Print the header and the answers."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    program, inputs = parser.parse_args().program, seeded_inputs()
    print("# Answers of the original solution, written by dev/record_original.py")
    print(f"# sha256 {hashlib.sha256(program.read_bytes()).hexdigest()}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for dice, score in zip(inputs, pool.map(partial(answer, program), inputs), strict=True):
            print(f"{dice} = {score}")


if __name__ == "__main__":
    main()
