"""When the mouse has rested on the code for long enough, and what is then shown or played."""

from console.lua.vm.frames import Frame
from console.overlay.code import hover, popups
from console.overlay.code.lines import problem_colour
from console.overlay.code.pane import Pane, problems
from console.overlay.code.state import CodeState
from console.overlay.widgets.sheet import Sheet
from console.workshop.code.line_tracker import Row
from console.workshop.code.text import Word

_DWELL = 15  # ticks


class Tooltip:
    def __init__(self, sheet: Sheet, pane: Pane) -> None:
        self._sheet, self._pane = sheet, pane
        self._pointer = sheet.pointer
        self._word: Word | None = None
        self._dwelt: int | None = 0  # ticks on that word; None until the mouse moves

    def hide(self) -> None:
        self._dwelt, self._pointer = None, self._sheet.pointer

    def update(self, state: CodeState, frame: Frame | None) -> None:
        if self._sheet.pointer != self._pointer:
            self._pointer, self._dwelt = self._sheet.pointer, self._dwelt or 0
        if self._dwelt is None:
            return
        word = self._pane.word_at(state, *self._pointer)
        self._word, self._dwelt = word, self._dwelt + 1 if word == self._word else 1
        shown = self._explanation(state, frame) if self._dwelt == _DWELL else None
        if state.authoring and shown and shown.asset and shown.asset.kind == "sfx":
            state.authoring.audition.play_sfx(shown.asset.number, once=True)

    def _explanation(self, state: CodeState, frame: Frame | None) -> hover.Hover | None:
        is_there = self._word and state.cursor.text.word_at(self._word.start) == self._word
        return hover.hover(state, frame, self._word) if self._word and is_there else None

    def draw(self, state: CodeState, frame: Frame | None) -> None:
        """Off a word, it gives the line's problems in full: beside it they may be cut off."""
        sheet, pane = self._sheet, self._pane
        if (self._dwelt or 0) < _DWELL or not pane.box.holds(*self._pointer):
            return
        if self._word and (shown := self._explanation(state, frame)):
            hover.draw(sheet, state, pane.box_of(state, self._word.start), shown)
            return
        offset = pane.offset_at(state, *self._pointer)
        here = Row(state.cursor.key, state.cursor.text.row_at(offset))
        if found := [problem for row, problem in problems(state) if row == here]:
            texts = [(problem.message, problem_colour(problem)) for problem in found]
            popups.note(sheet, pane.box_of(state, offset), texts)
