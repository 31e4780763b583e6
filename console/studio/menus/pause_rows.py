"""The window's own rows, under those of the console's pause menu.

The console's menu is part of replays and states, so it never learns of them: it waits on its last
row, and is given no input, while the pointer is on one of these.
"""

from collections.abc import Callable

from console.hardware.controls import PLAYERS, Input
from console.hardware.video.scanout import scan_out
from console.machine import panels
from console.machine.pause_menu import CONFIRM, DOWN, UP
from console.studio.actions import Action
from console.studio.game import Game

ROWS = (Action.STATES, Action.OPTIONS, Action.SHELF)
_EVERY_PLAYER = int.from_bytes(b"\1" * PLAYERS, "little")


class PauseRows:
    """Adds `ROWS` to the picture of the pause menu, and takes the input that is meant for them."""

    def __init__(self, game: Game, perform: Callable[[Action], None]) -> None:
        self._game = game
        self._perform = perform
        self._row: int | None = None
        self._held = 0

    def pixels(self) -> bytearray | None:
        """The whole pause menu, if it is open."""
        emulator = self._game.emulator
        if emulator.menu_row is None or self._game.options.replay or self._game.timeline.caption:
            return None
        labels = emulator.menu_labels
        row = emulator.menu_row if self._row is None else len(labels) + self._row
        labels += [action.label.encode() for action in ROWS]
        pixels = scan_out(emulator.shown)
        panels.draw_menu(pixels, labels, row)
        return pixels

    def filtered(self, given: Input) -> Input:
        """The input that the console should get.

        In the menu, up and down last one frame, or the console's own repeat would wrap round.
        """
        emulator = self._game.emulator
        pressed, self._held = given.buttons & ~self._held, given.buttons
        if emulator.menu_row is None:
            self._row = None
            return given
        last = len(emulator.menu_labels) - 1
        if emulator.menu_row != last:  # a state was loaded
            self._row = None
        step = _has(pressed, DOWN) - _has(pressed, UP)
        row = emulator.menu_row if self._row is None else last + 1 + self._row
        new = (row + step) % (last + 1 + len(ROWS))
        self._row = new - last - 1 if new > last else None
        move = 0 if min(new, last) == emulator.menu_row else DOWN if step > 0 else UP
        if self._row is not None and _has(pressed, CONFIRM):
            self._perform(ROWS[self._row])
        if max(row, new) > last:
            return Input(move)
        return given._replace(buttons=given.buttons & ~((UP | DOWN) * _EVERY_PLAYER) | move)


def _has(buttons: int, wanted: int) -> bool:
    return buttons & wanted * _EVERY_PLAYER != 0
