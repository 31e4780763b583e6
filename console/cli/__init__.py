"""The `gate8` command. Each subcommand is a module with HELP, add_arguments and run."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from console.cli.terminal import give_up_output, is_reader_gone, speak_utf8
from console.errors import Gate8Error, harmless, print_error, print_warning

COMMANDS = {
    "run": "run",
    "new": "new",
    "edit": "edit",
    "dap": "dap",
    "check": "check",
    "convert": "convert",
    "export": "export",
    "import": "import_art",
    "help": "help",
}
INTERRUPTED = 130
_BROKEN_PIPE = 141

_EPILOG = """\
`gate8` alone plays Gates, `gate8 lantern` the other bundled game, and
`gate8 FOLDER` shows a shelf of carts. `gate8 CART` is `gate8 run CART`.
`gate8 COMMAND --help` describes a command, and `gate8 help spr` a built-in.

Exit status: 0 success; 1 the cart failed, or failed `check`, --expect or --minify;
2 a wrong call or an unreadable file; 130 Ctrl-C."""


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words == ["help"]:
        words = ["--help"]
    if not words or words[0] not in (*COMMANDS, "-h", "--help", "--version"):
        words.insert(0, "run")
    if "-export" in words[:-1]:  # its text may begin as a switch does
        at = words.index("-export")
        words[at : at + 2] = [f"-export={words[at + 1]}"]
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115 (it was closed)
    speak_utf8()
    try:
        options = _parser(words[0]).parse_args(words)
        status: int = options.run(options)
        sys.stdout.flush()
    except Gate8Error as error:
        print_error(error)
        return error.status
    except MemoryError:
        print_warning("the computer has run out of memory")
        return Gate8Error.status
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # standard output, unless it names a file
        if is_reader_gone(error):
            give_up_output()
            return _BROKEN_PIPE
        give_up_output(error)
        return Gate8Error.status
    return status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """It may quote a file's name, as a shell's * gave it."""
        super().error(harmless(message))


def _parser(first: str) -> argparse.ArgumentParser:
    """Only the command that is asked for is imported."""
    parser = _Parser(
        prog="gate8",
        description="GATE-8 plays, inspects and ports PICO-8 carts.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    if first not in COMMANDS:
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=f"gate8 {version('gate8')}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in [first] if first in COMMANDS else COMMANDS:
        module = importlib.import_module(f"console.cli.{COMMANDS[name]}")
        subparser = subparsers.add_parser(name, help=module.HELP, description=module.HELP)
        module.add_arguments(subparser)
        subparser.set_defaults(run=module.run)
    return parser
