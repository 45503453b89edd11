"""Run the Python tests against the Windows wheel, under Wine. Arguments go to pytest.

Run build_wheels.py first. It needs wine, MinGW-w64's gcc, and micromamba for a Windows Python.
"""

import os
import subprocess
import sys
from pathlib import Path

from _common import BUILD, ROOT, environment, install, run

VERSION = "3.12"
HOME = BUILD / "wine"
PYTHON, PREFIX = HOME / "python", HOME / "prefix"
WINE = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # NumPy crashes on Wine's own C runtime. The rest would open dialogs that nobody answers.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe=",
    "WINEPATH": str(PYTHON / "Library" / "bin"),
    "LC_ALL": "C.UTF-8",
}
# Rust's standard library takes random bytes from a DLL that Windows 10 has and Wine 8 lacks.
MISSING_DLL = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
"""


def prepare() -> None:
    """A Windows Python and a Wine prefix, kept for the next run."""
    if not PYTHON.exists():
        channel = ["--platform", "win-64", "--channel", "conda-forge"]
        run("micromamba", "create", "-qy", "--prefix", PYTHON, *channel, f"python={VERSION}")
    # This module crashes Wine 8, and `platform` does without it.
    (PYTHON / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    dll = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not dll.parent.exists():
        run("wine", "wineboot", "--init", cwd=ROOT, **WINE)
    if not dll.exists():
        (HOME / "prng.c").write_text(MISSING_DLL)
        run("x86_64-w64-mingw32-gcc", "-shared", "-o", dll, HOME / "prng.c", "-ladvapi32")


def install_for_windows(wheel: Path) -> None:
    """pip judges markers by the host, so the Windows-only dependencies are named here."""
    python = environment(BUILD / "wheels", "wheels")
    platform = ["--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"]
    target = ["--upgrade", "--no-compile", f"--target={PYTHON / 'Lib' / 'site-packages'}"]
    install(python, *platform, *target, "--group=test", "colorama", "tzdata", wheel)


def main() -> None:
    """Prepare, install and test."""
    wheels = sorted((ROOT / "dist").glob(f"*-cp{VERSION.replace('.', '')}-win_amd64.whl"))
    if not wheels:
        sys.exit(f"there is no Windows wheel: run scripts/build_wheels.py {VERSION}")
    prepare()
    install_for_windows(wheels[-1])
    pytest = ["-m", "pytest", "-m", "not compiler and not notebook", *sys.argv[1:]]
    # Under Wine, Python cannot start with a plain file as a standard stream.
    command, pipe = ["wine", str(PYTHON / "python.exe"), *pytest], subprocess.PIPE
    env = {**os.environ, **WINE}
    with subprocess.Popen(
        command, cwd=ROOT, env=env, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, bufsize=0
    ) as process:
        assert process.stdout is not None
        while chunk := process.stdout.read(4096):
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    sys.exit(process.returncode)


if __name__ == "__main__":
    main()
