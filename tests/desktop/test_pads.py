"""With stand-ins for pyglet's controllers: no test has had a real pad."""

from types import SimpleNamespace

import pyglet
import pytest
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from console.desktop.pads import Pad, Pads
from console.studio.input.bindings import TARGETS
from console.studio.input.inputs import Inputs

pyglet.options.shadow_window = False  # or pyglet.input needs a display
Controller, ControllerManager = pyglet.input.Controller, pyglet.input.base.ControllerManager


class FakeController(EventDispatcher):
    event_types = Controller.event_types

    def __init__(self, name="pad", refusal=None):
        self.name, self.refusal = name, refusal
        self.device = SimpleNamespace(get_guid=lambda: "XINPUTCONTROLLER")

    def open(self):
        if self.refusal:
            raise self.refusal

    def send(self, event, *arguments):
        self.dispatch_event(f"on_{event}", self, *arguments)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def pads(notices):
    inputs = Inputs({target: target.default for target in TARGETS})
    pads = Pads(notices.append, inputs.pad, {})
    pads.buttons = lambda: inputs.read(devkit=False).buttons
    return pads


@pytest.fixture
def pad(pads):
    controller = FakeController()
    pads.on_connect(controller)
    return controller


@pytest.mark.parametrize(("ours", "theirs"), [(Pad, Controller), (Pads, ControllerManager)])
def test_pyglet_has_the_events_that_are_handled(ours, theirs):
    handled = {name for name in vars(ours) if name.startswith("on_")}
    assert handled
    assert handled <= set(theirs.event_types)


@pytest.mark.parametrize(
    ("name", "mask"), [("a", 16), ("y", 16), ("b", 32), ("x", 32), ("start", 64), ("guide", 0)]
)
def test_a_tap_between_frames_counts_once(pads, pad, name, mask):
    pad.send("button_press", name)
    pad.send("button_release", name)
    assert [pads.buttons(), pads.buttons()] == [mask, 0]


@pytest.mark.parametrize(
    ("x", "y", "mask"),
    [(-1, 0, 1), (1, 0, 2), (0, 1, 4), (0, -1, 8), (0.7, 0.7, 6), (0.2, -0.3, 0), (0.95, 0.3, 2)],
)
def test_the_left_stick(pads, pad, x, y, mask):
    pad.send("stick_motion", "leftstick", Vec2(x, y))
    pad.send("stick_motion", "rightstick", Vec2(-1, -1))
    assert pads.buttons() == mask


def test_a_trembling_stick_does_not_cancel_the_dpad(pads, pad):
    pad.send("dpad_motion", Vec2(1, 0))
    pads.buttons()
    pad.send("stick_motion", "leftstick", Vec2(0.01, 0))
    assert pads.buttons() == 2


def test_players_keep_their_places_as_pads_come_and_go(pads, notices):
    first, second, third = map(FakeController, ("one", "two", "three"))
    for controller in (first, second, second):
        pads.on_connect(controller)
        controller.send("button_press", "a")
    assert pads.buttons() == 0x1010
    pads.on_disconnect(first)
    assert pads.buttons() == 0x1000
    pads.on_connect(third)
    third.send("button_press", "b")
    assert pads.buttons() == 0x1020
    assert notices == [
        "player 1: one",
        "player 2: two",
        "player 1: pad unplugged",
        "player 1: three",
    ]


def test_a_ninth_pad_is_ignored(pads):
    controllers = [FakeController() for _ in range(9)]
    for controller in controllers:
        pads.on_connect(controller)
        controller.send("button_press", "a")
    pads.on_disconnect(controllers[8])
    assert pads.buttons() == 0x10101010_10101010


def test_a_pad_that_will_not_open_takes_no_place(pads, notices):
    pads.on_connect(FakeController("locked", OSError("permission denied")))
    pads.on_connect(FakeController("free"))
    assert notices == ["locked cannot be used: permission denied", "player 1: free"]


def test_pad_and_keyboard_reach_the_cart_together(studio):
    rig, pad = studio("function _update60() seen=btn() end"), FakeController()
    pads = Pads(rig.notices.tell, rig.events.pad, rig.pad_names)
    pads.on_connect(pad)
    assert rig.pad_names == {0: "pad"}
    pad.send("button_press", "b")
    rig.hold("left")
    rig.run()
    assert rig.eval("seen") == 33
