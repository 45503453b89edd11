"""The `yut-dice` command.

Each subcommand is a module with `add_arguments` and `run`, whose docstring is its help. It is
imported only when named, so that the plain command stays quick.
"""

import sys
from importlib import import_module

from .._options import Parser
from . import answer, console


def main() -> int:
    """Run the command, and return its exit status."""
    try:
        console.prepare()
        command, name, arguments = answer, "yut-dice", sys.argv[1:]
        if arguments and arguments[0] in answer.OTHER_COMMANDS:
            command = import_module(f".{arguments[0]}", __name__)
            name = f"{name} {arguments.pop(0)}"
        parser = Parser(name, command.__doc__)
        command.add_arguments(parser)
        # All that follows --command is another program's, even "--" and "--help".
        own = arguments.index("--command") if "--command" in arguments else len(arguments)
        options = parser.read(arguments[: own + 1])
        if arguments[own:]:
            options.command = arguments[own + 1 :]
        return command.run(options)
    except KeyboardInterrupt:
        return 130
    except (ValueError, OSError) as error:
        console.tell(f"yut-dice: {error}")
        return 2
