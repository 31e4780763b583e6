"""SDL mappings, read against pyglet's own classes of controls. No test has had a real pad.

The expected controls follow SDL's documentation of the format.
"""

import sys
from types import SimpleNamespace

import pyglet
import pytest

from console.desktop import pad_search
from console.desktop.mapped_pad import MappedPad
from console.desktop.pads import Pads
from console.desktop.sdl_mappings import _PLATFORM, find_mapping, parse_mapping, read_mappings

pyglet.options.shadow_window = False  # or pyglet.input needs a display
AbsoluteAxis, Button = pyglet.input.AbsoluteAxis, pyglet.input.Button
GUID = "03000000790000000600000010010000"  # USB, 0079:0006, version 1.10


class Joystick:
    """As Linux shows a retro pad: buttons from BTN_JOYSTICK on, two axes and a hat."""

    name = "retro"

    def __init__(self, buttons=range(0x120, 0x124)):
        controls = {(3, 0): AbsoluteAxis("x", 0, 255), (3, 1): AbsoluteAxis("y", 0, 255)}
        controls[3, 0x10] = AbsoluteAxis("hat_x", -1, 1)
        controls[3, 0x11] = AbsoluteAxis("hat_y", -1, 1, inverted=True)
        self.control_map = controls | {(1, code): Button(None) for code in buttons}
        for (kind, code), control in self.control_map.items():
            control.event_type, control.event_code = kind, code
        self.controls = sorted(self.control_map.values(), key=lambda each: each.event_code)

    def get_controls(self):
        return self.controls

    def get_guid(self):
        return GUID

    def open(self, window, exclusive):
        pass


def down_after(device, fields, *moves):
    seen = [set()]
    MappedPad(device, parse_mapping(f"{GUID},Pad,{fields}"), seen.append)
    for control, value in moves:
        control.value = value
    return " ".join(sorted(seen[-1]))


X, Y, HAT_X, HAT_Y, FIRST = (3, 0), (3, 1), (3, 0x10), (3, 0x11), (1, 0x120)


@pytest.mark.parametrize(
    ("fields", "moves", "down"),
    [
        ("a:b0,b:b1", [(FIRST, 1)], "a"),
        ("a:b0", [(FIRST, 1), (FIRST, 0)], ""),
        ("leftx:a0,lefty:a1", [(X, 255), (Y, 0)], "stickright stickup"),
        ("leftx:a0,lefty:a1", [(X, 160), (Y, 128)], ""),
        ("lefty:a1~", [(Y, 0)], "stickdown"),
        ("leftx:a1~,lefty:a0", [(Y, 255), (X, 255)], "stickdown stickleft"),
        ("dpup:-a1,dpdown:+a1", [(Y, 0)], "dpup"),
        ("dpup:+a1,dpdown:-a1", [(Y, 0)], "dpdown"),
        ("dpup:-a1,dpdown:+a1", [(Y, 0), (Y, 128)], ""),
        ("dpup:h0.1,dpleft:h0.8", [(HAT_Y, -1), (HAT_X, -1)], "dpleft dpup"),
        ("dpup:h0.1,dpleft:h0.8", [(HAT_Y, -1), (HAT_X, -1), (HAT_Y, 0)], "dpleft"),
        ("dpup:h0.4,dpright:h0.1,dpdown:h0.8", [(HAT_Y, -1)], "dpright"),
        ("-lefty:h0.1,+lefty:h0.4,+leftx:h0.2", [(HAT_Y, -1), (HAT_X, 1)], "stickright stickup"),
        ("-rightx:b0,+rightx:b1", [(FIRST, 1)], "rightstickleft"),
        ("-lefty:+a0", [(X, 255)], "stickup"),
        ("-lefty:+a0", [(X, 0)], ""),
        ("lefttrigger:a0,righttrigger:a1~", [(X, 255), (Y, 255)], "lefttrigger"),
        ("a:b9,b:a7,x:h3.1", [(FIRST, 1), (X, 255), (HAT_Y, -1)], ""),
    ],
)
def test_what_a_mapping_means(fields, moves, down):
    device = Joystick()
    moves = [(device.control_map[control], value) for control, value in moves]
    assert down_after(device, fields, *moves) == down


def test_keys_are_numbered_after_a_pads_buttons():
    device = Joystick(buttons=[158, 0x130, 0x131])  # KEY_BACK, as on a Bluetooth Xbox pad
    assert down_after(device, "a:b0,back:b2", (device.control_map[1, 158], 1)) == "back"


@pytest.mark.parametrize(
    ("low", "high", "value", "down"),
    [(0, 7, 1, "dpright dpup"), (1, 8, 1, "dpup"), (0, 7, 8, ""), (1, 8, 0, ""),
     (0, 0xFFFFFFFF, 27000, "dpleft"), (0, 0xFFFFFFFF, 0xFFFFFFFF, "")],
)  # fmt: skip
def test_the_hats_of_macos_and_windows(low, high, value, down):
    hat = AbsoluteAxis("hat", low, high)
    device = SimpleNamespace(get_controls=lambda: [hat])
    assert down_after(device, "dpup:h0.1,dpright:h0.2,dpleft:h0.8", (hat, value)) == down


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_users_file(tmp_path, encoding):
    with_checksum, warnings = "0300abcd" + GUID[8:], []
    lines = [
        "// a comment",
        f"{with_checksum},Ours,a:b3,righty:+a2~,x:,crc:1f2e,platform:{_PLATFORM},",
        f"{GUID},Elsewhere,a:b9,platform:Android,",
        "half a line,a:",
    ]
    (path := tmp_path / "sdl_controllers.txt").write_bytes("\r\n".join(lines).encode(encoding))
    mappings = read_mappings(path, warnings.append)
    assert [":4: " in warning for warning in warnings] == [True]
    assert find_mapping(mappings, GUID).name == "Ours"
    assert find_mapping(mappings, GUID[:24] + "07010000").name == "Ours"  # another version
    assert find_mapping(mappings, GUID.replace("0600", "0700")) is None


@pytest.mark.skipif(sys.platform != "linux", reason="evdev is Linux's")
def test_a_retro_pad_appears_once_it_has_a_mapping(tmp_path, monkeypatch):
    from pyglet.input import controller_db
    from pyglet.input.linux import evdev

    monkeypatch.setattr(evdev, "_create_controller", evdev._create_controller)
    monkeypatch.setattr(controller_db, "mapping_list", [f"{GUID},Built in,a:b1"])
    (file := tmp_path / "sdl_controllers.txt").write_text(f"{GUID},Mine,b:b0")
    device, events, names = Joystick(), [], {}
    assert evdev._create_controller(device) is None
    pads = Pads(len, lambda *event: events.append(event), names)
    pads.mappings = pad_search.known_mappings(file, pytest.fail)
    pad_search.accept_joysticks(pads.mappings)
    assert evdev._create_controller(Joystick(buttons=[0x110])) is None  # the pad's touch pad
    pads.on_connect(controller := evdev._create_controller(device))
    assert names == {0: "Mine"}
    device.control_map[FIRST].value = 1
    pads.on_disconnect(controller)
    device.control_map[FIRST].value = 0
    device.control_map[FIRST].value = 1
    assert events == [(0, "b", True), (0, "b", False)]
