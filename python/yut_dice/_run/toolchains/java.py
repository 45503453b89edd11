"""Java, whatever its class and package are called."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from ..source import Source, nodes, parse, text_of
from ..text import excerpt
from .base import (
    UTF8_LOCALE,
    Built,
    CompileError,
    Order,
    Stop,
    Toolchain,
    find_tool,
    lay_out,
    run_compiler,
)

_REMEDY = "a JDK, such as OpenJDK 17"
_TYPES = [f"{kind}_declaration" for kind in ("class", "interface", "enum", "record")]
# Left on, performance counters leave a folder behind in the system's temporary one. A heap that
# starts small grows only as the program needs, so its size says something.
_OPTIONS = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xms32m", "-Dfile.encoding=UTF-8"]
# From Java 25, `main` need not be public or static, nor take arguments.
_JAVA_25_CLASS_VERSION = 69


def _build(order: Order) -> Built:
    compiler = find_tool(["javac"], _REMEDY)
    # The java on PATH may be an older runtime than this compiler.
    beside = shutil.which("java", path=Path(compiler).resolve().parent)
    tree = parse(order.source.text, "java")
    public = (n for n in tree.children if n.type in _TYPES and "public" in _modifiers(n))
    file = text_of(next(public, None), "name") or "Main"
    name = f"{file}.java"
    folder = lay_out(order.workspace.new_folder(), {name: order.source.text, **order.files})
    command = [compiler, *(f"-J{option}" for option in _OPTIONS), "-encoding", "UTF-8", "-nowarn"]
    command += ["-cp", ".", "-d", ".", name, *order.flags]
    succeeded, output = run_compiler(command, folder, order, r"\.java:\d+:", _REMEDY)
    if not succeeded:
        raise CompileError(excerpt(output.replace(name, order.source.path.name)))

    # Where several classes have a `main`, take `Main`, then the public one, then the first.
    mains = [(_is_classic(method), _class_of(method) or file) for method in _mains(tree)]
    is_classic, main = max(
        mains, key=lambda main: (main[0], main[1] == "Main", main[1] == file), default=(False, "")
    )
    if not main or not (is_classic or _class_version(folder) >= _JAVA_25_CLASS_VERSION):
        raise CompileError(order.say("no-main"))
    main = ".".join(filter(None, [package_of(tree), main]))
    faults = {"java-main": main != "Main", "java-25-main": not is_classic}
    launch = [beside or find_tool(["java"], _REMEDY), *_OPTIONS, f"-Xss{order.stack_megabytes}m"]
    # A short trace keeps the name of a StackOverflowError in sight.
    launch += ["-XX:MaxJavaStackTraceDepth=40", "-DONLINE_JUDGE=1", "-cp", str(folder), main]
    return Built(launch, UTF8_LOCALE, {}, [order.say(f) for f in faults if faults[f]], name)


def package_of(tree: Node) -> str:
    """The name in the package line, or ""."""
    names = (n for line in nodes(tree, "package_declaration") for n in nodes(line, "identifier"))
    return ".".join(map(text_of, names))


def _modifiers(declaration: Node) -> set[str]:
    return {word.type for n in declaration.children if n.type == "modifiers" for word in n.children}


def _mains(tree: Node) -> Iterator[Node]:
    for method in nodes(tree, "method_declaration"):
        parameters = text_of(method, "parameters")
        if text_of(method, "name") == "main" and re.fullmatch(
            r"\(\s*\)|[^,]*String[^,]*", parameters
        ):
            yield method


def _is_classic(main: Node) -> bool:
    is_in_interface = main.parent is not None and main.parent.type == "interface_body"
    needed = {"static"} if is_in_interface else {"public", "static"}
    return needed <= _modifiers(main) and "String" in text_of(main, "parameters")


def _class_of(member: Node) -> str:
    names, node = [], member.parent
    while node:
        if node.type in _TYPES:
            names.append(text_of(node, "name"))
        node = node.parent
    return "$".join(reversed(names))


def _class_version(folder: Path) -> int:
    return int.from_bytes(next(folder.rglob("*.class")).read_bytes()[6:8], "big")


def _strings(source: Source) -> Iterator[str]:
    return (text_of(node)[1:-1] for node in nodes(parse(source.text, "java"), "string_literal"))


def _find_stop(output: str, name: str) -> Stop | None:
    """Reads an uncaught exception, or the list of threads that the signal brings."""
    if "Error occurred during initialization of VM" in output:
        raise OSError(f"java could not start: {' '.join(excerpt(output).split())[:400]}")
    frame = re.search(rf"(?m)^\tat .*\({re.escape(name)}:(\d+)\)", output)
    error = re.search(r'Exception in thread ".*?" (.*)', output)
    return Stop(int(frame[1]), error[1] if error else "") if frame else None


JAVA = Toolchain(("java",), (".java",), 5, _build, _strings, _find_stop, "SIGQUIT")
