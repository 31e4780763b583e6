"""A panel beside the game: pages under tabs, a foot of keys, and who gets a key or a click."""

import functools
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import numpy as np

from console.debug.timeline import Timeline
from console.hardware.video.display import Picture, coloured
from console.overlay.page import BODY, Page, Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import HEIGHT, WIDTH, Box, Drag, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE, width

TABS = Box(0, 0, WIDTH, 26)
FOOT = Box(0, HEIGHT - 40, WIDTH, 40)
_WHEEL_ROWS = 3

P = TypeVar("P", bound=Page)


class Panel(Generic[P]):
    """A front end calls `update` after each `Timeline.advance`, and `picture` while it is open."""

    turns_between_pictures = 1  # while the user leaves it alone

    def __init__(self, timeline: Timeline, pages: Sequence[P]) -> None:
        self.timeline = timeline
        self.pages = {page.name: page for page in pages}
        self.page = pages[0]
        self.is_open = False
        self.has_focus = False  # whether the keyboard is the panel's, and not the game's
        self.sheet = Sheet()
        self.game_pointer: tuple[int, int] | None = None  # the pixel that the mouse is on
        self.copied: str | None = None  # for the clipboard; the front end takes it
        self._dragging: Callable[[Drag], object] | None = None
        self._drag = Drag(0, 0, 0, False, False)
        self._picture: Picture | None = None  # until the user does something
        self._pictured = 0  # turns ago

    def open(self, page: str | None = None) -> None:
        if self.is_open:
            self.page.leave()
        self.page, self.is_open = self.pages[page] if page else self.page, True
        self.page.enter()
        self._picture = None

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
        if self._picture is None or self._pictured >= self.turns_between_pictures:
            self.draw()
            swapped = self.sheet.pixels.byteswap() >> 8 | 0xFF000000
            self._picture, self._pictured = swapped.view(np.uint8).reshape(HEIGHT, WIDTH, 4), 0
        return self._picture

    def render(self) -> Picture:
        """HEIGHT by WIDTH by RGB."""
        self.draw()
        return self.sheet.rgb()

    def draw(self) -> None:
        self.sheet.clear()
        self.page.has_focus = self.has_focus
        self.page.draw(self.sheet)
        self.draw_status(TABS._replace(x=(x := self._draw_tabs()), width=BODY.right - x))
        self._draw_foot()
        self.draw_on_top()

    def screenshot(self) -> Picture:
        """The game, as tall as the panel, and the panel to its right."""
        self.page.settle()
        panel, game = self.render(), self.game_picture()
        zoom = HEIGHT // len(game)
        return np.hstack([game.repeat(zoom, axis=0).repeat(zoom, axis=1), panel])

    def draw_status(self, box: Box) -> None:
        """In what the tabs leave of their bar."""

    def draw_last_line(self, box: Box) -> None:
        """Under the page's own keys."""

    def draw_on_top(self) -> None:
        """After all else."""

    def _draw_tabs(self) -> int:
        sheet, x = self.sheet, 0
        sheet.fill(TABS, theme.BAR)
        for name, page in self.pages.items():
            tab = Box(x, 0, width(name) + 2 * BODY.x, TABS.height)
            if page is self.page:
                sheet.fill(tab, theme.BACK)
                sheet.fill(tab._replace(height=2), theme.PINK)
            lit = page is self.page or sheet.pointed(tab)
            sheet.text(x + BODY.x, 6, name, theme.WHITE if lit else theme.DIM)
            sheet.on_click(tab, functools.partial(self.open, name))
            x = tab.right
        return x

    def _draw_foot(self) -> None:
        sheet, page, line = self.sheet, self.page, Box(BODY.x, FOOT.y + 5, BODY.width, LINE)
        sheet.fill(FOOT, theme.BAR)
        sheet.fill(FOOT._replace(height=1), theme.BLUE if self.has_focus else theme.EDGE)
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
        x = box.x
        for key, meaning in keys.items():
            x = self.sheet.text(x, box.y, key, colour, box.right) + 5
            x = self.sheet.text(x, box.y, meaning, theme.DIM, box.right) + 2 * COLUMN

    def shortcuts(self) -> Shortcuts:
        """They come before the window's hot keys, and work without the focus."""
        back, on = (functools.partial(self._turn_page, step) for step in (-1, 1))
        turns = {"pageup": back, "pagedown": on, "ctrl-shift-tab": back, "ctrl-tab": on}
        takes = {} if self.has_focus else {"tab": lambda: setattr(self, "has_focus", True)}
        return {**turns, **takes, **self.page.shortcuts()}

    def shortcut(self, name: str, shift: bool, ctrl: bool) -> Callable[[], object] | None:
        table, start = self.shortcuts(), "ctrl-" * ctrl
        return table.get(start + "shift-" * shift + name) or table.get(start + name)

    def _turn_page(self, step: int) -> None:
        names = list(self.pages)
        self.open(names[(names.index(self.page.name) + step) % len(names)])

    def key(self, name: str, shift: bool = False, ctrl: bool = False) -> None:
        """A shortcut, or any key while the panel has the focus."""
        page, field = self.page, self.page.field
        page.notice, self._picture = "", None
        if action := self.shortcut(name, shift, ctrl):
            action()
        elif ctrl or not self.has_focus:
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
        self._picture = None
        for character in filter(str.isprintable, characters):
            if self.page.field is not None:
                self.page.field.type(character)
            else:
                self.page.typed(character.lower())

    def paste(self, text: str) -> None:
        if self.page.field is not None:
            self.text(" ".join(text.split()))
        else:
            self.page.paste(text)

    def mouse_move(self, x: int, y: int) -> None:
        """Off the panel too, so that a drag can leave it."""
        self.sheet.pointer, self._picture = (x, y), None
        if self._dragging:
            self._drag = self._drag._replace(x=x, y=y, began=False)
            self._dragging(self._drag)

    def mouse_press(self, x: int, y: int, button: int = 1) -> None:
        """A click on a tab leaves the keyboard with the game."""
        self.mouse_release()
        self.mouse_move(x, y)
        self.draw()  # what a click does may depend on where exactly it is
        self.has_focus |= not TABS.holds(x, y)
        self.page.notice, self.page.field = "", None
        for box, action in reversed(self.sheet.drags):
            if box.holds(x, y):
                self._dragging, self._drag = action, Drag(x, y, button, True, False)
                action(self._drag)
                return

    def mouse_release(self) -> None:
        action, self._dragging = self._dragging, None
        if action:
            action(self._drag._replace(began=False, ended=True))

    def mouse_scroll(self, x: int, y: int, steps: float) -> None:
        """Positive steps are away from the user."""
        self._picture = None
        for box, action in self.sheet.wheels:
            if box.holds(x, y):
                action(round(-steps * _WHEEL_ROWS))
