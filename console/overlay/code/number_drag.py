"""Dragging a number in the code, while the game takes each new value."""

import time

from console.overlay.code.state import CodeState
from console.workshop.code.numbers import Number
from console.workshop.code.text import Span, Word

_UNITS_A_STEP = 6


class NumberDrag:
    def __init__(self, state: CodeState, word: Word, x: int) -> None:
        self._state, self._x = state, x
        self._number = Number.of(state.cursor.text, word)
        self._key, self._written = state.cursor.key, self._number.numeral
        self._applied = self._written
        self._rests_until = 0.0

    def move(self, x: int, finer: bool) -> None:
        cursor, editing, start = self._state.cursor, self._state.editing, self._number.span.start
        span = Span(start, start + len(self._written))
        is_there = cursor.key == self._key and cursor.text.code[slice(*span)] == self._written
        if editing and is_there:
            self._written = self._number.stepped(int((x - self._x) / _UNITS_A_STEP), finer)
            editing.replace(span, self._written)
            cursor.move(start, selecting=True)

    def apply(self, at_once: bool = False) -> None:
        """Hot reload the cart. After each time, the game gets as long to run as that took."""
        authoring, timeline, began = self._state.authoring, self._state.timeline, time.monotonic()
        if not authoring or self._written == self._applied:
            return
        if at_once or began >= self._rests_until:
            self._applied = self._written
            redraws = timeline.paused
            if redraws:  # run the same frame again, or there would be nothing to see
                timeline.to_frame_start()
            authoring.apply_code()
            if redraws:
                timeline.step_frame()
            self._rests_until = 2 * time.monotonic() - began
