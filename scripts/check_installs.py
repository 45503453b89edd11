"""Install the wheel, the sdist, the checkout and a git URL apart, and run the main job from each.

Run build_wheels.py first. The git URL gives what is committed.
"""

import re
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from _common import ROOT, environment, install, run

NEEDED_TO_BUILD = re.compile(
    r"PKG-INFO|README\.md|pyproject\.toml|Cargo\.(toml|lock)|src/.*\.rs"
    r"|python/yut_dice/.*\.(py|pyi|typed|css|txt)"
)
# The check and the picture need the package's data files.
MAIN_JOB = """
import yut_dice
score, path = play = yut_dice.solve([1, 2, 3, 4, 1, 2, 3, 4, 1, 2])
assert (score, len(path)) == (190, 10)
assert yut_dice.check(yut_dice.max_score).passed and "<style>" in play.to_html()
"""


def check_install(source: str | Path) -> None:
    """In a new environment outside the checkout."""
    with TemporaryDirectory() as folder:
        python = environment(Path(folder))
        install(python, source)
        run(python, "-c", MAIN_JOB, cwd=Path(folder))
        answer = subprocess.check_output(python.with_name("yut-dice"), input=b"5 1 2 3 4 5 5 3 2 4")
        if answer.strip() != b"214":
            sys.exit(f"the command from {source} printed {answer!r}")


def main() -> None:
    """Check them all."""
    (sdist,) = (ROOT / "dist").glob("*.tar.gz")
    (wheel,) = (ROOT / "dist").glob(f"*-cp3{sys.version_info.minor}-manylinux*.whl")
    with tarfile.open(sdist) as archive:
        names = [member.name.partition("/")[2] for member in archive if member.isfile()]
    if needless := [name for name in names if not NEEDED_TO_BUILD.fullmatch(name)]:
        sys.exit(f"the sdist holds files that no build needs: {needless}")
    for source in (wheel, sdist, ROOT, f"git+{ROOT.as_uri()}"):
        check_install(source)


if __name__ == "__main__":
    main()
