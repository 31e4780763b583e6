"""A dialog box, which the author must answer before editing goes on."""

import functools
import textwrap
from collections.abc import Callable, Mapping

from console.overlay.widgets import theme
from console.overlay.widgets.button import button, fitting
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE

Answers = Mapping[str, Callable[[], object]]

_WIDTH, _MARGIN, _MOST_LINES = 480, 18, 20


def nothing() -> None:
    """The action of an answer that only closes the dialog."""


class Dialog:
    """Enter gives the answer that is lit, at first the first. Esc gives `cancel`, or the last."""

    def __init__(self, text: str, answers: Answers | None = None, cancel: str = "") -> None:
        self.text = text
        self.answers = answers or {"OK": nothing}
        self.cancel = cancel or list(self.answers)[-1]
        self.is_answered = False
        self._lit = 0

    def answer(self, label: str) -> None:
        self.is_answered = True
        self.answers[label]()

    def key(self, name: str) -> None:
        labels = list(self.answers)
        if name == "enter":
            self.answer(labels[self._lit])
        elif name == "escape":
            self.answer(self.cancel)
        self._lit = (self._lit + {"left": -1, "right": 1, "tab": 1}.get(name, 0)) % len(labels)

    def draw(self, sheet: Sheet) -> None:
        """Draw the box over the rest of the panel, which is dimmed and takes no clicks."""
        sheet.pixels[:] = sheet.pixels >> 1 & 0x7F7F7F
        sheet.drags, sheet.wheels = [], []
        lines = textwrap.wrap(self.text, (_WIDTH - 2 * _MARGIN) // COLUMN)[:_MOST_LINES]
        height = len(lines) * (LINE + 2) + 2 * _MARGIN + 32
        box = Box((sheet.box.width - _WIDTH) // 2, (sheet.box.height - height) // 2, _WIDTH, height)
        sheet.fill(box, theme.BACK)
        sheet.outline(box, theme.ORANGE)
        for row, line in enumerate(lines):
            sheet.text(box.x + _MARGIN, box.y + _MARGIN + row * (LINE + 2), line)
        x = box.x + _MARGIN
        for number, label in enumerate(self.answers):
            place, action = (
                fitting(x, box.bottom - 36, label),
                functools.partial(self.answer, label),
            )
            x = button(sheet, place, label, action, lit=number == self._lit).right + 8
