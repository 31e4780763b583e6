"""Each player's keys and pad controls, to look at and to change."""

import re
from functools import partial

from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import PLAYERS
from console.overlay.widgets.sheet import Box
from console.studio.input.bindings import (
    BUTTONS,
    KEYS,
    PAD,
    TARGETS,
    Table,
    Target,
    readable,
    rebound,
)
from console.studio.menus.canvas import BUTTON, GREY, MAUVE, NAVY, WHITE, Canvas, Spot
from console.studio.menus.menu import MARGIN, Menu

WAIT = 5 * TICKS_A_SECOND  # so that a player with only a pad is not stuck waiting for a key
_NAMES, _WIDEST, _PITCH = 56, 600, 32
_ARROWS = {"left": "⬅️", "right": "➡️", "up": "⬆️", "down": "⬇️"}
_GLYPHS = {"o": "🅾️", "x": "❎"}


class Controls(Menu):
    """The menu in which a player's keys and pad controls are changed."""

    def enter(self) -> None:
        self._player = 0
        self._wanted: Target | None = None
        self._is_adding = False
        self._ticks = 0
        self.focus = (PAD if self.menus.uses_pad else KEYS, BUTTONS[0])

    def hints(self) -> dict[str, str]:
        return {"choose": "change", "next": "player", "back": "back"}

    def update(self) -> bool:
        if self._wanted is None:
            return False
        self._ticks -= 1
        if self._ticks == 0:
            self._wanted = None
        return self._ticks % TICKS_A_SECOND == 0

    def catch(self, device: str, control: str) -> bool:
        target, self._wanted = self._wanted, None
        if target and target.device == device and control != "escape":
            if refusal := target.refusal(control):
                self.studio.notices.tell(refusal)
            else:
                self._bind(rebound(self.studio.settings.bindings, target, control, self._is_adding))
        return target is not None

    def obey(self, command: str, canvas: Canvas) -> None:
        if self._wanted:  # a click
            self._wanted = None
        elif command in ("next", "previous"):
            self._turn(1 if command == "next" else -1)
        else:
            super().obey(command, canvas)

    def draw(self, canvas: Canvas, body: Box) -> None:
        self.draw_title(canvas, "controls")
        width, pitch = min(body.width - 2 * MARGIN, _WIDEST), min(_PITCH, body.height // 10)
        top = body.y + (body.height - 10 * pitch) // 2
        rows = [
            Box((body.width - width) // 2, top + pitch * n, width, pitch - 4) for n in range(10)
        ]
        player = Spot("player", rows[0], partial(self._turn, 1), self._turn)
        canvas.button(player, f"◀ player {self._player + 1} ▶", is_lit=True)
        pad = self.studio.pad_names.get(self._player) or "pad (none plugged in)"
        for cell, heading in zip(_cells(rows[1]), ("keyboard", pad), strict=True):
            canvas.centred(cell, heading, GREY)
        bindings = self.studio.settings.bindings
        for row, button in zip(rows[2:], BUTTONS, strict=False):
            canvas.centred(row._replace(width=_NAMES), _GLYPHS.get(button, button))
            for cell, device in zip(_cells(row), (KEYS, PAD), strict=True):
                target = Target(self._player, device, button)
                self._draw_cell(canvas, cell, target, bindings[target])
        canvas.button(Spot("reset", rows[9], self._reset), "back to the defaults")
        if self._wanted:
            self._draw_prompt(canvas, self._wanted, Box(rows[4].x, rows[4].y - 4, width, 3 * pitch))

    def _draw_cell(self, canvas: Canvas, cell: Box, target: Target, now: tuple[str, ...]) -> None:
        name, box = target[1:], cell._replace(width=cell.width - BUTTON - 2)
        label = ", ".join(readable(target.device, control) for control in now) or "none"
        if target.device == PAD:  # "D-pad right, stick right" would not fit
            label = re.sub(r"(?<= )(left|right|up|down)\b", lambda way: _ARROWS[way[0]], label)
        canvas.button(Spot(name, box, partial(self._ask, target, False)), label)
        plus = cell._replace(x=cell.right - BUTTON, width=BUTTON)
        canvas.button(Spot((*name, "+"), plus, partial(self._ask, target, True)), "+")

    def _draw_prompt(self, canvas: Canvas, target: Target, box: Box) -> None:
        what = "a key" if target.device == KEYS else "anything on the pad"
        seconds = -(-self._ticks // TICKS_A_SECOND)
        canvas.fill(box.grown(2), MAUVE)
        canvas.fill(box, NAVY)
        button = _GLYPHS.get(target.button, target.button)
        canvas.paragraph(box, f"press {what} for {button} ... {seconds}", WHITE)

    def _turn(self, step: int) -> None:
        self._player = (self._player + step) % PLAYERS

    def _ask(self, target: Target, is_adding: bool) -> None:
        self._wanted, self._is_adding, self._ticks = target, is_adding, WAIT

    def _reset(self) -> None:
        for target in TARGETS:
            if target.player == self._player:
                self._bind({target: ()})
                for control in target.default:
                    self._bind(rebound(self.studio.settings.bindings, target, control, adding=True))

    def _bind(self, changes: Table) -> None:
        self.studio.settings.bind(changes)
        self.studio.inputs.bind(self.studio.settings.bindings)


def _cells(row: Box) -> list[Box]:
    width = (row.width - _NAMES) // 2
    return [row._replace(x=row.x + _NAMES + width * n + 6, width=width - 6) for n in range(2)]
