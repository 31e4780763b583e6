"""The game of `gate8 edit`, which has the editors beside it."""

import contextlib
import dataclasses
import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

from console.desktop.game import Game, Plan
from console.desktop.input.keys import Key
from console.desktop.notices import Notices
from console.errors import FileError
from console.hardware.controls import Input
from console.host import bundled
from console.host.watcher import Watcher
from console.overlay.editors.panel import Editors
from console.overlay.editors.question import Answers, Question, nothing
from console.overlay.panel import Panel
from console.workshop.cart_file import CartFile
from console.workshop.live import Live
from console.workshop.recovery import Journal, Leftover


class EditedGame(Game):
    """A bundled cart is saved as a copy, unless it is the `source` that the author works on."""

    def __init__(self, plan: Plan, notices: Notices, source: Path | None = None) -> None:
        super().__init__(plan, notices)
        path = self.emulator.cart.path
        is_lent = bundled.is_bundled(path) and path != source
        self.file = CartFile(path, self.emulator.host.backups, is_lent)
        self.editors = Editors(self.timeline, self.file, notices.tell)
        self.editors.open()
        self._live = Live(self.file.edits)
        self._open_file()
        for leftover in self._journal.leftovers():
            self._offer(leftover)

    @property
    def title(self) -> str:
        return "*" * self.file.edits.is_unsaved + super().title

    @property
    def panel(self) -> Panel[Any]:
        return self.overlay if self.overlay.is_open else self.editors

    def toggle_overlay(self) -> None:
        """The editors' keys that are down would go up in the debugger."""
        self.editors.mouse_release()
        self.panel.sheet.held.clear()
        self.editors.has_focus = False
        super().toggle_overlay()

    def take_key(self, key: Key) -> bool:
        """Ctrl-S saves from the debugger too, which gives way if there is something to read."""
        is_taken = self.overlay.is_open and key.ctrl and not key.alt and key.name == "s"
        if is_taken and not self.editors.save():
            self.overlay.close()
        return is_taken

    def take_drop(self, path: Path) -> bool:
        """A cart that reads dropped files gets them while it has the keyboard."""
        is_wanted = b"serial" in self.emulator.machine.cart.source.code
        if self.panel is not self.editors or (is_wanted and not self.editors.has_focus):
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
        self.overlay.close()
        return False

    def advance(self, read_input: Callable[[], Input], deadline: float) -> bytes:
        if self.file.path != self._path:
            self._play_the_copy()
        sound, emulator = super().advance(read_input, deadline), self.emulator
        if emulator.shut_down:
            emulator.shut_down = self.may_close(lambda: setattr(emulator, "shut_down", True))
        self.editors.update()
        if not self.file.edits.in_stroke:
            self._keep_journal()
        is_quiet = self.panel is self.editors and self.editors.wants_quiet
        return self.editors.audition.advance() or (bytes(len(sound)) if is_quiet else sound)

    def _watch(self) -> None:
        """The edits go in last, over whatever a reload has brought."""
        cart = self.emulator.machine.cart
        super()._watch()
        has_changed = self._file_watcher.changed() or self.emulator.machine.cart is not cart
        if has_changed and not self.file.edits.in_stroke:
            self._follow_file()
        timeline = self.editors.timeline = self.timeline
        is_running = not (timeline.in_the_past or timeline.is_still)
        if self._live.update(self.emulator.machine, self._path, is_running):
            timeline.note_edit()

    def _open_file(self) -> None:
        assert self.emulator.host.home is not None
        self._path = self.file.path
        self._file_watcher = Watcher([self._path])
        self._journal = Journal(self.emulator.host.home, self._path)

    def _follow_file(self) -> None:
        self._file_watcher.reset()
        with contextlib.suppress(FileError):  # the reload tells of it, and so would saving
            if warning := self.file.follow():
                self.editors.ask(Question(warning))

    def _play_the_copy(self) -> None:
        self._journal.forget()
        self._open_file()
        if self.plan.emulator_of is not None:
            new_emulator = functools.partial(self.plan.emulator_of, self._path)
            self.plan = dataclasses.replace(self.plan, new_emulator=new_emulator)
            self.reload()

    def _keep_journal(self) -> None:
        try:
            self._journal.keep(self.file.edits)
        except FileError as error:
            self._notices.warn(f"unsaved edits would not outlive a crash: {error}")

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
        self.reload()  # so that _init sees them
