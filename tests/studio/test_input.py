"""Keys, mouse, clipboard and dropped files, from the window's events to what a cart reads."""

import os

import pytest
from PIL import Image

from console.studio.input.keys import Key
from console.studio.standard_input import StandardInput

BUTTONS = "seen={} function _update60() add(seen,btn()) end"
TYPIST = """
poke(0x5f2d,1) codes={}
function _update60() poke(0x5f30,1) while stat(30) do add(codes,ord(stat(31))) end end
"""


@pytest.mark.parametrize(
    ("places", "mask"),
    [("left", 1), ("right", 2), ("up", 4), ("down", 8), ("z c n", 16), ("x v m", 32),
     ("s", 0x100), ("f", 0x200), ("e", 0x400), ("d", 0x800), ("lshift tab w", 0x1000),
     ("q a", 0x2000), ("k", 0)],
)  # fmt: skip
def test_a_tap_between_two_frames_counts_once(studio, places, mask):
    rig = studio(BUTTONS)
    for place in places.split():
        rig.tap(place)
        rig.run(2)
        assert rig.eval("seen")[-2:] == [mask, 0]


def test_a_button_stays_down_while_any_of_its_keys_is(studio):
    rig = studio(BUTTONS)
    rig.hold("z")
    rig.tap("c")
    rig.run(2)
    rig.events.release_all()
    rig.run()
    assert rig.eval("seen")[-3:] == [16, 16, 0]


def test_buttons_go_by_place_and_shortcuts_by_letter(studio):
    rig = studio(BUTTONS)
    rig.events.press(Key(name="w", place="z"))  # a French keyboard
    rig.events.press(Key(name="a", place="q", ctrl=True))
    rig.run()
    assert (rig.eval("seen")[-1], rig.is_over) == (16, False)
    rig.events.press(Key(name="q", place="a", ctrl=True))
    assert rig.is_over


@pytest.mark.parametrize("key", ["enter", "p"])
@pytest.mark.parametrize(("code", "opens"), [(BUTTONS, True), ("poke(0x5f2d,1)" + BUTTONS, True),
                                             (TYPIST, False)])  # fmt: skip
def test_the_pause_menu_opens_unless_the_cart_blocks_it(studio, key, code, opens):
    rig = studio(code)
    rig.tap(key)
    rig.run()
    assert (rig.console._emulator.machine.menu_row is not None) == opens


def test_typing(studio):
    rig = studio(TYPIST)
    for text in ("a", "A", "Z", "?", "é", "\r", "あ"):
        rig.events.text(text)
    rig.tap("enter", "backspace", "tab", "ctrl-c")
    rig.run()
    assert rig.eval("codes") == [97, 128, 153, 63, 154, 13, 8, 9, 194]


def test_backspace_repeats_until_it_is_let_go(studio):
    rig = studio(TYPIST)
    rig.hold("backspace")
    rig.run(20)
    assert rig.eval("codes") == [8]
    rig.run(10)
    rig.events.release("backspace")
    rig.run(30)
    assert rig.eval("codes") == [8] * 4


@pytest.mark.parametrize(
    ("place", "scancode"),
    [("a", 4), ("z", 29), ("0", 39), ("escape", 41), ("space", 44), ("slash", 56), ("f10", 67),
     ("delete", 76), ("up", 82), ("num_0", 98), ("lshift", 225)],
)  # fmt: skip
def test_scancodes_are_sdls(studio, place, scancode):
    rig = studio(TYPIST + "poke(0x5f2d,5)")  # Esc is the cart's while it frees the pointer
    rig.hold(place)
    rig.run()
    assert rig.console._emulator.machine.controls.current.keys == (scancode,)


def test_the_clipboard_is_read_only_on_ctrl_v(studio):
    rig = studio(TYPIST)
    rig.window.clipboard = "a♥\r\nb"
    rig.run()
    assert rig.eval("stat(4)") == ""
    rig.tap("ctrl-v")
    rig.run()
    assert [rig.eval(each) for each in ("stat(4)", "codes", "btn()")] == ["a♥\nb", [213], 0]


def test_the_mouse(studio):
    rig = studio(TYPIST)
    rig.window.size = (600, 512)
    rig.events.mouse_press(44 + 4 * 10 + 3, 4 * 20, 2)
    rig.events.mouse_release(2)
    rig.events.scroll(44 + 4 * 10, 4 * 20, 0.75)
    rig.events.scroll(44 + 4 * 10, 4 * 20, 0.75)
    for expected in ([10, 20, 2, 1], [10, 20, 0, 0]):
        rig.run()
        assert rig.eval("{stat(32),stat(33),stat(34),stat(36)}") == expected
    assert rig.cart_input.hides_pointer


def test_esc_frees_a_locked_pointer_and_a_click_locks_it_again(studio):
    rig = studio("poke(0x5f2d,5) function _update60() end")
    rig.events.mouse_move(0, 0, 3, -2)
    rig.events.mouse_move(0, 0, 4, 0)
    rig.run()
    assert (rig.game.locks_pointer, rig.eval("{stat(38),stat(39)}")) == (True, [7, -2])
    rig.tap("escape")
    assert not rig.game.locks_pointer
    rig.events.mouse_press(5, 5, 1)
    assert rig.game.locks_pointer


def test_a_cart_without_the_devkit_gets_a_replay_of_buttons_alone(studio):
    rig = studio(BUTTONS)
    rig.events.mouse_press(50, 50, 1)
    rig.tap("x")
    rig.events.text("x")
    rig.run(2)
    lines = rig.console._emulator.recording.text().splitlines()
    assert [line for line in lines if line[0].isdigit()] == ["1 32", "2 0"]


def test_a_dropped_file(studio, tmp_path):
    rig = studio(BUTTONS)
    (tmp_path / "level.dat").write_bytes(b"\x01\x02\xff")
    rig.events.drop(tmp_path / "level.dat")
    rig.run()
    assert rig.eval("{stat(120),stat(121),serial(0x800,0x8000,9)}") == [True, False, 3]
    assert bytes(rig.console.ram[0x8000:0x8003]) == b"\x01\x02\xff"


def test_a_dropped_picture_is_fitted_to_the_display_palette(studio, tmp_path):
    rig = studio("pal(3,140,1)" + BUTTONS)
    picture = Image.new("RGBA", (2, 2))
    picture.putdata([(250, 5, 70, 255), (6, 90, 181, 255), (255,) * 4, (255, 255, 255, 0)])
    picture.save(tmp_path / "art.PNG")
    rig.events.drop(tmp_path / "art.PNG")
    rig.run()
    assert rig.eval("serial(0x802,0x8000,99)") == 8
    assert list(rig.console.ram[0x8000:0x8008]) == [2, 0, 2, 0, 8, 3, 7, 0]


@pytest.mark.parametrize(
    ("name", "why"), [("bad.png", "is not a PNG"), ("gone.dat", "cannot be read")]
)
def test_a_bad_drop_is_a_warning(studio, tmp_path, name, why):
    rig = studio(BUTTONS)
    (tmp_path / "bad.png").write_text("not a picture")
    rig.events.drop(tmp_path / name)
    rig.run()
    assert why in rig.warnings[0]
    assert rig.eval("stat(120) or stat(121)") is False


def test_standard_input_never_waits(studio):
    rig, (reading, writing) = studio(BUTTONS), os.pipe()
    source = StandardInput(reading)
    assert source.read(3) == b""
    os.write(writing, b"hello")
    os.close(writing)
    assert rig.wait_for(lambda: source.read(3), "the bytes") == b"hel"
    assert [source.read(9), source.read(9)] == [b"lo", b""]
