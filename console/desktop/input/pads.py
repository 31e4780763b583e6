"""Game pads: each takes the first free player when it is plugged in."""

from collections.abc import Callable
from typing import Any

from console.console import Button
from console.desktop.input.inputs import Switches
from console.hardware.controls import PLAYERS

DEAD_ZONE = 0.4  # just over sin(22.5°), so that each of eight directions has an equal share

# Both neighbouring pairs give O and X, whichever way the maker has lettered them.
_BUTTONS = {"a": Button.O, "y": Button.O, "b": Button.X, "x": Button.X, "start": Button.PAUSE}

Controller = Any  # pyglet's; this module works without importing it


class Pad:
    """A handler of one controller's events."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self._switches = Switches[tuple[str, Button]]()

    def buttons(self) -> int:
        return sum({int(button) for _, button in self._switches.read()})

    def on_button_press(self, _: Controller, name: str) -> None:
        if name in _BUTTONS:
            self._switches.press((name, _BUTTONS[name]))

    def on_button_release(self, _: Controller, name: str) -> None:
        if name in _BUTTONS:
            self._switches.release((name, _BUTTONS[name]))

    def on_dpad_motion(self, _: Controller, vector: tuple[float, float]) -> None:
        self._point("dpad", *vector)

    def on_stick_motion(self, _: Controller, stick: str, vector: tuple[float, float]) -> None:
        if stick == "leftstick":
            self._point(stick, *vector)

    def _point(self, source: str, x: float, y: float) -> None:
        leans = {Button.LEFT: -x, Button.RIGHT: x, Button.UP: y, Button.DOWN: -y}
        for button, lean in leans.items():
            change = self._switches.press if lean > DEAD_ZONE else self._switches.release
            change((source, button))


class Pads:
    """A handler of a controller manager's events. Unplugging one pad moves no other."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._players: dict[int, Pad] = {}

    def buttons(self) -> int:
        return sum(pad.buttons() << 8 * player for player, pad in self._players.items())

    def on_connect(self, controller: Controller) -> None:
        free = [player for player in range(PLAYERS) if player not in self._players]
        if not free or self._player_of(controller) is not None:
            return
        try:
            controller.open()
        except Exception as error:  # pyglet's own classes, or the system's
            self._notify(f"{controller.name} cannot be used: {error}")
            return
        pad = self._players[free[0]] = Pad(controller)
        controller.push_handlers(pad)
        self._notify(f"player {free[0] + 1}: {controller.name}")

    def on_disconnect(self, controller: Controller) -> None:
        player = self._player_of(controller)
        if player is not None:
            controller.remove_handlers(self._players.pop(player))
            self._notify(f"player {player + 1}: pad unplugged")

    def _player_of(self, controller: Controller) -> int | None:
        return next((n for n, pad in self._players.items() if pad.controller is controller), None)
