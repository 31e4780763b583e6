"""A panel beside the game: pages under tabs, a foot of keys, and who gets a key or a click."""

import functools
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import numpy as np

from console.debug.timeline import Timeline
from console.hardware.video.display import Picture, coloured
from console.overlay.page import BODY, Page, Shortcuts, body_of
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import HEIGHT, WIDTH, Box, Drag, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE, width

_TABS, _FOOT = 26, 40  # their heights
_WHEEL_ROWS = 3

P = TypeVar("P", bound=Page)


class Panel(Generic[P]):
    """A front end calls `update` after each `Timeline.advance`, and `picture` while it is open."""

    def __init__(self, timeline: Timeline, pages: Sequence[P], sheet: Sheet | None = None) -> None:
        self.timeline = timeline
        self.pages = {page.name: page for page in pages}
        self.page = pages[0]
        self.is_open = False
        self.has_focus = False  # whether the keyboard is the panel's, and not the game's
        self.sheet = sheet or Sheet()
        self.game_pointer: tuple[int, int] | None = None  # the pixel that the mouse is on
        self.copied: str | None = None  # for the clipboard; the front end takes it
        self._size: tuple[int, int, int | None] = WIDTH, HEIGHT, None
        self._was_shortcut = False  # whether the last key was one, and so its text is not typed
        self._dragging: Callable[[Drag], object] | None = None
        self._drag = Drag(0, 0, 0, False, False)
        self._picture: Picture | None = None
        self._is_stale = True  # the user has done something since that picture
        self._pictured = 0  # turns ago
        for page in pages:
            page.lay_out()

    @property
    def text_size(self) -> int:
        """A line's height in pixels: the one asked for, or the largest at which the page fits."""
        width, height, wanted = self._size

        def fitting(across: int, down: int) -> int:
            return max(min(width * LINE // across, height * LINE // down) // 2 * 2, 2)

        return min(wanted or max(fitting(WIDTH, HEIGHT), LINE), fitting(*self.page.least_size))

    @property
    def is_typing(self) -> bool:
        """Whether keys write text, so that all of them should repeat."""
        return self.has_focus and self.page.is_typing

    def resize(self, width: int, height: int, text_size: int | None = None) -> None:
        """All in pixels. With no `text_size`, the text grows with the panel."""
        if (size := (max(width, 1), max(height, 1), text_size)) != self._size:
            self._size, self._is_stale = size, True
            self._fit()

    def _fit(self) -> None:
        sheet, page = self.sheet, self.page
        sheet.resize(*self._size[:2], self.text_size)
        sheet.box = Box(0, 0, *map(max, sheet.box[2:], page.least_size))
        if page.body != body_of(sheet.box):
            page.body = body_of(sheet.box)
            page.lay_out()

    def open(self, page: str | None = None) -> None:
        if self.is_open:
            self.page.leave()
        self.page, self.is_open = self.pages[page] if page else self.page, True
        self._fit()
        self.page.enter()
        self._is_stale = True

    def close(self) -> None:
        if self.is_open:
            self.page.leave()
        self.is_open = self.has_focus = False

    def update(self) -> None:
        """Keep up with the game, whether open or not."""

    def game_picture(self) -> Picture:
        """128x128 RGB: the game, with whatever the panel marks on it."""
        return coloured(self.timeline.picture)

    def picture(self) -> Picture:
        """In BGRA, as screens are; the very same array until it is redrawn."""
        self._pictured += 1
        is_due = self._is_stale or self._pictured >= self.page.turns_between_pictures
        if self._picture is None or is_due:
            self._is_stale = False
            self.draw()
            opaque = self.sheet.pixels | 0xFF000000
            self._picture, self._pictured = opaque.view(np.uint8).reshape(*opaque.shape, 4), 0
        return self._picture

    def render(self) -> Picture:
        """Draw the panel afresh, and return it in RGB."""
        self.draw()
        return self.sheet.rgb()

    def draw(self) -> None:
        self.sheet.clear()
        self.page.has_focus = self.has_focus
        self.page.draw(self.sheet)
        x = self._draw_tabs()
        self.draw_status(Box(x, 0, self.page.body.right - x, _TABS))
        self._draw_foot()
        self.draw_on_top()

    def screenshot(self) -> Picture:
        """The game, as tall as the panel, and the panel to its right."""
        self.page.settle()
        panel, game = self.render(), self.game_picture()
        sources = np.arange(len(panel)) * len(game) // len(panel)
        return np.hstack([game[sources][:, sources], panel])

    def draw_status(self, box: Box) -> None:
        """In what the tabs leave of their bar."""

    def draw_last_line(self, box: Box) -> None:
        """Under the page's own keys."""

    def draw_on_top(self) -> None:
        """After all else."""

    def _draw_tabs(self) -> int:
        sheet, x = self.sheet, 0
        sheet.fill(sheet.box._replace(height=_TABS), theme.BAR)
        for name, page in self.pages.items():
            tab = Box(x, 0, width(name) + 2 * BODY.x, _TABS)
            if page is self.page:
                sheet.fill(tab, theme.BACK)
                sheet.fill(tab._replace(height=2), theme.PINK)
            lit = page is self.page or sheet.pointed(tab)
            sheet.text(x + BODY.x, 6, name, theme.WHITE if lit else theme.DIM)
            sheet.on_click(tab, functools.partial(self.open, name))
            x = tab.right
        return x

    def _draw_foot(self) -> None:
        sheet, page = self.sheet, self.page
        foot = sheet.box._replace(y=sheet.box.bottom - _FOOT, height=_FOOT)
        line = page.body._replace(y=foot.y + 5, height=LINE)
        sheet.fill(foot, theme.BAR)
        sheet.fill(foot._replace(height=1), theme.BLUE if self.has_focus else theme.EDGE)
        if page.notice:
            sheet.text(line.x, line.y, page.notice, theme.ORANGE)
        elif not self.has_focus:
            self.draw_keys(line, {"Tab": "or a click takes the keyboard from the game"})
        elif page.field and not page.field.stays:
            page.field.draw(sheet, line)
        else:
            self.draw_keys(line, page.hints() | {"Esc": "back"})
        self.draw_last_line(line._replace(y=line.y + LINE + 3))

    def draw_keys(self, box: Box, keys: dict[str, str], colour: int = theme.YELLOW) -> None:
        """As many as fit, each whole."""
        x = box.x
        for key, meaning in keys.items():
            if x > box.x and x + width(key + meaning) + 5 > box.right:
                return
            x = self.sheet.text(x, box.y, key, colour, box.right) + 5
            x = self.sheet.text(x, box.y, meaning, theme.DIM, box.right) + 2 * COLUMN

    def help_keys(self) -> dict[str, str]:
        """All the keys of the page and of the panel, for F1."""
        return {**self.page.help_keys(), "Alt-Left/Right": "turn the page"}

    def shortcuts(self) -> Shortcuts:
        """They come before the window's hot keys, and work without the focus."""
        back, on = (functools.partial(self._turn_page, step) for step in (-1, 1))
        turns = {"pageup": back, "pagedown": on, "ctrl-shift-tab": back, "ctrl-tab": on}
        turns |= {"alt-left": back, "alt-right": on}  # as in PICO-8's editors
        takes = {} if self.has_focus else {"tab": lambda: setattr(self, "has_focus", True)}
        return {**turns, **takes, **self.page.shortcuts()}

    def shortcut(
        self, name: str, shift: bool, ctrl: bool, alt: bool = False
    ) -> Callable[[], object] | None:
        self.page.has_focus = self.has_focus
        table, start = self.shortcuts(), "ctrl-" * ctrl + "alt-" * alt
        return table.get(start + "shift-" * shift + name) or table.get(start + name)

    def _turn_page(self, step: int) -> None:
        names = list(self.pages)
        self.open(names[(names.index(self.page.name) + step) % len(names)])

    def key(self, name: str, shift: bool = False, ctrl: bool = False, alt: bool = False) -> None:
        """A shortcut, or any key while the panel has the focus."""
        page, field = self.page, self.page.field
        page.notice, self._is_stale = "", True
        action = self.shortcut(name, shift, ctrl, alt)
        self._was_shortcut = action is not None and len(name) == 1 and not ctrl
        if action:
            action()
        elif ctrl or alt or not self.has_focus:
            return
        elif name == "escape":
            self.has_focus, page.field = field is not None or page.cancel(), None
        elif field is not None:
            if name == "enter" and not field.stays:
                page.field = None
            field.key(name)
        else:
            page.key(name, shift)

    def text(self, characters: str) -> None:
        self._is_stale = True
        if not self._was_shortcut:
            self.page.text(characters)
        self._was_shortcut = False

    def paste(self, text: str) -> None:
        self._is_stale = True
        if self.page.field is not None:
            self.page.text(" ".join(text.split()))
        else:
            self.page.paste(text)

    def mouse_move(self, x: int, y: int) -> None:
        """In pixels from the panel's top left. Off the panel too, so that a drag can leave it."""
        x, y = self.sheet.to_units(x), self.sheet.to_units(y)
        self.sheet.pointer, self._is_stale = (x, y), True
        if self._dragging:
            self._drag = self._drag._replace(x=x, y=y, began=False)
            self._dragging(self._drag)

    def mouse_press(self, x: int, y: int, button: int = 1) -> None:
        """Any click takes the keyboard."""
        self.mouse_release()
        self.mouse_move(x, y)
        self.draw()  # what a click does may depend on where exactly it is
        self.has_focus, (x, y) = True, self.sheet.pointer
        self.page.notice, self.page.field = "", None
        self.page.pressed(x, y)
        for box, action in reversed(self.sheet.drags):
            if box.holds(x, y):
                self._dragging, self._drag = action, Drag(x, y, button, True, False)
                action(self._drag)
                return

    def mouse_release(self) -> None:
        action, self._dragging = self._dragging, None
        if action:
            action(self._drag._replace(began=False, ended=True))
            self.has_focus &= not self.page.released()
            self._is_stale = True

    def mouse_scroll(self, x: int, y: int, steps: float) -> None:
        """Positive steps are away from the user."""
        self._is_stale = True
        for box, action in self.sheet.wheels:
            if box.holds(self.sheet.to_units(x), self.sheet.to_units(y)):
                action(round(-steps * _WHEEL_ROWS))
