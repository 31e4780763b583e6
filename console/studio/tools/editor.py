"""The tool of `gate8 edit`, which puts the editors beside a game."""

import contextlib
import functools
from collections.abc import Callable
from pathlib import Path

from console.cartridge.formats import is_cart_name
from console.errors import FileError
from console.host import bundled
from console.host.watcher import Watcher
from console.overlay.editors.panel import Editors
from console.overlay.editors.question import Answers, Question, nothing
from console.studio.actions import Action
from console.studio.game import Game
from console.studio.input.keys import Key
from console.studio.tool import Tool
from console.studio.tools.debugger import DebuggerTool
from console.workshop.cart_file import CartFile
from console.workshop.live import Live
from console.workshop.recovery import Journal, Leftover


class EditorTool(Tool):
    """Keeps the editors, the cart's file and the running game in step.

    A bundled cart is saved as a copy, unless it is the `source` that the author works on.
    """

    def __init__(self, game: Game, source: Path | None = None) -> None:
        self._game, self._debugger = game, game.tool(DebuggerTool)
        path = game.emulator.cart.path
        is_lent = bundled.is_bundled(path) and path != source
        self.file = CartFile(path, game.emulator.host.backups, is_lent)
        self.editors = Editors(game.timeline, self.file, game.notices.tell)
        self.editors.open()
        self._live = Live(self.file.edits)
        self._running_cart = game.emulator.running_cart
        self._open_file()
        for leftover in self._journal.leftovers():
            self._offer(leftover)

    @property
    def panel(self) -> Editors | None:
        """The debugger takes the editors' place while it is open."""
        return None if self._debugger.panel else self.editors

    def title(self, title: str) -> str:
        return "*" * self.file.edits.is_unsaved + title

    def perform(self, action: Action) -> bool:
        if action is Action.DEBUGGER:  # what is held down now will be let go in the other panel
            self.editors.mouse_release()
            (self._debugger.panel or self.editors).sheet.held.clear()
            self.editors.has_focus = False
        return False

    def key(self, key: Key) -> bool:
        """Ctrl-S saves from the debugger too, which gives way if there is something to read."""
        debugger = self._debugger.panel
        if debugger is None or not key.ctrl or key.alt or key.name != "s":
            return False
        if not self.editors.save():
            debugger.close()
        return True

    def drop(self, path: Path) -> bool:
        """Art goes to the editors, unless the cart reads dropped files and has the keyboard."""
        is_for_shelf = is_cart_name(path.name) or path.is_dir()
        is_for_cart = self._game.reads_drops and not self.editors.has_focus
        if self.panel is None or is_for_shelf or is_for_cart:
            return False
        self.editors.drop(path)
        return True

    def may_close(self, try_again: Callable[[], object]) -> bool:
        self._keep_journal()
        if not self.file.edits.is_unsaved:
            return True

        def discard() -> None:
            self.file.edits.change(self.file.edits.in_file)
            try_again()

        answers: Answers = {
            "Save": lambda: self.editors.save() and try_again(),
            "Discard": discard,
            "Cancel": nothing,
        }
        self.editors.ask(Question(f"{self.file.path.name} has edits that are not saved.", answers))
        if debugger := self._debugger.panel:
            debugger.close()
        return False

    def before_tick(self) -> None:
        """The edits go in last, over whatever a reload has brought."""
        game, cart = self._game, self._running_cart
        if self.file.path != self._path:
            self._play_the_copy()
        self._running_cart = game.emulator.running_cart
        has_changed = self._file_watcher.changed() or self._running_cart is not cart
        if has_changed and not self.file.edits.in_stroke:
            self._follow_file()
        is_running = not (game.timeline.in_the_past or game.timeline.is_still)
        if self._live.update(game.emulator, self._path, is_running):
            game.timeline.note_edit()

    def after_tick(self, sound: bytes) -> bytes:
        emulator = self._game.emulator
        if emulator.shut_down:
            emulator.shut_down = self.may_close(lambda: setattr(emulator, "shut_down", True))
        self.editors.update()
        if not self.file.edits.in_stroke:
            self._keep_journal()
        is_quiet = self.panel is not None and self.editors.wants_quiet
        return self.editors.audition.advance() or (bytes(len(sound)) if is_quiet else sound)

    def restarted(self) -> None:
        self.editors.timeline = self._game.timeline

    def _open_file(self) -> None:
        home = self._game.emulator.host.home
        assert home is not None
        self._path = self.file.path
        self._file_watcher = Watcher([self._path])
        self._journal = Journal(home, self._path)

    def _follow_file(self) -> None:
        self._file_watcher.reset()
        with contextlib.suppress(FileError):  # the reload tells of it, and so would saving
            if warning := self.file.follow():
                self.editors.ask(Question(warning))

    def _play_the_copy(self) -> None:
        self._journal.forget()
        self._open_file()
        self._game.restart(self._path)

    def _keep_journal(self) -> None:
        try:
            self._journal.keep(self.file.edits)
        except FileError as error:
            self._game.notices.warn(f"unsaved edits would not outlive a crash: {error}")

    def _offer(self, leftover: Leftover) -> None:
        text = f"Edits to {self._path.name} from {leftover.time:%d %B, %H:%M} were never saved."
        take = functools.partial(self._take_back, leftover)
        answers: Answers = {
            "Take them back": take,
            "Discard": leftover.forget,
            "Ask next time": nothing,
        }
        self.editors.ask(Question(text, answers))

    def _take_back(self, leftover: Leftover) -> None:
        """The old journal goes only when the new one has them."""
        self.file.edits.take_back(leftover.in_file, leftover.rom)
        with contextlib.suppress(FileError):
            self._journal.keep(self.file.edits)
            leftover.forget()
        self._game.restart()  # so that _init sees them
