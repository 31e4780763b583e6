"""The prompt on the debugger's lua page, with its last answers and the breakpoints' messages."""

from collections import deque
from collections.abc import Callable

from console.lua.vm.frames import Frame
from console.machine.machine import Machine
from console.overlay.prompt import Prompt, PromptField, Style
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE

_LOGGED, _MOST_LOGGED = 3, 20  # lines: at rest, and while one long answer is being read
_COLOURS = {Style.TYPED: theme.DIM, Style.OUTPUT: theme.TEXT, Style.WARNING: theme.RED}


class PromptView:
    """`scope` gives the machine and the call that is chosen in the stack."""

    prefers_variables = True

    def __init__(
        self, evaluate: Callable[[str], str], scope: Callable[[], tuple[Machine, Frame | None]]
    ) -> None:
        self.box = Box(0, 0, 0, 0)
        self.columns = 80
        self.evaluate, self.scope = evaluate, scope
        self.field = PromptField(self, Prompt())
        self._log: deque[tuple[str, int]] = deque(maxlen=_MOST_LOGGED)
        self._last_lines = 0  # of the last line that was entered, with its answer

    def tell(self, message: str) -> None:
        self._log.append((message, theme.VIOLET))

    def write(self, text: str, style: Style) -> None:
        lines = text.split("\n")
        self._last_lines = len(lines) + (0 if style is Style.TYPED else self._last_lines)
        self._log += ((line, _COLOURS[style]) for line in lines)

    def draw(self, sheet: Sheet, typing: bool) -> None:
        """While it has the keyboard, it grows upwards to show a long answer whole."""
        self.columns = max(self.box.width // COLUMN - 2, 20)
        log = list(self._log)[-max(_LOGGED, self._last_lines * typing) :]
        extra = max(len(log) - _LOGGED, 0) * LINE
        box = self.box._replace(y=self.box.y - extra, height=self.box.height + extra)
        inside = box.grown(-3)
        sheet.well(box, theme.BLUE if typing else theme.EDGE)
        for row, (text, colour) in enumerate(log):
            sheet.text(inside.x + 2, inside.row(row).y, text, colour, inside.right)
        line = inside._replace(x=inside.x + 2).row(len(log))
        if typing:
            self.field.draw(sheet, line)
        else:
            sheet.text(line.x, line.y, "> an expression or a statement", theme.FAINT)
