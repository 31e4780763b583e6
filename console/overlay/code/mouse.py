"""What the mouse does in the code: select, set a breakpoint, follow a name and drag a number."""

import time

from console.overlay.code import commands
from console.overlay.code.number_drag import NumberDrag
from console.overlay.widgets.sheet import Drag, Sheet
from console.overlay.widgets.typeface import COLUMN
from console.workshop.code.text import Word

_DOUBLE_CLICK = 0.4  # seconds
_WHILE_DRAGGING = "drag left or right; Shift adds a decimal"
_AFTER_DRAGGING = "if that line does not run again, Shift-Ctrl-R replays to here"


class Mouse:
    def __init__(self, view: commands.View, sheet: Sheet) -> None:
        self._view, self._sheet = view, sheet
        self.is_pressed = False
        self.has_dragged_number = False  # in the last drag
        self._number: NumberDrag | None = None
        self._is_selecting = False
        self._clicked = 0.0, -1  # when, and at what offset

    def update(self) -> None:
        if self._number:
            self._number.apply()

    def drag(self, drag: Drag) -> None:
        view, cursor = self._view, self._view.state.cursor
        self.is_pressed = not drag.ended
        if drag.began:
            self._press(drag)
        elif self._number:
            self._number.move(drag.x, self._sheet.shift)
        elif self._is_selecting and not drag.ended:
            cursor.move(view.pane.offset_at(view.state, drag.x, drag.y), selecting=True)
        view.pane.follow(view.state, is_dragging=True)
        if drag.ended and self._number:
            self._number.apply(at_once=True)
            self._number, self.has_dragged_number, view.notice = None, True, _AFTER_DRAGGING
            cursor.move(cursor.anchor)

    def _press(self, drag: Drag) -> None:
        view, state, now = self._view, self._view.state, time.monotonic()
        offset, word = view.pane.offset_at(state, drag.x, drag.y), self._word_at(drag.x, drag.y)
        is_double = self._clicked[1] == offset and now - self._clicked[0] < _DOUBLE_CLICK
        self._clicked, self._is_selecting, view.bar = (now, offset), False, None
        state.cursor.move(offset, selecting=self._sheet.shift and not self._sheet.ctrl)
        if view.pane.margin.holds(drag.x, drag.y):
            view.notice = state.toggle_breakpoint()
        elif self._sheet.ctrl and state.editing and (number := self._number_near(drag)):
            self._number, view.notice = NumberDrag(state, number, drag.x), _WHILE_DRAGGING
        elif self._sheet.ctrl:
            commands.go_to_definition(view)
            view.pane.follow(state)
        elif is_double:
            state.cursor.move(word.start if word and word.kind in ("name", "number") else offset)
            state.cursor.select_word()
        else:
            self._is_selecting = True

    def _word_at(self, x: int, y: int) -> Word | None:
        return self._view.pane.word_at(self._view.state, x, y)

    def _number_near(self, drag: Drag) -> Word | None:
        """One digit is a small target, so a sign or a space beside it will do."""
        words = [self._word_at(drag.x + step, drag.y) for step in (0, COLUMN, -COLUMN)]
        if words[0] and words[0].kind != "symbol":
            del words[1:]
        return next((each for each in words if each and each.kind == "number"), None)
