"""`gate8 edit`"""

import argparse
import functools
import os
import threading
from pathlib import Path
from typing import Any

from console.cli import run as running
from console.errors import FileError
from console.host import bundled

HELP = "make a cart: its code, art and sound beside the running game, and PICO-8's prompt"

_exporting = threading.Lock()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    running.add_arguments(parser)
    parser.usage = "gate8 edit [CART] [options]"
    parser.epilog = _KEYS


_KEYS = """\
With no CART it starts at the prompt, with an empty one.

keys in the window:
  Esc                 stop the game at the prompt; again, go to the editors and back
  a click, or Tab     go to the editors, and let the game run on
  Ctrl-S              save and hot reload        Ctrl-Z, Ctrl-Y    undo, redo
  Ctrl-R              run                        Shift-Ctrl-R      replay to here
  F12                 the debugger               F1                all the keys"""


def run(options: argparse.Namespace) -> int:
    if options.cart is not None and not os.path.lexists(options.cart):
        meant = f"{options.cart}.p8"
        advice = f"is it {meant}?" if os.path.lexists(meant) else "`gate8 new` makes a cart"
        raise FileError(f"{options.cart}: does not exist; {advice}")
    if not (options.headless or options.script or options.export):
        add_editors(options)
    status = running.run(options)
    with _exporting:  # a first export starts threads, which it cannot once Python is shutting down
        return status


def add_editors(options: argparse.Namespace) -> None:
    """Change the options of a run in the window, so that it has the editors and the prompt."""
    from console.studio.tools.editor import EditorTool, first_version, open_document
    from console.studio.tools.prompt import PromptTool
    from console.workshop.document import UNTITLED
    from console.workshop.source_file import free_name

    source, options.hot = _source(options.cart), True
    if not (options.cart or options.named_cart or options.splore):
        options.cart = free_name(Path(), UNTITLED)
    options.open_cart = functools.partial(first_version, root=options.root)
    options.tools = [
        lambda game: EditorTool(game, open_document(game, source=source)),
        lambda game: PromptTool(game, _export_page),
    ]


def _export_page(*arguments: Any, **named: Any) -> object:
    from console.web.export import export_page  # the window opens sooner without it

    with _exporting:
        return export_page(*arguments, **named)


def _source(cart: Path | None) -> Path | None:
    """A checkout's own game, named by a path from where the author is, is there to be changed."""
    is_in_checkout = cart is not None and cart.resolve().parent.name == "cart"
    return cart if is_in_checkout and cart not in bundled.games() else None
