"""A line being typed."""

from collections.abc import Callable

from console.overlay.widgets import theme
from console.overlay.widgets.scroller import ARROWS
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE, width

_LONGEST = 500


class Field:
    """A line of input. Up and down recall what was entered before."""

    def __init__(self, label: str, submit: Callable[[str], None], stays: bool = False) -> None:
        self.label = label
        self.submit = submit
        self.stays = stays  # open, after Enter
        self.before = self.after = ""  # the caret
        self._entered: list[str] = []
        self._recalled = 0

    @property
    def text(self) -> str:
        return self.before + self.after

    def type(self, characters: str) -> None:
        self.before += characters[: max(_LONGEST - len(self.before + self.after), 0)]

    def key(self, name: str) -> None:
        text, caret = self.before + self.after, len(self.before)
        if name == "enter":
            self._enter(text.strip())
        elif name == "backspace":
            self.before = self.before[:-1]
        elif name == "delete":
            self.after = self.after[1:]
        elif name in ("up", "down"):
            self._recalled = min(max(self._recalled + ARROWS[name][1], 0), len(self._entered))
            self.before, self.after = [*self._entered, ""][self._recalled], ""
        else:
            moves = {"left": max(caret - 1, 0), "right": caret + 1, "home": 0, "end": len(text)}
            caret = moves.get(name, caret)
            self.before, self.after = text[:caret], text[caret:]

    def _enter(self, text: str) -> None:
        self.before = self.after = ""
        if text and self._entered[-1:] != [text]:
            self._entered.append(text)
        self._recalled = len(self._entered)
        self.submit(text)

    def draw(self, sheet: Sheet, box: Box) -> None:
        x = sheet.text(box.x, box.y, self.label, theme.YELLOW) + COLUMN
        before = self.before[-(box.right - x) // COLUMN + 2 :]
        while x + width(before) > box.right - COLUMN:
            before = before[1:]
        x = sheet.text(x, box.y, before, theme.WHITE)
        sheet.text(x, box.y, self.after, theme.WHITE, box.right)
        sheet.fill(Box(x - 1, box.y, 1, LINE), theme.YELLOW)
