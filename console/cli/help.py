"""`gate8 help`"""

import argparse
import shutil

HELP = "describe a built-in, a callback or a topic"
_WIDEST = 80


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", metavar="NAME", help="such as spr, _update or colours; `topics` lists the topics"
    )


def run(options: argparse.Namespace) -> int:
    from console.api.reference import help_text

    print(help_text(options.name, max(min(shutil.get_terminal_size().columns, _WIDEST), 20)))
    return 0
