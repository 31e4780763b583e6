"""The menu that Esc opens: the way to the others, and the settings that are one row each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from console.overlay.widgets.sheet import Box
from console.studio.actions import Action
from console.studio.layout import SIDE
from console.studio.menus.canvas import BLACK, BUTTON, GREY, NAVY, WHITE, YELLOW, Canvas, Spot
from console.studio.menus.menu import MARGIN, Menu

_WIDTH, _PITCH, _VALUE = 320, 32, 64


class Row(NamedTuple):
    """One row of the options. `turn` takes left and right, as -1 and 1."""

    name: str
    choose: Callable[[], object] = lambda: None
    value: str = ""
    turn: Callable[[int], object] | None = None


class Options(Menu):
    """The menu that Esc opens."""

    def enter(self) -> None:
        self.focus = self._rows()[0].name

    def draw(self, canvas: Canvas, body: Box) -> None:
        self.draw_title(canvas, self.studio.title)
        rows, width = self._rows(), min(_WIDTH, body.width - 2 * MARGIN)
        pitch = min(_PITCH, body.height // len(rows))
        top = body.y + (body.height - pitch * len(rows)) // 2
        for number, row in enumerate(rows):
            box = Box((body.width - width) // 2, top + pitch * number, width, pitch - 4)
            self._draw_row(canvas, row, box)

    def _rows(self) -> list[Row]:
        studio, window, game = self.studio, self.studio.window, self.studio.game
        rows = [
            self._row_of(Action.CONTROLS),
            Row("volume", value=str(studio.volume), turn=studio.volume.turn),
            self._row_of(Action.FULL_SCREEN, "on" if window.fullscreen else "off"),
        ]
        if not window.fullscreen:
            scale = min(window.get_framebuffer_size()) // SIDE
            rows.append(Row("window size", value=f"x{scale}", turn=window.zoom))
        if game and game.panel:
            rows.append(Row("text size", value=str(game.panel.text_size), turn=self._turn_text))
        if game:
            liked = "yes" if game.path in studio.settings.paths("favourite") else "no"
            toggle = partial(studio.settings.toggle_favourite, game.path)
            rows[:0] = Row("continue", self.menus.close), self._row_of(Action.STATES)
            rows.append(Row("favourite", toggle, liked))
        return [*rows, self._row_of(Action.SHELF), self._row_of(Action.QUIT)]

    def _turn_text(self, step: int) -> None:
        self.studio.perform(Action.LARGER_TEXT if step > 0 else Action.SMALLER_TEXT)

    def _row_of(self, action: Action, value: str = "") -> Row:
        return Row(action.label, partial(self.studio.perform, action), value)

    def _draw_row(self, canvas: Canvas, row: Row, box: Box) -> None:
        has_focus = canvas.offer(Spot(row.name, box, row.choose, row.turn))
        canvas.fill(box, YELLOW if has_focus else NAVY)
        middle = box.y + (box.height - 10) // 2
        canvas.text(box.x + 12, middle, row.name, BLACK if has_focus else WHITE)
        value = box._replace(x=box.right - _VALUE - BUTTON, width=_VALUE)
        canvas.centred(value, row.value, BLACK if has_focus else GREY)
        for step, x, sign in ((-1, value.x - BUTTON, "◀"), (1, value.right, "▶")):
            if row.turn:
                arrow = box._replace(x=x, width=BUTTON)
                canvas.on_click(arrow, partial(row.turn, step))
                canvas.centred(arrow, sign, BLACK if has_focus else GREY)
