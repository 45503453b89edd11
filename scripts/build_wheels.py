"""Build the sdist, and the manylinux and Windows wheels, into dist/. It runs on Linux."""

import argparse
import os
import re
import subprocess
from pathlib import Path

from _common import BUILD, ROOT, environment, run

LINUX, WINDOWS = "x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu"


def supported_versions() -> list[str]:
    """The Pythons that the package's metadata names."""
    return re.findall(r"Python :: (3\.\d+)", (ROOT / "pyproject.toml").read_text("utf-8"))


def has_standard_library(target: str) -> bool:
    """Whether `rustup target add` has been run for this target."""
    command = ["rustc", "--print", "target-libdir", "--target", target]
    return Path(subprocess.check_output(command, text=True).strip()).is_dir()


def main() -> None:
    """Build them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("versions", nargs="*", default=supported_versions(), help="such as 3.12")
    interpreters = [f"--interpreter=python{version}" for version in parser.parse_args().versions]
    tools = environment(BUILD / "wheels", "wheels").parent
    # maturin finds zig through the first Python on PATH.
    env = {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    run(tools / "maturin", "sdist", "--out", "dist")
    for target, flags in [(LINUX, ["--zig", "--compatibility", "manylinux2014"]), (WINDOWS, [])]:
        if not has_standard_library(target):
            flags += ["-Z", "build-std"]
            env["RUSTC_BOOTSTRAP"] = "1"
        build = ["build", "--release", "--locked", "--out", "dist", "--target", target]
        run(tools / "maturin", *build, *flags, *interpreters, cwd=ROOT, **env)


if __name__ == "__main__":
    main()
