"""The pause menu's own rows, remapping and slots."""

import hashlib
import os
import random

import pytest

from console import Console
from console.studio import scene
from console.studio.actions import Action
from console.studio.input.bindings import PAD_CONTROLS, Target
from console.studio.menus.controls import WAIT

COUNTER = "n=0 function _update60() n+=1 seen=btn() end function _draw() cls(n%16) end"


def buttons_of(rig, key):
    rig.tap(key)
    rig.run()
    return rig.eval("seen")


def test_the_game_stands_still_and_silent_under_a_menu(studio):
    rig = studio(COUNTER)
    rig.hold("left")
    rig.tap("escape")
    before = rig.eval("n")
    rig.run(5)
    assert (rig.eval("n"), rig.sounds[-1]) == (before, b"")
    rig.tap("enter")
    rig.run()
    assert (rig.eval("n"), rig.eval("seen")) == (before + 1, 0)


@pytest.mark.parametrize(
    ("moves", "menu"),
    [("dpdown " * 3, "States"), ("dpup dpup", "Options"), ("dpup", "Shelf"),
     ("dpdown " * 7, "item"), ("dpup " * 5, "item"), ("dpup dpdown", "continue")],
)  # fmt: skip
def test_the_pause_menus_extra_rows_leave_the_replay_true(studio, moves, menu, tmp_path):
    rig = studio("menuitem(1,'item',function() printh'item' end)" + COUNTER)
    rig.push(f"start {moves} a")
    opened = [type(each).__name__ for each in rig.menus.stack]
    assert (opened + rig.printed or ["continue"]) == [menu]
    assert rig.console._emulator.machine.programs == 1
    (tmp_path / "replay.txt").write_text(rig.console._emulator.recording.text())
    again = Console.load(rig.path, output=len)
    again.play(tmp_path / "replay.txt")
    again.step(
        frames=rig.console._emulator.machine.clock.frames - again._emulator.machine.clock.frames
    )
    assert (again.eval("n"), again._emulator.machine.menu_row) == (
        rig.eval("n"),
        rig.console._emulator.machine.menu_row,
    )


@pytest.mark.parametrize(("code", "control"), [("y()", "start"), (COUNTER, "back")])
def test_a_pad_reaches_the_options_without_the_pause_menu(studio, code, control):
    rig = studio(code)
    rig.push(control)
    assert "controls" in rig.read()


def test_a_key_is_replaced_added_swapped_and_put_back(studio):
    rig = studio(COUNTER)

    def give(spot, *keys):
        rig.perform(Action.CONTROLS)
        rig.click(spot)
        rig.tap(*keys)
        rig.menus.close()

    give(("keys", "o"), "space")
    assert [buttons_of(rig, key) for key in ("space", "z")] == [16, 0]
    give(("keys", "o", "+"), "q")
    assert [buttons_of(rig, key) for key in ("space", "q", "a")] == [16, 16, 0x2000]
    give(("keys", "left"), "right")
    assert [buttons_of(rig, key) for key in ("right", "left")] == [1, 2]
    give(("keys", "up"), "f2")
    assert (rig.shown_notices(), buttons_of(rig, "up")) == (["f2 is for hot keys"], 4)
    give("reset")
    assert [buttons_of(rig, key) for key in ("left", "right", "z", "space")] == [1, 2, 16, 0]


def test_a_pad_remaps_the_second_player_and_is_not_stuck_waiting_for_a_key(studio):
    rig = studio(COUNTER)
    rig.push("back dpdown dpdown a rightshoulder a lefttrigger dpleft dpleft a", player=1)
    assert "press a key" in rig.read()
    rig.run(WAIT)
    rig.push("b b", player=1)
    for player, mask in ((0, 0), (1, 0x100)):
        rig.events.pad(player, "lefttrigger", True)
        rig.run()
        assert rig.eval("seen") == mask


def test_slots_outlive_the_run_with_their_pictures_and_times(studio):
    rig = studio(COUNTER, ticks=9)
    first = rig.eval("n")
    assert rig.outcome("f2") == "state saved in slot 1"
    rig.run(6)
    rig.push("back dpdown a dpright dpright a")
    rig.saver.finish()
    os.utime(rig.game.slots.path(2), (0, 1e9))
    later = studio(rig.path)
    later.perform(Action.STATES)
    later.run(6)
    assert "2: 0" in later.read()
    assert " Sep " in later.read()
    canvas = later.menus.canvas()
    for slot, frames in ((1, first), (2, first + 6)):
        box = canvas.spots["load", slot].box
        assert canvas.pixels[box.y - 60, box.x] == frames % 16
    later.click(("load", 2))
    later.saver.finish()
    assert (later.eval("n"), later.menus.is_open) == (first + 6, False)


def test_the_first_slot_has_the_name_that_the_one_state_had(studio):
    rig = studio(COUNTER)
    place = hashlib.sha256(bytes(rig.path.resolve())).hexdigest()[:8]
    assert rig.game.slots.path(1) == rig.home / "states" / f"test-{place}.state"


def test_a_load_is_undone_and_redone(studio):
    rig = studio(COUNTER)
    assert rig.outcome("shift-f3").startswith("nothing to undo")
    rig.outcome("f2")
    saved = rig.eval("n")
    rig.run(5)
    for chord, frames in (("f3", 0), ("shift-f3", 5), ("shift-f3", 0)):
        told = rig.outcome(chord)
        assert rig.eval("n") == saved + frames
    assert told == "redone: the load of slot 1"


def test_a_save_is_undone_to_the_byte_even_before_it_is_written(studio):
    rig = studio(COUNTER)
    path = rig.game.slots.path(2)
    rig.tap("shift-f2", "f2")
    assert (rig.outcome("shift-f3"), path.exists()) == ("undone: the save in slot 2", False)
    rig.outcome("shift-f3")
    before = path.read_bytes(), path.stat().st_mtime_ns
    rig.run(5)
    rig.outcome("f2")
    assert path.read_bytes() != before[0]
    rig.outcome("shift-f3")
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before


def test_a_refused_state_says_why_and_harms_nothing(studio, cart):
    rig = studio(COUNTER)
    assert "slot 1 is empty" in rig.outcome("f3")
    rig.outcome("f2")
    path = rig.game.slots.path(1)
    path.write_bytes(path.read_bytes()[:-9])
    rig.run(5)
    before = bytes(rig.console.ram)
    assert "damaged" in rig.outcome("f3")
    assert bytes(rig.console.ram) == before
    rig.perform(Action.STATES)
    rig.run(6)
    assert "damaged" in rig.read()
    assert "is empty" in studio(cart(COUNTER, "elsewhere/test.p8")).outcome("f3")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(128, 128), (384, 400), (1100, 700)])
def test_any_order_of_pad_keys_and_mouse_raises_nothing(studio, cart, tmp_path, size):
    for name in ("a.p8", "b/c.p8", "b/d/e.p8"):
        cart(COUNTER, f"carts/{name}")
    rig, chance = studio(tmp_path / "carts"), random.Random(size[0])
    rig.window.size = size
    keys = "enter escape tab backspace up down left right end pageup ctrl-f"
    for _ in range(300):
        point = chance.randrange(size[0]), chance.randrange(size[1])
        match chance.randrange(7):
            case 0 | 1:
                rig.push(chance.choice([*PAD_CONTROLS, *["a", "dpdown"] * 5]))
            case 2 | 3:
                rig.tap(chance.choice(keys.split()))
            case 4:
                rig.events.text(chance.choice("ace é\r"))
            case 5:
                rig.events.mouse_press(*point, chance.choice([1, 1, 2]))
            case 6:
                rig.events.scroll(*point, chance.choice([-1, 0.5]))
        assert scene.compose(rig)


def press_letters(rig, letters):
    """As the window reports them: a key, and then its text."""
    for letter in letters:
        rig.hold(letter)
        rig.events.text(letter)
        rig.events.release(letter)


def test_z_chooses_and_x_goes_back_unless_a_search_is_being_typed(studio):
    rig = studio(COUNTER)
    rig.tap("escape", "down")
    for letter, menus in (("z", ["Options", "States"]), ("x", ["Options"]), ("x", [])):
        press_letters(rig, letter)
        assert [type(each).__name__ for each in rig.menus.stack] == menus
    rig.run()
    assert rig.eval("seen") == 0
    rig.tap("escape", *["down"] * 7)
    press_letters(rig, "z")
    browser = rig.menus.stack[-1].browser
    assert browser.query == ""
    for letters, query in (("maze", "maze"), ("/zx", "zx")):
        press_letters(rig, letters)
        assert browser.query == query
        rig.tap("escape")
    press_letters(rig, "x")
    assert not rig.menus.is_open


def test_controls_have_readable_names(studio):
    rig = studio(COUNTER)
    rig.settings.bind({Target(0, "pad", "x"): ("lefttrigger",)})
    rig.perform(Action.CONTROLS)
    assert {"D-pad ⬅️, stick ⬅️", "L trigger", "Z, C, N"} <= set(rig.menus.canvas().written)
