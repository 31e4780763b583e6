"""The tool of `gate8 edit`, which puts the editors beside a game."""

import functools
import os
from collections.abc import Callable
from pathlib import Path

from console.cartridge.cart import Cart
from console.cartridge.formats import is_cart_name
from console.cartridge.loaded_cart import LoadedCart
from console.errors import CartError
from console.hardware.video.display import displayed
from console.host import bundled
from console.host.carts import load_cart, read_cart
from console.overlay.editors.panel import Editors
from console.studio.actions import Action
from console.studio.game import Game
from console.studio.input.keys import Key
from console.studio.tool import Tool
from console.studio.tools.debugger import DebuggerTool
from console.studio.tools.game_link import GameLink
from console.studio.tools.unsaved_work import UnsavedWork
from console.workshop.document import Document


def first_version(path: Path, root: Path | None) -> LoadedCart:
    """What a new game starts with. A cart whose #include fails opens too, to be mended."""
    if not os.path.lexists(path):
        return LoadedCart.without_includes(path, Cart())
    try:
        return load_cart(path, root)
    except CartError:
        return LoadedCart.without_includes(path, read_cart(path))


def open_document(game: Game, path: Path | None = None, source: Path | None = None) -> Document:
    """Open the cart at `path`, or the game's. One that has no file is untitled.

    A bundled cart will be saved as a copy, unless it is the `source` that the author works on.
    """
    host, path = game.emulator.host, path or game.emulator.cart.path
    if not os.path.lexists(path):
        return Document.untitled(path.parent, host.backups, host.explicit_root)
    is_bundled = bundled.is_bundled(path) and path != source
    return Document.open(path, host.backups, host.explicit_root, is_bundled)


class EditorTool(Tool):
    """Keeps the open cart, its editors and the running game in step. `open` replaces these:"""

    document: Document
    editors: Editors
    link: GameLink
    _unsaved: UnsavedWork

    def __init__(self, game: Game, document: Document) -> None:
        self._game, self._debugger = game, game.tool(DebuggerTool)
        self._take(document)
        game.emulator.captures.set_label = self._set_label

    def open(self, document: Document) -> None:
        """Edit another cart. It does not run until it is asked to."""
        self._unsaved.close()
        self.editors.close()
        self._take(document, is_running=False)

    def _take(self, document: Document, is_running: bool = True) -> None:
        game, self.document = self._game, document
        self.link = GameLink(game, document, is_running)
        self.editors = Editors(game.timeline, document, game.notices.tell, self.link.apply_code)
        self.editors.open()
        self._debugger.overlay.share_code(self.editors.code)
        if not is_running:
            self.link.reset()
        self._unsaved = UnsavedWork(game, self.editors, self.link.reset)

    @property
    def panel(self) -> Editors | None:
        """The debugger takes the editors' place while it is open."""
        return None if self._debugger.panel else self.editors

    def title(self, title: str) -> str:
        return "*" * self.document.edits.is_unsaved + self.link.renamed(title)

    def perform(self, action: Action) -> bool:
        if action is Action.DEBUGGER:  # what is held down now will be let go in the other panel
            self.editors.mouse_release()
            (self._debugger.panel or self.editors).sheet.held.clear()
            self.editors.has_focus = False
        elif action is Action.RESTART:
            if self.link.run() and self.editors.dialog is None:
                self.editors.has_focus = False
        elif action is Action.REPLAY and self.link.is_idle:  # there is nothing to play again
            return self.perform(Action.RESTART)
        elif action is Action.REPLAY:
            self.link.take_edited_code()
        elif action is Action.SAVE_LABEL:
            self._set_label(displayed(self._game.emulator.shown).tobytes())
        return action in (Action.RESTART, Action.SAVE_LABEL)

    def _set_label(self, label: bytes) -> None:
        """For Ctrl-7, and for a cart's extcmd("label")."""
        edits, is_in_stroke = self.document.edits, self.document.edits.in_stroke
        edits.set_label(label)
        if not is_in_stroke:
            edits.end_stroke()
        self._game.notices.tell("label taken; Ctrl-S saves it")

    def key(self, key: Key) -> bool:
        """Ctrl-S saves from the debugger too."""
        is_taken = self.panel is None and key.ctrl and not key.alt and key.name == "s"
        if is_taken and not self.editors.save():
            self._show_dialog()
        return is_taken

    def drop(self, path: Path) -> bool:
        """Art goes to the editors, unless the cart reads dropped files and has the keyboard."""
        is_for_shelf = is_cart_name(path.name) or path.is_dir()
        is_for_cart = self._game.reads_drops and not self.editors.has_focus
        if self.panel is None or is_for_shelf or is_for_cart:
            return False
        self.editors.drop(path)
        return True

    def may_close(self, try_again: Callable[[], object]) -> bool:
        may_close = self._unsaved.may_close(try_again)
        if not may_close:
            self._show_dialog()
        return may_close

    def before_tick(self) -> None:
        document = self.document
        if document.has_changed_on_disk() and not document.edits.in_stroke:
            document.refresh()
            for fault in document.faults():
                self._game.notices.warn(str(fault))
        self.link.update()
        if self.editors.show_reports():
            self._show_dialog()

    def after_tick(self, sound: bytes) -> bytes:
        emulator = self._game.emulator
        if emulator.shut_down:
            shut_down = functools.partial(setattr, emulator, "shut_down", True)
            emulator.shut_down = self.may_close(shut_down)
        self.editors.update()
        is_quiet = self.panel is not None and self.editors.wants_quiet
        return self.editors.audition.advance() or (bytes(len(sound)) if is_quiet else sound)

    def poll(self) -> None:
        self._unsaved.update()

    def restarted(self) -> None:
        self.editors.timeline = self._game.timeline
        self._game.emulator.captures.set_label = self._set_label

    def close(self) -> None:
        self._unsaved.close()

    def _show_dialog(self) -> None:
        """The debugger gives way, since dialogs are on the editors' panel."""
        if debugger := self._debugger.panel:
            debugger.close()
