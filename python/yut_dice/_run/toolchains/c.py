"""C and C++, built by GCC or Clang as the judges' GCC built them."""

import re
import sys
from collections.abc import Iterator
from functools import partial

from ..source import Source, nodes, parse, text_of
from ..text import excerpt
from .base import Built, CompileError, Order, Toolchain, find_tool, lay_out, run_compiler
from .c_dialects import STAND_INS, adapt

_REMEDY = "GCC or Clang (MinGW-w64 on Windows), or build it yourself and give it as a command"
_COMPILERS = {"c": ["gcc", "clang", "cc"], "cpp": ["g++", "clang++", "c++"]}
_STANDARDS = {"c": "gnu11", "cpp": "gnu++17"}
# Newer compilers refuse what the judges' only warned of.
_FORGIVEN = {
    "c": "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types "
    "return-mismatch error=return-type",
    "cpp": "narrowing register reserved-user-defined-literal",
}
_WARNINGS = ["-Wreturn-type", "-Wuninitialized", "-Warray-bounds"]
# An error that names one of these may be no error in C++20.
_NEWER = re.compile(
    r"(?i)c\+\+2[0a]|<=>|\b(ranges|views|span|format|numbers|contains|(starts|ends)_with|erase_if"
    r"|ssize|midpoint|to_array|popcount|count[lr]_\w+|bit_\w+|concept|requires|consteval)\b"
)
# Where a message begins. GCC ends with notes of its own (cc1) on those flags above that it lacks.
_PLACE = r"(?m)^(?=\S.*?:\d+:|\S.*: In |In file included|(?:\S+: )?At (?:global|top)|cc1)"


def _build(grammar: str, order: Order) -> Built:
    compiler = find_tool(_COMPILERS[grammar], _REMEDY)
    # A plain name, since some Windows compilers cannot open any other.
    name, adapted = f"main.{grammar}", adapt(order.source, grammar, order.say)
    files = {**adapted.headers, **STAND_INS, **order.files, name: adapted.text}
    folder = lay_out(order.workspace.new_folder(), files)
    stack_flags, launcher = _large_stack(order.stack_megabytes)
    command = [compiler, name, "-o", "program.exe", f"-std={_STANDARDS[grammar]}", "-O2", "-lm"]
    command += ["-DONLINE_JUDGE", "-DBOJ", "-iquote", str(order.source.path.parent)]
    command += ["-idirafter", "stand-ins", *stack_flags, *adapted.flags, *_WARNINGS]
    command += [f"-Wno-{warning}" for warning in _FORGIVEN[grammar].split()]

    def attempt(*flags: str) -> tuple[bool, str]:
        blames_source = r":\d+:(\d+:)? |(?i:undefined|multiple definition|duplicate|relocation)"
        return run_compiler([*command, *flags, *order.flags], folder, order, blames_source, _REMEDY)

    succeeded, output = attempt()
    errors = "\n".join(re.findall(r": (?:fatal )?error: .*|: note: .*C\+\+20.*", output))
    if not succeeded and grammar == "cpp" and _NEWER.search(errors):
        succeeded, output = attempt("-std=gnu++20")
    if not succeeded:
        raise CompileError(excerpt(_errors(output).replace(name, order.source.path.name)))
    program = [*launcher, str(folder / "program.exe")]
    return Built(program, {}, {}, adapted.objections, name, output)


def _large_stack(megabytes: int) -> tuple[list[str], list[str]]:
    """Flags for the linker, and what to put before the command."""
    flags = {
        # Linked statically, it runs without MinGW's DLLs on PATH.
        "win32": ["-static", f"-Wl,--stack,{megabytes << 20}"],
        "darwin": [f"-Wl,-stack_size,{megabytes << 20:#x}"],
    }
    if sys.platform in flags:
        return flags[sys.platform], []
    limits = f'ulimit -c 0; ulimit -s {megabytes << 10} 2>/dev/null || ulimit -s "$(ulimit -Hs)"'
    return [], ["/bin/sh", "-c", f'{limits}; exec "$0"']


def _errors(output: str) -> str:
    """The first error, and all that points into the user's own files, whose paths are relative."""
    messages = re.split(_PLACE, output)
    first = next((message for message in messages if re.match(r".*:\d+: .*error: ", message)), None)
    if first is None:
        # The linker names the compiler's scratch file, which is new each time.
        return re.sub(r"\b(cc\w{6,8}|main-\w{6})\.o\b", "main.o", output)
    own = re.compile(r"(?![/\\]|\w:)[^:\n]+:\d+:\d+: (?!warning)")
    kept = [message for message in messages if own.match(message)]
    if not own.match(first):
        # Inside the library, only the error itself is worth reading, after the line that caused it.
        kept.insert(1, first.partition("\n")[0] + "\n")
    return "".join(dict.fromkeys(kept))


def _strings(grammar: str, source: Source) -> Iterator[str]:
    tree = parse(source.text, grammar)
    # The body of a macro is left unparsed.
    macros = (parse(f"f({text_of(body)}\n);", grammar) for body in nodes(tree, "preproc_arg"))
    for root in (tree, *macros):
        yield from (text_of(node)[1:-1] for node in nodes(root, "string_literal"))
        yield from map(text_of, nodes(root, "raw_string_content"))


def _toolchain(names: tuple[str, ...], suffixes: tuple[str, ...]) -> Toolchain:
    build, strings = partial(_build, names[0]), partial(_strings, names[0])
    return Toolchain(names, suffixes, 2, build, strings, is_quick=True)


C = _toolchain(("c",), (".c",))
CPP = _toolchain(("cpp", "c++"), (".cpp", ".cc", ".cxx"))
