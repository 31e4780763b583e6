"""The cart's slots, with pictures and times."""

from functools import partial

from console.hardware.video.display import displayed
from console.overlay.widgets.sheet import Box
from console.studio.menus.canvas import BLACK, BUTTON, DARK, GREY, LINE, RED, WHITE, Canvas, Spot
from console.studio.menus.menu import MARGIN, Menu
from console.studio.slot_files import SLOTS
from console.studio.slots import Preview, preview

_COLUMNS, _ROWS = 3, 2
_UNDER = LINE + BUTTON + 16  # what goes with each picture


class States(Menu):
    """The menu in which states are saved and loaded."""

    def enter(self) -> None:
        assert self.studio.game is not None
        self._slots = self.studio.game.slots
        self._seen = self._slots.changes
        self._previews: dict[int, Preview] = {}
        self.focus = ("save", self._slots.current)

    def update(self) -> bool:
        """Read one slot's file in each tick."""
        if self._seen != self._slots.changes:
            self._seen, self._previews = self._slots.changes, {}
        for slot in SLOTS:
            if slot not in self._previews:
                self._previews[slot] = preview(self._slots.path(slot))
                return True
        return False

    def draw(self, canvas: Canvas, body: Box) -> None:
        self.draw_title(canvas, "states")
        room = (body.height - BUTTON - MARGIN) // _ROWS - _UNDER
        side = 128 if min(room, body.width // _COLUMNS - MARGIN) >= 128 else 64
        across, down = min(body.width // _COLUMNS, 160), side + _UNDER
        left = (body.width - _COLUMNS * across) // 2
        top = body.y + max(body.height - _ROWS * down - BUTTON, 0) // 2
        for slot in SLOTS:
            row, column = divmod(slot - 1, _COLUMNS)
            self._draw_slot(
                canvas, slot, Box(left + across * column, top + down * row, across, side)
            )
        last, width = self._slots.last, min(320, body.width)
        box = Box((body.width - width) // 2, top + _ROWS * down, width, BUTTON)
        label = last.label if last else "nothing to undo"
        canvas.button(Spot("undo", box, self._slots.undo), label)

    def _draw_slot(self, canvas: Canvas, slot: int, cell: Box) -> None:
        saved, shown, fault = self._previews.get(slot, Preview())
        side, step = cell.height, 128 // cell.height
        frame = Box(cell.x + (cell.width - side) // 2, cell.y, side, side)
        canvas.fill(frame.grown(2), WHITE if slot == self._slots.current else DARK)
        canvas.fill(frame, BLACK)
        if shown:
            canvas.picture(frame.x, frame.y, displayed(shown)[::step, ::step])
        elif slot in self._previews:
            canvas.paragraph(frame, fault or "empty", RED if fault else DARK)
        when = f"{slot}: {saved:%d %b %H:%M}" if saved else f"{slot}"
        canvas.centred(cell._replace(y=frame.bottom + 4, height=LINE), when, GREY)
        width = min(62, cell.width // 2 - 4)
        box = Box(cell.x + cell.width // 2 - width - 2, frame.bottom + LINE + 4, width, BUTTON)
        save = box if saved else box._replace(width=2 * width + 4)
        canvas.button(Spot(("save", slot), save, partial(self._save, slot)), "save")
        if saved:
            box = box._replace(x=box.right + 4)
            canvas.button(Spot(("load", slot), box, partial(self._load, slot)), "load")

    def _save(self, slot: int) -> None:
        self._slots.current = slot
        self._slots.save()

    def _load(self, slot: int) -> None:
        self._slots.current = slot
        self._slots.load()
        self.menus.close()
