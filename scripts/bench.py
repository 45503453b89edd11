"""Run the benchmark on a fresh build. Arguments go to benches/run.py."""

import sys

from _common import BUILD, environment, install, run

if __name__ == "__main__":
    python = environment(BUILD / "bench", "bench")
    install(python, ".")
    run(python, "benches/run.py", *sys.argv[1:])
