"""Finding the computer's pads, now and whenever one is plugged in."""

import os
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from console.desktop.mapped_pad import FIRST_JOYSTICK_BUTTON
from console.desktop.pads import Pads
from console.desktop.sdl_mappings import Mapping, find_mapping, parse_mappings, read_mappings

_VARIABLE = "SDL_GAMECONTROLLERCONFIG"
_PAD_BUTTONS = range(FIRST_JOYSTICK_BUTTON, 0x140)  # BTN_JOYSTICK and BTN_GAMEPAD, 16 of each


def known_mappings(file: Path, warn: Callable[[str], None]) -> list[Mapping]:
    """pyglet's, then the environment's, then those of the user's file. A later one wins."""
    from pyglet.input.controller_db import mapping_list

    own = parse_mappings(os.environ.get(_VARIABLE, "").splitlines(), _VARIABLE, warn)
    own += read_mappings(file, warn)
    # A line with a checksum is for a rarer pad that borrows a common one's ids, so it yields.
    lines = sorted(mapping_list, key=lambda line: ",crc:" in line)
    built_in = parse_mappings(reversed(lines), "pyglet", lambda _: None)
    # pyglet reports a device only if it has a mapping. An empty one leaves the reading to us.
    mapping_list[:0] = [f"{each.guid},{each.name}" for each in own]
    return built_in + own


def watch_for_pads(pads: Pads) -> object:
    """Tell `pads` of every pad. This goes on for as long as the result is kept."""
    import pyglet

    warnings.filterwarnings("ignore", module=r"pyglet\.input")  # of pads that it must guess at
    if sys.platform == "linux":
        accept_joysticks(pads.mappings)
    try:
        manager = pyglet.input.ControllerManager()
    except (OSError, AttributeError):  # no input devices at all; the XInput of Wine 8
        return None
    manager.push_handlers(pads)
    for controller in manager.get_controllers():
        pads.on_connect(controller)
    return manager, pads  # pyglet holds its handlers only weakly


def accept_joysticks(mappings: list[Mapping]) -> None:
    """input/linux/evdev.py:653 drops a device without BTN_GAMEPAD, as most USB retro pads are."""
    from pyglet.input import Controller
    from pyglet.input.linux import evdev

    usual = evdev._create_controller

    def create_controller(device: Any) -> Controller | None:
        mapping = find_mapping(mappings, device.get_guid())
        # A pad's touch pad and motion sensors are devices too, with the same GUID.
        has_buttons = any((evdev.EV_KEY, code) in device.control_map for code in _PAD_BUTTONS)
        if mapping and has_buttons:
            return Controller(device, {"guid": mapping.guid, "name": mapping.name})
        return usual(device)

    evdev._create_controller = create_controller
