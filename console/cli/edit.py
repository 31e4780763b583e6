"""`gate8 edit`"""

import argparse

from console.cli import run as running

HELP = "open a cart in a window that follows its files"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    running.add_arguments(parser)
    parser.usage = "gate8 edit CART [options]"


def run(options: argparse.Namespace) -> int:
    options.watch = True
    return running.run(options)
