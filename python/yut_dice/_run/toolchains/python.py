"""Python, run by the interpreter that runs the checker."""

import ast
import os
import re
import sys
import traceback
import warnings
from collections.abc import Iterator

from ..source import Source
from ..text import excerpt
from .base import Built, CompileError, Order, Stop, Toolchain

# Fixed hashing makes the order of a set, and so the answer, repeat.
SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}


def parse(source: Source) -> ast.Module:
    """The syntax tree. Raises `CompileError`."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source.text, source.path.name)
            # Some errors, such as a stray `return`, are found only by this.
            compile(source.text, source.path.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise CompileError(excerpt("".join(traceback.format_exception_only(error)))) from None
    return tree


def _build(order: Order) -> Built:
    source, name = order.source, order.source.path.name
    missing = sorted(set(_imports(parse(source))) - sys.stdlib_module_names)
    # The copy is UTF-8, whatever the original declared.
    text = re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source.text)
    imports = os.pathsep.join(filter(None, [str(source.path.parent), os.getenv("PYTHONPATH")]))
    return Built(
        [sys.executable, "--", name],
        {**SETTINGS, "PYTHONPATH": imports},
        {name: text},
        [order.say("missing-module", name=module) for module in missing],
        name,
    )


def _imports(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


def _strings(source: Source) -> Iterator[str]:
    for node in ast.walk(parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def _find_stop(output: str, name: str) -> Stop | None:
    """The innermost of the user's frames, and the first line after the traceback."""
    frames = list(re.finditer(rf'(?m)^  File "(?:.*[\\/])?{re.escape(name)}", line (\d+)', output))
    error = frames and re.compile(r"(?m)^\S.*").search(output, frames[-1].end())
    return Stop(int(frames[-1][1]), error[0]) if error else None


PYTHON = Toolchain(("python", "py"), (".py",), 8, _build, _strings, _find_stop, "SIGINT")
