"""`gate8 edit`"""

import argparse
import functools
from pathlib import Path
from typing import TYPE_CHECKING

from console.cli import run as running
from console.host import bundled

if TYPE_CHECKING:
    from console.desktop.game import Game, Plan
    from console.desktop.notices import Notices

HELP = "open a cart with the sprite, map and sound editors, and reload its code as it is saved"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    running.add_arguments(parser)
    parser.usage = "gate8 edit CART [options]"
    parser.epilog = _KEYS


_KEYS = """\
keys in the window:
  a click, or Tab     the editors take the keyboard; Esc gives it back to the game
  Ctrl-S              save           Ctrl-Z, Ctrl-Y    undo, redo
  Ctrl-R              restart        F12               the debugger"""


def run(options: argparse.Namespace) -> int:
    options.hot = True
    options.new_game = functools.partial(_new_game, options, options.cart)
    return running.run(options)


def _new_game(
    options: argparse.Namespace, named: Path | None, plan: "Plan", notices: "Notices"
) -> "Game":
    """A bundled cart is saved as a copy, unless it is a checkout's and is named by its path."""
    from console.desktop.edited_game import EditedGame

    is_source = options.cart == named and options.cart.resolve().parent.name == "cart"
    is_lent = bundled.is_bundled(options.cart) and not is_source
    return EditedGame(plan, notices, is_lent, functools.partial(setattr, options, "cart"))
