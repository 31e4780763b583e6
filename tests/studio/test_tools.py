"""Tools attached to a game, alone and together, and the order in which input reaches them."""

import numpy as np

from console.cartridge.cart import Cart
from console.cartridge.loaded_cart import LoadedCart
from console.hardware.video.display import coloured
from console.studio import scene
from console.studio.actions import Action
from console.studio.tool import Tool

COUNTER = "n=0 function _update60() n+=1 seen=btn() end"


class Greedy(Tool):
    """Takes the keys that it names, and all text."""

    def __init__(self, *names):
        self.names, self.got = names, []

    def key(self, key):
        self.got += [key.name] * (key.name in self.names)
        return key.name in self.names

    def repeat(self, key):
        self.got.append("again")

    def text(self, text):
        self.got.append(text)
        return True


def with_code(path, code):
    return LoadedCart.without_includes(path, Cart(code=code.encode()))


def test_a_tool_outranks_hot_keys_and_the_cart_and_the_last_attached_comes_first(studio):
    rig = studio(COUNTER)
    first, second = (rig.game.attach(Greedy(*names)) for names in (("r", "left"), ("left",)))
    rig.tap("ctrl-r", "left", "right")
    rig.run()
    assert (first.got, second.got) == (["r"], ["left"])
    assert (rig.eval("seen"), rig.shown_notices()) == (2, [])


def test_a_key_repeats_only_to_the_handler_that_took_it(studio):
    rig = studio(COUNTER)
    taker, other = rig.game.attach(Greedy("f6")), rig.game.attach(Greedy())
    rig.hold("f6")
    rig.run(25)
    assert (taker.got, other.got, rig.game.timeline.paused) == (["f6", "again"], [], False)


def test_the_key_that_closes_a_menu_types_nothing_under_it(studio):
    rig = studio(COUNTER)
    tool = rig.game.attach(Greedy())
    rig.tap("escape")
    rig.hold("enter")
    rig.events.text("\r")
    rig.events.release("enter")
    rig.events.text("a")
    assert (rig.menus.is_open, tool.got) == (False, ["a"])


def test_a_tool_takes_over_an_action_and_the_picture(studio):
    class Prompt(Tool):
        is_open = False

        def perform(self, action):
            self.is_open ^= action is Action.OPTIONS
            return action is Action.OPTIONS

        def picture(self):
            return np.full((128, 128), 9, np.uint8) if self.is_open else None

    rig = studio(COUNTER)
    rig.game.attach(Prompt())
    for colour in (9, 0):
        rig.tap("escape")
        assert not rig.menus.is_open
        assert (
            np.array(scene.compose(rig)[0].pixels) == coloured(np.full((1, 1), colour, np.uint8))
        ).all()


def test_a_tool_can_be_the_source_of_a_cart_that_is_in_no_file(studio, tmp_path):
    rig = studio(COUNTER)
    untitled = tmp_path / "untitled.p8"
    assert rig.game.restart(with_code(untitled, "function f() return 1 end " + COUNTER))
    rig.run(9)
    before = rig.eval("n")
    rig.game.source = lambda path: with_code(path, "function f() return 2 end " + COUNTER)
    rig.game.hot_reload()
    assert (rig.eval("f()"), rig.eval("n")) == (2, before)
    rig.tap("ctrl-r")
    rig.run(2)
    assert (rig.eval("f()"), rig.eval("n") < before, untitled.exists()) == (2, True, False)
