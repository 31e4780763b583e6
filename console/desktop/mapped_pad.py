"""A pad that has an SDL mapping, read straight from its device's buttons, axes and hats."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from console.desktop.sdl_mappings import Binding, Mapping

DEAD_ZONE = 0.4  # just over sin(22.5°), so that each of eight directions has an equal share
_PRESSED = 0.55  # of an axis's travel; not a half, since many rest at 128 of 255
_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8
_COMPASS = (1, 3, 2, 6, 4, 12, 8, 9)  # those bits, clockwise from north
_STICKS = {
    "leftx": ("stickleft", "stickright"),
    "lefty": ("stickup", "stickdown"),
    "rightx": ("rightstickleft", "rightstickright"),
    "righty": ("rightstickup", "rightstickdown"),
}
# Linux's event codes.
FIRST_JOYSTICK_BUTTON = 0x120
_HAT_AXES = range(0x10, 0x18)  # x and y of each of four hats

Control = Any  # pyglet's; this module works without importing it
Handler = Callable[[Any], None]


class MappedPad:
    """Calls `changed` with the names of all the controls that are down, after each movement."""

    def __init__(self, device: Any, mapping: Mapping, changed: Callable[[set[str]], None]) -> None:
        self._bindings = mapping.bindings
        self._changed = changed
        self._values: dict[str, float] = {}  # a button's 0 or 1, an axis's -1 to 1, a hat's bits
        self._handlers = list(self._handlers_for(device.get_controls()))
        for control, handler in self._handlers:
            control.push_handlers(on_change=handler)

    def close(self) -> None:
        for control, handler in self._handlers:
            control.remove_handlers(on_change=handler)

    def _handlers_for(self, controls: list[Control]) -> Iterator[tuple[Control, Handler]]:
        """Number the controls as SDL does."""
        buttons = [each for each in controls if isinstance(each.value, bool)]
        buttons.sort(key=lambda each: _code(each) < FIRST_JOYSTICK_BUTTON)  # keys come last
        for number, button in enumerate(buttons):
            yield button, partial(self._set, f"b{number}")
        absolute = [each for each in controls if hasattr(each, "max")]
        hat_axes = [each for each in absolute if _code(each) in _HAT_AXES]
        pairs = sorted({_code(each) // 2 for each in hat_axes})
        for axis in hat_axes:
            yield axis, partial(self._tilt_hat, f"h{pairs.index(_code(axis) // 2)}", axis)
        hats = [each for each in absolute if each.name == "hat"]
        for number, hat in enumerate(hats):
            yield hat, partial(self._turn_hat, f"h{number}", hat)
        for number, axis in enumerate(each for each in absolute if each not in hat_axes + hats):
            if axis.max > axis.min:
                yield axis, partial(self._move_axis, f"a{number}", axis)

    def _move_axis(self, source: str, axis: Control, value: float) -> None:
        self._set(source, _centred(axis, value))

    def _tilt_hat(self, source: str, axis: Control, value: float) -> None:
        """On Linux a hat is two axes."""
        low, high = (_UP, _DOWN) if _code(axis) % 2 else (_LEFT, _RIGHT)
        lean, others = _centred(axis, value), int(self._values.get(source, 0)) & ~(low | high)
        self._set(source, others | low * (lean < -DEAD_ZONE) | high * (lean > DEAD_ZONE))

    def _turn_hat(self, source: str, hat: Control, value: int) -> None:
        """On macOS a hat counts eighths of a turn, and on Windows hundredths of a degree."""
        point = value // 4500 if hat.max > len(_COMPASS) else value - hat.min
        self._set(source, _COMPASS[point] if 0 <= point < len(_COMPASS) else 0)

    def _set(self, source: str, value: float) -> None:
        self._values[source] = value
        known = (each for each in self._bindings if each.source in self._values)
        self._changed({_pressed(each, self._values[each.source]) for each in known} - {""})


def _pressed(binding: Binding, value: float) -> str:
    """The control that a binding holds down while its source has this value, or ""."""
    travel = _travel(binding, value)
    if binding.target not in _STICKS:
        return binding.target if travel > _PRESSED else ""
    if binding.side or not binding.source.startswith("a"):
        lean = -travel if binding.side == "-" else travel
    else:
        lean = 2 * travel - 1
    return _STICKS[binding.target][lean > 0] if abs(lean) > DEAD_ZONE else ""


def _travel(binding: Binding, value: float) -> float:
    """How far the source has gone through the range that the binding uses, from 0 to 1."""
    if binding.mask:
        return float(int(value) & binding.mask != 0)
    if binding.source.startswith("b"):
        return value
    travel = {"": (value + 1) / 2, "+": value, "-": -value}[binding.half]
    return 0 if travel < 0 else 1 - travel if binding.is_inverted else travel


def _centred(axis: Control, value: float) -> float:
    return max(-1.0, min(float(2 * (value - axis.min) / ((axis.max - axis.min) or 1) - 1), 1.0))


def _code(control: Control) -> int:
    """Its Linux event code. On other systems the device's own order is SDL's."""
    return getattr(control, "event_code", FIRST_JOYSTICK_BUTTON)
