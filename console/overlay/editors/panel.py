"""The editors' panel: what works on all its pages, which is undo, saving and the limits."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import cast

import numpy as np

from console.cartridge.cart import MAX_COMPRESSED, MAX_TOKENS
from console.debug import prompt
from console.debug.packed_size import packed_size
from console.debug.timeline import Timeline
from console.errors import FileError, Gate8Error
from console.hardware import memory_map as at
from console.overlay.code.state import Authoring, CodeState
from console.overlay.editors.code import CodeEditor
from console.overlay.editors.dialog import Answers, Dialog, nothing
from console.overlay.editors.map import MapEditor
from console.overlay.editors.music import MusicEditor
from console.overlay.editors.page import HELD_IN_A_DRAG, EditorContext, EditorPage
from console.overlay.editors.sfx import SfxEditor
from console.overlay.editors.sprites import SpriteEditor
from console.overlay.editors.strip import Strip
from console.overlay.page import Shortcuts
from console.overlay.panel import Panel
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.port.art import read_art
from console.workshop import saving
from console.workshop.audition import Audition
from console.workshop.clipboard import PasteError, pixels_text, tiles_text
from console.workshop.document import Document
from console.workshop.edits import Patch, Step
from console.workshop.grid_editor import SharedHalfError
from console.workshop.map_csv import read_csv
from console.workshop.remarks import remarks

_ART_PAGES: tuple[type[EditorPage], ...] = (SpriteEditor, MapEditor, SfxEditor, MusicEditor)

_KEYS = {
    "Ctrl-S": "save",
    "Ctrl-Z/Y": "undo/redo",
    "Alt-Left/Right": "page",
    "Ctrl-R": "restart",
    "F12": "debug",
}
_GAUGE = 160


class Editors(Panel[EditorPage]):
    """`tell` shows a passing notice. `apply_code` hot reloads the cart as it is edited."""

    def __init__(
        self,
        timeline: Timeline,
        document: Document,
        tell: Callable[[str], None],
        apply_code: Callable[[], None],
    ) -> None:
        self.document, self.edits = document, document.edits
        self.audition = Audition(document.edits)
        self.context = EditorContext(
            document,
            self.audition,
            Sheet(),
            self.show,
            self._copy,
            lambda: remarks(self._code),
            self._run_lua,
            apply_code,
        )
        authoring = Authoring(document, self.audition, apply_code, self.undo, self.redo)
        self.code = CodeState(timeline, authoring)
        pages = [CodeEditor(self.context, self.code), *(page(self.context) for page in _ART_PAGES)]
        super().__init__(timeline, pages, self.context.sheet)
        self._compressed: int | None = None  # the last size that was known
        self._tell = tell
        self._dialogs: list[Dialog] = []
        self._is_pressed = False

    @property
    def dialog(self) -> Dialog | None:
        return next((each for each in self._dialogs if not each.is_answered), None)

    @property
    def wants_quiet(self) -> bool:
        """Whether the game's own sound would be in the way."""
        return self.has_focus and isinstance(self.page, SfxEditor | MusicEditor)

    def ask(self, dialog: Dialog) -> None:
        waiting = [each for each in self._dialogs if not each.is_answered]
        self._dialogs = [dialog, *(each for each in waiting if each.text != dialog.text)]
        self._dragging, self.has_focus = None, True
        self.edits.end_stroke()

    def show(self, page: str, place: int) -> None:
        self.open(page)
        self.page.go_to(place)

    def update(self) -> None:
        self.code.follow(self.timeline)
        self.page.has_focus = self.has_focus
        self.page.update()
        is_played = not (self.has_focus or isinstance(self.page, CodeEditor))
        if is_played and self.audition.is_playing and not self.timeline.inspected:
            self.audition.stop()
        start = at.DISPLAY_PALETTE - at.DRAW_STATE
        self.context.game_palette = self.timeline.emulator.machine.shown[start : start + 16]

    def drop(self, path: Path) -> None:
        """A picture goes to the chosen sprite, and a CSV onto the map, as if they were pasted."""
        try:
            if path.suffix.lower() == ".csv":
                page, text = MapEditor.name, tiles_text(read_csv(path))
            else:
                page, text = SpriteEditor.name, pixels_text(np.asarray(read_art(path, 16).picture))
        except FileError as error:
            self.ask(Dialog(str(error)))
            return
        self.open(page)
        self.page.field = None
        self.paste(text)
        self.has_focus = True

    def save(self, recreate: bool = False) -> bool:
        """Save and hot reload. Returns whether all is saved, with nothing left to read."""
        document = self.document
        try:
            saving.save(document, recreate)
        except Gate8Error as error:
            self.show_reports()
            answers: Answers = {"OK": nothing}
            if isinstance(error, saving.MissingFileError):
                answers = {"Cancel": nothing, "Write it again": functools.partial(self.save, True)}
            self.ask(
                Dialog(
                    f"Not saved: {error}. Your edits are still here.", answers, next(iter(answers))
                )
            )
            return False
        self.context.apply_code()
        self._tell(f"saved {document.path.name}")
        return not self.show_reports()

    def show_reports(self) -> bool:
        """Show what the document has to tell. Returns whether there was anything."""
        reports, self.document.reports = self.document.reports, []
        for text, lost_work in reports:
            if lost_work is None:
                self.ask(Dialog(text))
            else:
                bring_back = functools.partial(self._bring_back, lost_work)
                answers: Answers = {
                    "Go on with the older one": nothing,
                    "Bring my work back": bring_back,
                }
                self.ask(Dialog(text, answers, cancel=next(iter(answers))))
        return bool(reports)

    def _bring_back(self, lost_work: Patch) -> None:
        self.document.apply(lost_work)
        self.context.apply_code()
        self._tell("it is back; Ctrl-S saves it")

    def undo(self) -> None:
        self._show_step(self.edits.undo(), "undo")

    def redo(self) -> None:
        self._show_step(self.edits.redo(), "redo")

    def _show_step(self, step: Step | None, verb: str) -> None:
        if step is None:
            self.page.notice = f"nothing to {verb}"
        elif step.place is not None:
            name, place = cast(tuple[str, object], step.place)
            if name != self.page.name:
                self.open(name)
            self.page.come_back(place)
        if step and step.cursor:
            self.code.show_change(*step.cursor)

    @property
    def _code(self) -> bytes:
        return self.timeline.emulator.machine.cart.source.code

    def _run_lua(self, code: str) -> None:
        """The game gets the keyboard, to be played."""
        try:
            self.timeline.values(None, code)
        except prompt.EVALUATION_ERRORS as error:
            self.page.notice = f"@play: {prompt.explained(error)}"
        else:
            self.has_focus = False

    def help_keys(self) -> dict[str, str]:
        return {**super().help_keys(), **_KEYS}

    def _copy(self, text: str) -> None:
        self.copied = text

    # Input.

    def shortcuts(self) -> Shortcuts:
        history = {"ctrl-z": self.undo, "ctrl-y": self.redo, "ctrl-shift-z": self.redo}
        return {**super().shortcuts(), **history, "ctrl-s": self.save}

    def key(self, name: str, shift: bool = False, ctrl: bool = False, alt: bool = False) -> None:
        name = "enter" if name == "num_enter" else name
        if name not in HELD_IN_A_DRAG:
            self.mouse_release()
        with self._stroke():
            if self.dialog is None:
                super().key(name, shift, ctrl, alt)
            elif ctrl and name == "s":
                self._save_from(self.dialog)
            else:
                self.has_focus = True
                self.dialog.key(name)

    def _save_from(self, dialog: Dialog) -> None:
        """Ctrl-S works under a dialog too."""
        if "Save" in dialog.answers:
            dialog.answer("Save")
        else:
            dialog.is_answered = len(dialog.answers) == 1
            self.save()

    def text(self, characters: str) -> None:
        if self.dialog is None:
            with self._stroke():
                super().text(characters)

    def paste(self, text: str) -> None:
        if self.dialog is None:
            with self._stroke():
                super().paste(self.copied or text)  # a copy may not have reached the system yet

    def mouse_press(self, x: int, y: int, button: int = 1) -> None:
        with self._stroke():
            super().mouse_press(x, y, button)
            self._is_pressed = self.has_focus = True

    def mouse_move(self, x: int, y: int) -> None:
        with self._stroke():
            super().mouse_move(x, y)

    def mouse_release(self) -> None:
        with self._stroke():
            self._is_pressed = False
            super().mouse_release()

    def mouse_scroll(self, x: int, y: int, steps: float) -> None:
        with self._stroke():
            self.draw()  # so that each notch starts from what the last has left
            super().mouse_scroll(x, y, steps)

    @contextlib.contextmanager
    def _stroke(self) -> Iterator[None]:
        try:
            yield
        except PasteError as error:
            self.page.notice = str(error)
        except SharedHalfError as error:
            text = (
                "Sprites 128-255 and map rows 32-63 are the same memory. "
                f"This edit also changes {error.damage}. If that half is always for this page, "
                f'say so in a comment, "-- @shared {self.page.name}", and you will not be asked.'
            )
            self.ask(Dialog(text, {"Go on": error.go_on, "Cancel": nothing}))
        if not self._is_pressed:
            self.edits.end_stroke()

    # Drawing.

    def draw_status(self, box: Box) -> None:
        source, _, tokens = self.code.diagnosis
        if source and (packed := packed_size(source.code)).done():
            self._compressed = packed.result()
        self._draw_gauge(box.x + 12, _GAUGE - 44, "tokens", tokens, MAX_TOKENS)
        if box.width > 2 * _GAUGE + 130:
            x = box.x + _GAUGE - 18
            self._draw_gauge(x, _GAUGE, "compressed", self._compressed, MAX_COMPRESSED)
        strip, edits = Strip(self.page, self.sheet, box.right - 140, 4), self.edits
        for label, action, can in (
            ("undo", self.undo, edits.can_undo),
            ("redo", self.redo, edits.can_redo),
        ):
            strip.button(label, action, colour=theme.TEXT if can else theme.FAINT)
        label, colour = ("save *", theme.YELLOW) if edits.is_unsaved else ("saved ", theme.FAINT)
        strip.button(
            label, self.save, f"Ctrl-S writes the edits to {self.document.path}", colour=colour
        )

    def _draw_gauge(self, x: int, width: int, name: str, used: int | None, limit: int) -> None:
        share = (used or 0) / limit
        colour = theme.RED if share > 1 else theme.ORANGE if share > 0.9 else theme.BLUE
        self.sheet.text(x, 4, name, theme.DIM)
        self.sheet.text_before(x + width, 4, f"{'...' if used is None else used}/{limit}")
        self.sheet.meter(Box(x, 19, width, 2), share, colour)

    def draw_last_line(self, box: Box) -> None:
        if self.game_pointer:
            words = "(Alt-L while typing) go to the line that drew pixel {},{}"
            self.draw_keys(box, {"L": words.format(*self.game_pointer)}, theme.TEXT)
        elif self.sheet.tip and self.dialog is None:
            self.sheet.text(box.x, box.y, self.sheet.tip, theme.TEAL)
        else:
            self.draw_keys(box, _KEYS, theme.TEXT)

    def draw_on_top(self) -> None:
        if self.dialog is not None:
            self.dialog.draw(self.sheet)
