"""The sprite editor."""

import functools

import numpy as np

from console.overlay.editors import navigator
from console.overlay.editors.animation import Animation
from console.overlay.editors.grid_page import TOP, GridPage, View
from console.overlay.editors.page import EditorContext, colours_of
from console.overlay.page import BODY
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.theme import Pixels
from console.workshop import clipboard
from console.workshop.grids import ALL_SPRITES, SPRITES, Rect, flags_of, with_flags
from console.workshop.nibbles import Cells

_SWATCH = 52
_SIZES = (1, 2, 4, 8, 16)  # that zooming goes through, in sprites


class SpriteEditor(GridPage):
    """The canvas shows the chosen sprites, unless a pan has moved it off their edges."""

    name = "sprites"
    grid = SPRITES

    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self.colour = 7
        self.animation = Animation(self, self.choose)
        self._navigator = navigator.Navigator(self, self.choose, keeps_size=True)
        self._copied_flags: dict[str, Cells] = {}  # by the text that was copied
        self._panned: tuple[Rect, Rect] | None = None  # the choice that it was for, and the pixels

    @property
    def shown(self) -> Rect:
        """In pixels."""
        chosen = self.context.sprites
        return self._panned[1] if self._panned and self._panned[0] == chosen else chosen.scaled(8)

    @property
    def _side(self) -> int:
        """Of the canvas: as large as the palette and the sheet leave room for."""
        body = self.body
        if self.is_large:
            return min(body.width - 3 * _SWATCH - 12, body.height - 48) // 32 * 32
        return min(navigator.sheet_box(body).x - body.x - 20, body.height - 144) // 32 * 32

    @property
    def view(self) -> View:
        x, y, width, height = self.shown
        scale = self._side // max(width, height)
        return View(Box(BODY.x, TOP, width * scale, height * scale), scale, x * scale, y * scale)

    @property
    def brush(self) -> Cells:
        return np.full((1, 1), self.colour, np.uint8)

    @property
    def subject(self) -> Rect:
        return self.grid_editor.selection or self.shown

    def reach(self) -> Rect:
        return self.shown

    def hints(self) -> dict[str, str]:
        return {
            "Q/W": "sprite",
            "1/2": "colour",
            "Right click": "pick",
            "Wheel": "zoom",
            "Space": "pan",
            "Arrows": "shift",
            "Tab": "large",
        }

    def place(self) -> Rect:
        return self.shown

    def come_back(self, place: Rect) -> None:
        self.grid_editor.select(None)
        self._show(place)

    def enter(self) -> None:
        self.grid_editor.select(None)

    def go_to(self, place: int) -> None:
        self.choose(Rect(place % 16, place // 16, 1, 1))

    def choose(self, sprites: Rect) -> None:
        self.context.sprites, self._panned = sprites, None
        self.grid_editor.select(None)

    def update(self) -> None:
        self.animation.ticks += 1

    def key(self, name: str, shift: bool) -> None:
        self.colour = (self.colour + {"1": -1, "2": 1}.get(name, 0)) % 16
        super().key(name, shift)

    def pick(self, area: Rect) -> None:
        if point := self.pointed_cell():
            self.colour = int(self.grid_editor.cells[point[::-1]])

    def pan_to(self, left: int, top: int) -> None:
        scale, shown = self.view.scale, self.shown
        self.grid_editor.select(None)
        x = min(max(round(left / scale), 0), 128 - shown.width)
        self._show(shown._replace(x=x, y=min(max(round(top / scale), 0), 128 - shown.height)))

    def _show(self, pixels: Rect) -> None:
        self.context.sprites = Rect(*(part // 8 for part in pixels))
        self._panned = self.context.sprites, pixels

    def zoom(self, steps: int) -> None:
        """Outward it keeps the top left, and inward it goes to the mouse."""
        x, y, width, height = self.context.sprites
        if steps > 0:
            side = max((size for size in _SIZES if size < max(width, height)), default=1)
            if point := self.pointed_cell():
                x, y = (
                    at + (to // 8 - at) // side * side for at, to in zip((x, y), point, strict=True)
                )
        elif steps < 0:
            side = min((size for size in _SIZES if size > max(width, height)), default=16)
        else:
            return
        self.choose(navigator.placed(Rect(0, 0, side, side), x, y))

    def nudge(self, across: int, down: int) -> None:
        self.grid_editor.transform(lambda block: np.roll(block, (down, across), (0, 1)), self.shown)

    def select_all(self) -> None:
        self.context.sprites, self._panned = ALL_SPRITES, None
        super().select_all()

    def text_of(self, block: Cells) -> str:
        return clipboard.pixels_text(block)

    def paste(self, text: str) -> None:
        """The view grows to hold it. What is smaller stays selected, to be moved into place."""
        self.copied = block = clipboard.read_pixels(text)
        place = self.grid_editor.place_for(block, self.subject[:2])
        self._widen_for(place)
        if place != self.shown:
            self.tool = "select"
        self.grid_editor.paste(block, place[:2])
        if place == self.shown:
            self.grid_editor.select(None)
        if (flags := self._copied_flags.get(text)) is not None and self._is_on_whole_sprites():
            self._paste_flags(flags)

    def _paste_flags(self, flags: Cells) -> None:
        rom = with_flags(self.rom, self.context.sprites, flags)
        if rom != self.rom:
            self.notice = "pasted with its flags; copy a selection (S) for the pixels alone"
            self.change(rom)

    def copy(self) -> None:
        """Whole sprites take their flags along, though the text has no room for them."""
        super().copy()
        self._copied_flags = {}
        if self.copied is not None and self._is_on_whole_sprites():
            self._copied_flags[self.text_of(self.copied)] = flags_of(self.rom, self.context.sprites)

    def _is_on_whole_sprites(self) -> bool:
        return self.grid_editor.selection is None and self.shown == self.context.sprites.scaled(8)

    def rotate(self) -> None:
        """As on the console, an oblong view is not turned: its neighbours would be in the way."""
        if self.grid_editor.selection or self.shown.width == self.shown.height:
            super().rotate()
        else:
            self.notice = "only a square of sprites, or a selection, can be turned"

    def _widen_for(self, place: Rect) -> None:
        if place.within(self.shown) != place:
            first = min(place.x, self.shown.x) // 8, min(place.y, self.shown.y) // 8
            last = (place.x + place.width - 1) // 8, (place.y + place.height - 1) // 8
            self.choose(Rect.between(first, last).within(ALL_SPRITES))

    def draw(self, sheet: Sheet) -> None:
        pixels = colours_of(self.context.palette).take(self.cells_to_show())
        self.draw_tools(sheet)
        self._draw_canvas(sheet, pixels)
        if self.is_large:
            self._draw_palette(sheet, self.body.right - 3 * _SWATCH, TOP, columns=2)
        else:
            self._draw_palette(sheet, BODY.x, TOP + self._side + 10, columns=8)
            self._navigator.draw(sheet, self.shown)
            flags = navigator.flags_box(self.body)
            self.animation.draw(sheet, flags.x, flags.bottom + 32, pixels)
        facts = {}
        if point := self.pointed_cell():
            x, y = point
            sprite = navigator.spelt(y // 8 * 16 + x // 8, self.context.in_hex)
            facts = {"sprite": sprite, "x": str(x), "y": str(y)}
            facts["colour"] = str(self.grid_editor.cells[y, x])
        self.draw_facts(sheet, facts)

    def _draw_canvas(self, sheet: Sheet, pixels: Pixels) -> None:
        view = self.view
        sheet.picture(view.box.x, view.box.y, pixels[self.shown.slices], view.scale)
        if self.shows_grid:
            if view.scale > 8:
                view.rule(sheet, 1, theme.BACK)
            view.rule(sheet, 8, theme.EDGE)
        self.draw_marks(sheet)

    def _draw_palette(self, sheet: Sheet, x: int, y: int, columns: int) -> None:
        for colour, shade in enumerate(colours_of(self.context.palette).tolist()):
            box = Box(x + colour % columns * _SWATCH, y + colour // columns * 42, _SWATCH - 2, 40)
            sheet.fill(box, shade)
            is_light = theme.unpacked(shade) @ [0.3, 0.6, 0.1] > 128
            sheet.text(box.x + 5, box.y + 4, str(colour), theme.WELL if is_light else theme.TEXT)
            if colour == self.colour:
                sheet.outline(box.grown(1), theme.WHITE)
                sheet.outline(box, theme.WHITE)
                sheet.outline(box.grown(-1), theme.WELL)
            sheet.on_click(box, functools.partial(self._take_colour, colour))

    def _take_colour(self, colour: int) -> None:
        self.colour = colour
        if self.tool in ("select", "stamp", "pan", "pick"):
            self.tool = "pen"
