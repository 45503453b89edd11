"""Run all the tests, Rust and Python, on a fresh build. Arguments go to pytest."""

import sys

from _common import BUILD, environment, install, run

if __name__ == "__main__":
    run("cargo", "test", "--locked")
    python = environment(BUILD / "test", "test", "test-notebook")
    install(python, ".")
    run(python, "-m", "pytest", *sys.argv[1:])
