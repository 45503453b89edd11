"""What the scripts share."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"


def run(*command: str | Path, cwd: Path = ROOT, **env: str) -> None:
    """Run a command with some more variables, and stop the script if it fails."""
    print("+", *command, flush=True)
    try:
        status = subprocess.call(command, cwd=cwd, env={**os.environ, **env})
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not on PATH: docs/contributing.md says what to install")
    if status:
        sys.exit(status)


def environment(folder: Path, *groups: str) -> Path:
    """The Python of a virtual environment that has these dependency groups."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        run(sys.executable, "-m", "venv", folder)
    if groups:
        install(python, "pip>=25.1")
        install(python, *(f"--group={group}" for group in groups))
    return python


def install(python: Path, *arguments: str | Path) -> None:
    """Install quietly."""
    run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)
