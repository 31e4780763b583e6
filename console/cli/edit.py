"""`gate8 edit`"""

import argparse
import functools
import os
from pathlib import Path

from console.cli import run as running
from console.errors import FileError
from console.host import bundled

HELP = "open a cart with the sprite, map and sound editors, and reload its code as it is saved"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    running.add_arguments(parser)
    parser.usage = "gate8 edit CART [options]"
    parser.epilog = _KEYS


_KEYS = """\
keys in the window:
  a click, or Tab     the editors take the keyboard; Esc gives it back to the game
  Ctrl-S              save           Ctrl-Z, Ctrl-Y    undo, redo
  Ctrl-R              restart        F12               the debugger
  Esc, in the game    options        F1                the window's keys"""


def run(options: argparse.Namespace) -> int:
    if options.cart is not None and not os.path.lexists(options.cart):
        meant = f"{options.cart}.p8"
        advice = f"is it {meant}?" if os.path.lexists(meant) else "`gate8 new` makes a cart"
        raise FileError(f"{options.cart}: does not exist; {advice}")
    if not (options.headless or options.script):
        from console.studio.tools import editor

        source, options.hot = _source(options.cart), True
        options.open_cart = functools.partial(editor.first_version, root=options.root)
        options.tools = [
            lambda game: editor.EditorTool(game, editor.open_document(game, source=source))
        ]
    return running.run(options)


def _source(cart: Path | None) -> Path | None:
    """A checkout's own game, named by a path from where the author is, is there to be changed."""
    is_in_checkout = cart is not None and cart.resolve().parent.name == "cart"
    return cart if is_in_checkout and cart not in bundled.games() else None
