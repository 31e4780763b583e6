"""The shelf: a folder's carts by label and title, recent carts, favourites, and a search."""

import string
from functools import partial
from pathlib import Path

from console.overlay.widgets.sheet import Box
from console.studio.actions import Action
from console.studio.menus.browser import Browser
from console.studio.menus.canvas import (
    BLACK,
    BUTTON,
    DARK,
    GREY,
    LINE,
    MAUVE,
    RED,
    WHITE,
    YELLOW,
    Canvas,
    Spot,
    width,
)
from console.studio.menus.catalogue import Cover, Item
from console.studio.menus.context import MenuOwner, Navigation
from console.studio.menus.menu import MARGIN, Menu
from console.studio.menus.tiles import draw_tile

TABS = {"carts": "carts", "recent": "recent", "favourite": "favourites"}
_EMPTY = {
    "carts": "no carts here",
    "recent": "nothing has been played yet",
    "favourite": "no favourites yet",
}
_ACROSS, _DOWN = 148, 160  # a tile and the room around it
_LETTERS = string.ascii_lowercase + string.digits + " ◀"
_LONGEST_QUERY = 30


class Shelf(Menu):
    """The menu of carts. `focus` is an index into `items` while it is on a tile."""

    def __init__(self, studio: MenuOwner, menus: Navigation, folder: Path | None) -> None:
        super().__init__(studio, menus)
        self.items: list[Item] = []
        self.browser = Browser(folder, studio.settings, studio.notices.warn)
        self._shows_letters = False
        self._top, self._columns, self._rows = 0, 1, 1
        self.focus = 0

    @property
    def chosen(self) -> Item | None:
        place = self.focus
        return self.items[place] if isinstance(place, int) and place < len(self.items) else None

    @property
    def is_typing(self) -> bool:
        return bool(self.browser.query) or self._shows_letters

    def enter(self) -> None:
        """List the carts again, since files may have changed while a game was played."""
        self.browser.forget()
        self._list(self.chosen)

    def hints(self) -> dict[str, str]:
        hints = {"choose": "play", "mark": "favourite", "next": "list", "menu": "options"}
        if self.chosen is None or self.chosen.is_folder:
            hints = {"choose": "choose", "next": "list", "menu": "options"}
        hints["search"] = "search"
        return hints | {"back": "back"} if self._can_go_back() else hints

    # What is listed.

    def _list(self, keeping: Item | None = None) -> None:
        self.items = self.browser.items()
        if keeping in self.items:
            self._select(self.items.index(keeping))
        elif isinstance(self.focus, int):
            self._select(0 if keeping is None else self.focus)

    def update(self) -> bool:
        browser, before, was_searching = self.browser, self.items, self.browser.is_searching
        has_read = browser.work([item for _, item in self._in_view()])
        if was_searching:
            self._list(self.chosen)
        return has_read or was_searching != browser.is_searching or self.items != before

    def _in_view(self) -> list[tuple[int, Item]]:
        """The tiles on the screen, including the row that is cut off at the foot."""
        first = self._top * self._columns
        return list(enumerate(self.items[first : first + (self._rows + 1) * self._columns], first))

    # Commands.

    def obey(self, command: str, canvas: Canvas) -> None:
        page = self._columns * self._rows
        leaps = {"pageup": -page, "pagedown": page, "home": -1 << 30, "end": 1 << 30}
        steps = {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}
        place = self.focus if isinstance(self.focus, int) else None
        if command in ("next", "previous"):
            tabs, step = list(TABS), 1 if command == "next" else -1
            self._show(tabs[(tabs.index(self.browser.tab) + step) % len(tabs)])
        elif command in ("back", "erase"):
            self._go_back(command)
        elif command == "menu":
            self.studio.perform(Action.OPTIONS)
        elif command == "mark":
            self._mark(self.chosen)
        elif command in leaps:
            self._select((place or 0) + leaps[command])
        elif self.items and place is not None and command in steps and place + steps[command] >= 0:
            self._select(place + steps[command])
        else:
            super().obey(command, canvas)

    def type(self, text: str) -> None:
        """Any letter but Z and X starts a search. To start with those, type "/" first."""
        if text == "/" and not self.is_typing:
            self._offer_letters()
        else:
            self._ask(self.browser.query + text)
            self._select(0)

    def scroll(self, rows: int) -> None:
        last = (len(self.items) - 1) // self._columns
        self._top = max(min(self._top + rows, last + 1 - self._rows), 0)
        if isinstance(self.focus, int) and self.items:
            row = max(self._top, min(self.focus // self._columns, self._top + self._rows - 1))
            self._select(row * self._columns + self.focus % self._columns)

    def _select(self, place: int) -> None:
        self.focus = place = max(min(place, len(self.items) - 1), 0)
        row = place // self._columns
        self._top = max(min(self._top, row), row + 1 - self._rows)

    def _ask(self, query: str) -> None:
        self.browser.query, self._top = query.lstrip()[:_LONGEST_QUERY], 0
        self._list()

    def _show(self, tab: str) -> None:
        self.browser.tab, self._shows_letters = tab, False
        self._ask("")

    def _can_go_back(self) -> bool:
        return bool(self.is_typing or self.browser.is_in_subfolder or self.studio.game)

    def _go_back(self, command: str) -> None:
        if command == "erase" and self.browser.query:
            self._ask(self.browser.query[:-1])
        elif self.is_typing:
            self.focus = 0
            self._show(self.browser.tab)
        elif self.browser.folder and self.browser.is_in_subfolder:
            left, self.browser.folder = self.browser.folder, self.browser.folder.parent
            self._list(Item(str(left), True))
        elif command == "back" and self.studio.game:
            self.menus.back()
        elif command == "back":
            self.studio.perform(Action.OPTIONS)

    def _open(self, item: Item) -> None:
        if item.is_folder:
            self.browser.folder = Path(item.path)
            self._list()
        else:
            self.studio.play(Path(item.path))

    def _mark(self, item: Item | None) -> None:
        if item and not item.is_folder:
            self.studio.settings.toggle_favourite(item.real_path)
            self._list(item)

    def _offer_letters(self) -> None:
        self._shows_letters, self.focus = True, _LETTERS[0]

    # Drawing.

    def draw(self, canvas: Canvas, body: Box) -> None:
        self._draw_tabs(canvas)
        top = self._draw_place(canvas, Box(MARGIN, body.y + 4, body.width - 2 * MARGIN, BUTTON))
        grid = Box(0, top + 6, body.width, body.bottom - top - 6 - LINE - 6)
        shape = max(grid.width // _ACROSS, 1), max((grid.height + 8) // _DOWN, 1)
        if shape != (self._columns, self._rows):
            self._columns, self._rows = shape
            if isinstance(self.focus, int):
                self._select(self.focus)
        self._draw_grid(canvas, grid)
        self._draw_details(canvas, Box(0, grid.bottom, body.width, body.bottom - grid.bottom))

    def _draw_tabs(self, canvas: Canvas) -> None:
        x = MARGIN
        for tab, label in TABS.items():
            box = Box(x, 6, width(label) + 12, BUTTON)
            is_lit = tab == self.browser.tab and not self.browser.query
            canvas.button(Spot(tab, box, partial(self._show, tab)), label, is_lit)
            x = box.right + 4
        box = Box(x, 6, 60, BUTTON)
        canvas.button(Spot("search", box, self._offer_letters), "search", bool(self.browser.query))
        box = Box(max(canvas.width - 68 - MARGIN, box.right + 4), 6, 68, BUTTON)
        canvas.button(Spot("options", box, partial(self.studio.perform, Action.OPTIONS)), "options")

    def _draw_place(self, canvas: Canvas, box: Box) -> int:
        """The folder or the search, over the tiles. Returns the y under it."""
        browser, x, place, count = self.browser, box.x, self.browser.place, str(len(self.items))
        if not (self.is_typing or self.menus.uses_pad):
            count = f"/ to search   {count}"
        if self.is_typing:
            place, count = f"search: {browser.query}_", count + "..." * browser.is_searching
        elif browser.is_in_subfolder:
            up = box._replace(width=BUTTON)
            canvas.button(Spot("up", up, partial(self._go_back, "back")), "◀")
            x = up.right + MARGIN
        end = box.right - width(count)
        canvas.text(end, box.y + 6, count, MAUVE)
        canvas.text(x, box.y + 6, place, WHITE if browser.query else MAUVE, end - x - MARGIN)
        return self._draw_letters(canvas, box) if self._shows_letters else box.bottom

    def _draw_letters(self, canvas: Canvas, above: Box) -> int:
        """Draw a keyboard for a pad or a mouse. Returns the y under it."""
        count = len(_LETTERS) // 2
        pitch = min(above.width // count, 28)
        for number, letter in enumerate(_LETTERS):
            row, column = divmod(number, count)
            box = Box(above.x + pitch * column, above.bottom + 24 * row, pitch - 2, BUTTON)
            query = self.browser.query[:-1] if letter == "◀" else self.browser.query + letter
            canvas.button(Spot(letter, box, partial(self._ask, query)), letter)
        return box.bottom + 2

    def _draw_grid(self, canvas: Canvas, grid: Box) -> None:
        if not self.items:
            empty = "nothing matches" if self.browser.query else _EMPTY[self.browser.tab]
            canvas.paragraph(grid, empty, MAUVE)
        across = grid.width // self._columns
        for place, item in self._in_view():
            row, column = divmod(place, self._columns)
            x, y = across * column + (across - 128) // 2, grid.y + _DOWN * (row - self._top) + 2
            box, cover = Box(x, y, 128, 128), self.browser.covers.get(item)
            shown = box._replace(height=min(box.height, grid.bottom - y))
            has_focus = canvas.offer(Spot(place, shown, partial(self._open, item)))
            canvas.fill(box.grown(4 if has_focus else 2), YELLOW if has_focus else DARK)
            draw_tile(canvas, box, item, cover)
            under, title = (
                Box(x - 6, box.bottom + 6, 140, LINE),
                cover.title if cover else item.name,
            )
            canvas.centred(under, title, YELLOW if has_focus else GREY)
            if not item.is_folder:
                self._draw_heart(canvas, Box(box.right - BUTTON, y, BUTTON, 18), item, has_focus)

    def _draw_heart(self, canvas: Canvas, box: Box, item: Item, has_focus: bool) -> None:
        is_favourite = item.real_path in self.studio.settings.paths("favourite")
        if is_favourite or has_focus:
            canvas.fill(box, BLACK)
            canvas.centred(box, "♥", RED if is_favourite else DARK)
            canvas.on_click(box, partial(self._mark, item))

    def _draw_details(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, BLACK)
        if item := self.chosen:
            cover = self.browser.covers.get(item, Cover(""))
            x = canvas.text(MARGIN, box.y + 8, item.name, WHITE, box.width - 2 * MARGIN) + 12
            canvas.text(x, box.y + 8, cover.author, MAUVE, box.width - x - MARGIN)
