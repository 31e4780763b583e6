"""Game pads: each takes the first free player when it is plugged in."""

from collections.abc import Callable
from functools import partial
from typing import Any

from console.desktop.mapped_pad import DEAD_ZONE, MappedPad
from console.desktop.sdl_mappings import Mapping, find_mapping
from console.hardware.controls import PLAYERS

Controller = Any  # pyglet's; this module works without importing it
Listener = Callable[[int, str, bool], None]  # a player, a control, and whether it went down


class Pad:
    """Reports one pad's controls as switches, sticks and triggers included.

    A pad with a mapping is read by `MappedPad`. The others, which are XInput pads and those that
    follow Linux's standard layout, are read through pyglet's events.
    """

    def __init__(
        self, controller: Controller, mapping: Mapping | None, changed: Callable[[str, bool], None]
    ) -> None:
        self.controller = controller
        self._changed = changed
        self._down: set[str] = set()
        self._mapped = mapping and MappedPad(controller.device, mapping, self._hold_only)
        if mapping is None:
            controller.push_handlers(self)

    def close(self) -> None:
        """Let go of every control, and stop listening."""
        self._hold_only(set())
        if self._mapped:
            self._mapped.close()
        else:
            self.controller.remove_handlers(self)

    def _hold_only(self, controls: set[str]) -> None:
        for control in sorted(self._down ^ controls):
            self._set(control, control in controls)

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
        self.mappings: list[Mapping] = []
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
        mapping = find_mapping(self.mappings, controller.device.get_guid())
        self._players[player] = Pad(controller, mapping, partial(self._listener, player))
        self._names[player] = str(controller.name)
        self._notify(f"player {player + 1}: {controller.name}")

    def on_disconnect(self, controller: Controller) -> None:
        player = self._player_of(controller)
        if player is not None:
            self._players.pop(player).close()
            del self._names[player]
            self._notify(f"player {player + 1}: pad unplugged")

    def _player_of(self, controller: Controller) -> int | None:
        return next((n for n, pad in self._players.items() if pad.controller is controller), None)
