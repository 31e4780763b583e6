"""The menu that Esc opens: the way to the others, and the settings that are one row each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from console.desktop.app import VOLUME_STEPS
from console.desktop.layout import SIDE
from console.desktop.menus.canvas import BLACK, BUTTON, GREY, NAVY, WHITE, YELLOW, Canvas, Spot
from console.desktop.menus.menu import MARGIN, Menu
from console.overlay.widgets.sheet import Box

_WIDTH, _PITCH, _VALUE = 320, 32, 64


class Row(NamedTuple):
    name: str
    choose: Callable[[], object] = lambda: None
    value: str = ""
    turn: Callable[[int], object] | None = None


class Options(Menu):
    def enter(self) -> None:
        self.focus = self._rows()[0].name

    def draw(self, canvas: Canvas, body: Box) -> None:
        self.draw_title(canvas, self.app.title)
        rows, width = self._rows(), min(_WIDTH, body.width - 2 * MARGIN)
        pitch = min(_PITCH, body.height // len(rows))
        top = body.y + (body.height - pitch * len(rows)) // 2
        for number, row in enumerate(rows):
            box = Box((body.width - width) // 2, top + pitch * number, width, pitch - 4)
            self._draw_row(canvas, row, box)

    def _rows(self) -> list[Row]:
        app, menus, play = self.app, self.app.menus, self.app.play
        volume = 0 if app.speaker.muted else round(app.speaker.volume * VOLUME_STEPS)
        rows = [
            Row("controls", partial(menus.open, "controls")),
            Row("volume", value=f"{volume}/{VOLUME_STEPS}", turn=app.turn_volume),
            Row("full screen", app.toggle_full_screen, "on" if app.shell.fullscreen else "off"),
        ]
        if not app.shell.fullscreen:
            scale = min(app.shell.get_framebuffer_size()) // SIDE
            rows.append(Row("window size", value=f"x{scale}", turn=app.shell.zoom))
        if play:
            liked = "yes" if play.cart in app.settings.paths("favourite") else "no"
            rows[:0] = Row("continue", menus.close), Row("states", partial(menus.open, "states"))
            rows.append(Row("favourite", partial(app.settings.toggle_favourite, play.cart), liked))
        return [*rows, Row("shelf", partial(menus.open, "shelf")), Row("quit", app.quit)]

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
