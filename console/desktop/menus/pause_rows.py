"""The window's own rows, under those of the console's pause menu.

The console's menu is part of replays and states, so it never learns of them: it waits on its last
row, and is given no input, while the pointer is on one of these.
"""

from collections.abc import Callable

from console.desktop.game import Game
from console.hardware.controls import PLAYERS, Input
from console.hardware.video.display import Picture, displayed
from console.machine import panels, pause_menu
from console.machine.pause_menu import CONFIRM, DOWN, UP

ROWS = ("states", "options", "shelf")
_EVERY_PLAYER = int.from_bytes(b"\1" * PLAYERS, "little")


class PauseRows:
    def __init__(self, game: Game, open_menu: Callable[[str], None]) -> None:
        self._game = game
        self._open_menu = open_menu
        self._row: int | None = None
        self._held = 0

    def picture(self) -> Picture | None:
        """The whole pause menu, if it is open."""
        machine = self._game.emulator.machine
        if machine.menu_row is None or self._game.plan.replay or self._game.timeline.caption:
            return None
        labels = [entry.label for entry in pause_menu.entries(machine.session)]
        row = machine.menu_row if self._row is None else len(labels) + self._row
        return panels.with_menu(displayed(machine.shown), [*labels, *map(str.encode, ROWS)], row)

    def filtered(self, given: Input) -> Input:
        """What the console gets. Up and down last one frame, or its own repeat would wrap round."""
        machine = self._game.emulator.machine
        pressed, self._held = given.buttons & ~self._held, given.buttons
        if machine.menu_row is None:
            self._row = None
            return given
        last = len(pause_menu.entries(machine.session)) - 1
        if machine.menu_row != last:  # a state was loaded
            self._row = None
        step = _has(pressed, DOWN) - _has(pressed, UP)
        row = machine.menu_row if self._row is None else last + 1 + self._row
        new = (row + step) % (last + 1 + len(ROWS))
        self._row = new - last - 1 if new > last else None
        move = 0 if min(new, last) == machine.menu_row else DOWN if step > 0 else UP
        if self._row is not None and _has(pressed, CONFIRM):
            self._open_menu(ROWS[self._row])
        if max(row, new) > last:
            return Input(move)
        return given._replace(buttons=given.buttons & ~((UP | DOWN) * _EVERY_PLAYER) | move)


def _has(buttons: int, wanted: int) -> bool:
    return buttons & wanted * _EVERY_PLAYER != 0
