"""What the shell's commands do to the window: its open cart, its clipboard and its exports."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from console.cartridge.loaded_cart import LoadedCart
from console.errors import Gate8Error
from console.overlay.editors.music import MusicEditor
from console.overlay.editors.sfx import SfxEditor
from console.overlay.editors.sound_page import SoundPage
from console.studio.game import Game
from console.studio.tools.editor import EditorTool
from console.workshop.document import Document
from console.workshop.transfer import Sound


class PageExporter(Protocol):
    """Writes a cart as a web page. The command line supplies it, since it lies above the studio."""

    def __call__(
        self,
        cart: LoadedCart,
        output: Path,
        others: list[Path],
        root: Path | None,
        report: Callable[[str], None],
    ) -> object: ...


class StudioShellWindow:
    """The studio's side of `workshop.shell.ShellWindow`."""

    def __init__(self, game: Game, export_page: PageExporter) -> None:
        self._game, self._editor, self._export_page = game, game.tool(EditorTool), export_page

    @property
    def document(self) -> Document:
        return self._editor.document

    def open(self, read: Callable[[], Document], then: Callable[[], object]) -> None:
        if self._editor.may_close(functools.partial(self.open, read, then)):
            try:
                self._editor.open(read())
            except Gate8Error as error:
                self._game.notices.warn(str(error))
            else:
                then()

    def note_saved(self) -> None:
        self._editor.link.note_saved()

    def copy(self, text: str) -> None:
        self._game.copy(text)

    def read_clipboard(self) -> str:
        return self._game.read_clipboard()

    def chosen_sound(self) -> Sound:
        editors = self._editor.editors
        is_music = isinstance(editors.page, MusicEditor)
        page = editors.page if is_music else editors.pages[SfxEditor.name]
        assert isinstance(page, SoundPage)
        return Sound(page.number, is_music)

    def export_page(
        self, path: Path, others: list[Path], report: Callable[[str], None]
    ) -> Callable[[], object]:
        cart, root = self.document.loaded_cart(), self.document.root
        return functools.partial(self._export_page, cart, path, others, root, report)
