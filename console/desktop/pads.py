"""Game pads: each takes the first free player when it is plugged in."""

from collections.abc import Callable
from typing import Any

from console.hardware.controls import PLAYERS

DEAD_ZONE = 0.4  # just over sin(22.5°), so that each of eight directions has an equal share

Controller = Any  # pyglet's; this module works without importing it
Listener = Callable[[int, str, bool], None]  # a player, a control, and whether it went down


class Pad:
    """A handler of one controller's events. Sticks and triggers become switches like the rest."""

    def __init__(self, controller: Controller, changed: Callable[[str, bool], None]) -> None:
        self.controller = controller
        self._changed = changed
        self._down: set[str] = set()

    def let_go(self) -> None:
        for control in sorted(self._down):
            self._set(control, False)

    def on_button_press(self, _: Controller, name: str) -> None:
        self._set(name, True)

    def on_button_release(self, _: Controller, name: str) -> None:
        self._set(name, False)

    def on_trigger_motion(self, _: Controller, name: str, pull: float) -> None:
        self._set(name, pull > DEAD_ZONE)

    def on_dpad_motion(self, _: Controller, vector: tuple[float, float]) -> None:
        self._point("dp", *vector)

    def on_stick_motion(self, _: Controller, stick: str, vector: tuple[float, float]) -> None:
        self._point(stick.removeprefix("left"), *vector)

    def _point(self, source: str, x: float, y: float) -> None:
        for way, lean in {"left": -x, "right": x, "up": y, "down": -y}.items():
            self._set(source + way, lean > DEAD_ZONE)

    def _set(self, control: str, is_down: bool) -> None:
        if is_down != (control in self._down):
            self._down ^= {control}
            self._changed(control, is_down)


class Pads:
    """A handler of a controller manager's events. Unplugging one pad moves no other."""

    def __init__(
        self,
        notify: Callable[[str], None],
        listener: Listener,
        names: dict[int, str],
        first: int = 0,
    ) -> None:
        """`names` is kept up to date with each player's pad. `first` is the first pad's player."""
        self._notify = notify
        self._listener = listener
        self._names = names
        self._first = first
        self._players: dict[int, Pad] = {}

    def on_connect(self, controller: Controller) -> None:
        free = [player for player in range(self._first, PLAYERS) if player not in self._players]
        if not free or self._player_of(controller) is not None:
            return
        try:
            controller.open()
        except Exception as error:  # pyglet's own classes, or the system's
            self._notify(f"{controller.name} cannot be used: {error}")
            return
        player = free[0]
        self._players[player] = Pad(controller, lambda *event: self._listener(player, *event))
        controller.push_handlers(self._players[player])
        self._names[player] = str(controller.name)
        self._notify(f"player {player + 1}: {controller.name}")

    def on_disconnect(self, controller: Controller) -> None:
        player = self._player_of(controller)
        if player is not None:
            pad = self._players.pop(player)
            del self._names[player]
            pad.let_go()
            controller.remove_handlers(pad)
            self._notify(f"player {player + 1}: pad unplugged")

    def _player_of(self, controller: Controller) -> int | None:
        return next((n for n, pad in self._players.items() if pad.controller is controller), None)
