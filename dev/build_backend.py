"""maturin's build hooks, after a check that it lacks: is this cargo new enough?

An old cargo cannot read `Cargo.toml` as far as `rust-version`, and blames an unstable feature.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

from maturin import *  # type: ignore[import-untyped,import-not-found,unused-ignore]  # noqa: F403


def _refuse_old_cargo() -> None:
    manifest = Path("Cargo.toml").read_text("utf-8")
    needed = int(re.findall(r'rust-version = "1\.(\d+)', manifest)[0])
    version = subprocess.run(["cargo", "--version"], capture_output=True, text=True).stdout
    for found in re.findall(r"^cargo 1\.(\d+)", version):
        if int(found) < needed:
            raise SystemExit(
                f"yut_dice needs Rust 1.{needed} or newer, and this cargo is 1.{found}. "
                "Run `rustup update`, or install Rust from https://rustup.rs"
            )


os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"
# With no cargo at all, maturin fetches one.
if shutil.which("cargo"):
    _refuse_old_cargo()
