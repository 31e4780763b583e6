"""Which version of the open cart the game runs, and when it is given a newer one."""

import dataclasses
from pathlib import Path

from console.cartridge.cart import Cart
from console.cartridge.includes import included_names
from console.cartridge.loaded_cart import LoadedCart
from console.errors import harmless
from console.host.paths import same_file
from console.studio.game import Game, Prepare
from console.workshop.document import Document
from console.workshop.live import LiveEdits


class GameLink:
    """Makes the document the game's source, in place of the files.

    Edits of art and sound reach the game at once. Code that is being typed goes in only when it is
    saved, run or applied. A cart that `is_idle` is loaded and not running: the machine has its
    data and no code.
    """

    def __init__(self, game: Game, document: Document, is_running: bool) -> None:
        self._game, self._document = game, document
        self.is_idle = not is_running or document.is_untitled
        self._live = LiveEdits(document.edits)
        self._name = document.path  # that the game knows the cart by, even after a rename
        self._applied: LoadedCart | None = game.emulator.cart  # None: take the code as it is edited
        self._in_file = document.edits.in_file  # as the game last heard of it
        self._is_open_cart: dict[Path, bool] = {}
        game.source = self._source
        if is_running and included_names(Cart(code=game.emulator.cart.source.code)):
            self.reset()  # an #include is left only where it failed, and this says why

    def renamed(self, title: str) -> str:
        """The window's title, with the name that the cart has now."""
        return title.replace(harmless(self._name.name), harmless(self._document.path.name), 1)

    def run(self, prepare: Prepare | None = None) -> bool:
        """Start the cart as it is edited. Returns whether it started."""
        self._document.refresh()
        was_idle, self.is_idle = self.is_idle, False
        if not (has_started := self.reset(prepare)):
            self.is_idle = was_idle
        return has_started

    def stop(self) -> None:
        """Start a machine that has the cart's data, and runs none of its code."""
        self.is_idle = True
        self.reset()

    def reset(self, prepare: Prepare | None = None) -> bool:
        """Start the machine again, with or without the code as before."""
        self._applied, self._in_file = None, self._document.edits.in_file
        self._is_open_cart.clear()
        if has_started := self._game.restart(self._document.path, self.is_idle, prepare):
            self._name = self._document.path
        return has_started

    def apply_code(self) -> None:
        """Hot reload the code as it is edited. A cart that has run to its end starts again."""
        emulator = self._game.emulator
        if self.is_idle:
            return
        self._applied, self._in_file = None, self._document.edits.in_file
        if emulator.has_finished or self._must_restart():
            self.reset()
        else:
            self._game.hot_reload()

    def note_saved(self) -> None:
        """Take a save from the prompt, which must not start a cart that is not running."""
        self._in_file = self._document.edits.in_file
        if self._must_restart():
            self.stop()
        elif not (self._game.emulator.has_finished or self._game.emulator.error):
            self.apply_code()

    def take_edited_code(self) -> None:
        """Make the code as it is edited the version that the game gets next."""
        self._document.refresh()
        self._applied, self._in_file = None, self._document.edits.in_file

    def update(self) -> None:
        """Give the game what has changed in the files, and then the edits over that."""
        game, edits = self._game, self._document.edits
        old, self._in_file = self._in_file, edits.in_file
        if self._must_restart():
            if not self.reset():  # its code is broken, and the old game must not go on
                self.stop()
        elif old is not edits.in_file:
            has_new_code = any(
                edits.in_file.code.get(key) != code for key, code in old.code.items()
            )
            if not self.is_idle and (has_new_code or self._applied is None):  # or a bad #include
                self.apply_code()
            elif old.rom != edits.in_file.rom:
                self._apply_data()
        path = game.emulator.next_cart.path
        game.watches_files = not self._means_open_cart(path)  # after a load() of another cart
        is_running = not (game.timeline.in_the_past or game.timeline.is_still)
        if not game.watches_files and self._live.update(game.emulator, path, is_running):
            game.timeline.note_edit()

    def _apply_data(self) -> None:
        if self._applied is not None:
            cart = dataclasses.replace(self._applied.cart, rom=self._document.edits.rom)
            self._applied = dataclasses.replace(self._applied, cart=cart)
        self._game.hot_reload(quietly=True)

    def _must_restart(self) -> bool:
        """A game plays on under the cart's old name, unless it could use the wrong files."""
        path = self._document.path
        if path == self._name:
            return False
        return path.parent != self._name.parent or b"cstore" in self._game.emulator.cart.source.code

    def _means_open_cart(self, path: Path) -> bool:
        if path not in self._is_open_cart:  # a cart may load() itself by another spelling
            names = (self._name, self._document.path)
            self._is_open_cart[path] = any(same_file(path, name) for name in names)
        return self._is_open_cart[path]

    def _source(self, path: Path) -> LoadedCart:
        if not self._means_open_cart(path):
            return self._game.read_from_disk(path)
        if self.is_idle:
            return LoadedCart.without_includes(path, Cart(self._document.edits.rom))
        self._applied = self._applied or self._document.loaded_cart()
        return (
            self._applied
            if self._applied.path == path
            else dataclasses.replace(self._applied, path=path)
        )
