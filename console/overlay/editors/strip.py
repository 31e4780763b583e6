"""A row of controls, laid out from left to right."""

import functools
from collections.abc import Callable

from console.overlay.page import Page
from console.overlay.widgets import button, theme
from console.overlay.widgets.field import Field
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.overlay.widgets.typeface import width

_GAP, _ARROW, _NUMBER = 3, 13, 23
_PIXELS_A_STEP = 6


class Strip:
    """A `tip` is shown while the mouse is on its control."""

    def __init__(self, page: Page, sheet: Sheet, x: int, y: int) -> None:
        self._page, self._sheet, self.x, self._y = page, sheet, x, y

    def gap(self, pixels: int = 8) -> None:
        self.x += pixels

    def label(self, text: str) -> None:
        self._sheet.text(self._take(width(text) + 1).x, self._y + 2, text, theme.DIM)

    def button(
        self,
        label: str,
        action: Callable[[], object],
        tip: str = "",
        lit: bool = False,
        colour: int = theme.TEXT,
    ) -> Box:
        box = self._take(width(label) + 12, tip)
        return button.button(self._sheet, box, label, action, lit, colour)

    def spinner(
        self, label: str, value: int, values: range, put: Callable[[int], object], tip: str = ""
    ) -> None:
        """A number that is stepped by its arrows or the wheel, dragged, or clicked and typed."""
        if label:
            self.label(label)
        sheet, box = self._sheet, self._take(2 * _ARROW + _NUMBER, tip)
        spinner = _Spinner(self._page, sheet, label, value, values, put)
        sheet.fill(box, theme.WELL)
        sheet.outline(box, theme.EDGE)
        sheet.text(box.x + (box.width - width(str(value)) + 1) // 2, box.y + 2, str(value))
        sheet.on_drag(box, spinner.drag)
        sheet.on_wheel(box, lambda rows: spinner.step((rows < 0) - (rows > 0)))
        for x, sign, step in ((box.x, "-", -1), (box.right - _ARROW, "+", 1)):
            arrow = box._replace(x=x, width=_ARROW)
            button.button(
                sheet, arrow, sign, functools.partial(spinner.step, step), False, theme.DIM
            )

    def _take(self, pixels: int, tip: str = "") -> Box:
        box = Box(self.x, self._y, pixels, button.HEIGHT)
        self.x = box.right + _GAP
        self._sheet.tip_at(box, tip)
        return box


class _Spinner:
    def __init__(
        self,
        page: Page,
        sheet: Sheet,
        label: str,
        value: int,
        values: range,
        put: Callable[[int], object],
    ) -> None:
        self._page, self._sheet, self._label = page, sheet, label
        self._value, self._values, self._put = value, values, put
        self._start, self._has_moved = 0, False

    def step(self, steps: int) -> None:
        is_long = not self._sheet.held.isdisjoint({"lshift", "rshift"})
        self._set(self._value + steps * (4 if is_long else 1))

    def drag(self, drag: Drag) -> None:
        if drag.began:
            self._start = drag.x - drag.y
        steps = int((drag.x - drag.y - self._start) / _PIXELS_A_STEP)
        self._has_moved |= steps != 0
        if self._has_moved:
            self._set(self._value + steps)
        elif drag.ended and drag.button == 2:
            self.step(-1)
        elif drag.ended:
            span = f"{self._values[0]}-{self._values[-1]}"
            self._page.field = Field(f"{self._label or 'number'} ({span}):", self._take_typed)

    def _set(self, value: int) -> None:
        self._put(min(max(value, self._values[0]), self._values[-1]))

    def _take_typed(self, text: str) -> None:
        if text.isdecimal() and int(text) in self._values:
            self._put(int(text))
        elif text:
            self._page.notice = f"not a number from {self._values[0]} to {self._values[-1]}"
