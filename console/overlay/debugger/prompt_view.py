"""The lua page's prompt, with its last answers and the breakpoints' messages."""

from collections import deque
from collections.abc import Callable

from console.debug.prompt import EVALUATION_ERRORS, explained
from console.overlay.widgets import theme
from console.overlay.widgets.field import Field
from console.overlay.widgets.sheet import Box, Sheet

_LOGGED = 3  # lines


class PromptView:
    def __init__(self, evaluate: Callable[[str], str]) -> None:
        self.box = Box(0, 0, 0, 0)
        self.field = Field(">", self._enter, stays=True)
        self._evaluate = evaluate
        self._log: deque[tuple[str, int]] = deque(maxlen=_LOGGED)

    def tell(self, message: str) -> None:
        self._log.append((message, theme.VIOLET))

    def _enter(self, text: str) -> None:
        if not text:
            return
        self._log.append((f"> {text}", theme.DIM))
        try:
            if result := self._evaluate(text):
                self._log.append((result, theme.TEXT))
        except EVALUATION_ERRORS as error:
            self._log.append((explained(error), theme.RED))

    def draw(self, sheet: Sheet, typing: bool) -> None:
        inside = self.box.grown(-3)
        sheet.well(self.box, theme.BLUE if typing else theme.EDGE)
        for row, (text, colour) in enumerate(self._log):
            sheet.text(inside.x + 2, inside.row(row).y, text, colour, inside.right)
        line = inside._replace(x=inside.x + 2).row(len(self._log))
        if typing:
            self.field.draw(sheet, line)
        else:
            sheet.text(line.x, line.y, "> an expression or a statement", theme.FAINT)
