"""The window's side of the panel: its size, the divider and the size of its text."""

import pytest
from support import wait_for

from console.studio import scene

LOOP = "function _draw() cls(1) end"


@pytest.fixture
def debugging(studio):
    def start(size=(1920, 1080)):
        rig = studio(LOOP)
        rig.window.size = size
        rig.tap("f12")
        return rig

    return start


def drag(rig, start, end):
    rig.events.mouse_press(start, 300, 1)
    rig.events.mouse_move(end, 300)
    rig.events.mouse_release(1)


@pytest.mark.parametrize(("size", "left"), [((1920, 1080), 768), ((1366, 768), 512)])
def test_the_panel_has_all_the_window_beside_the_game(debugging, size, left):
    game, panel, *_ = scene.compose(debugging(size))
    assert (game.left, 128 * game.scale) == (0, left)
    assert (panel.left, panel.top, panel.pixels.shape[:2]) == (left, 0, (size[1], size[0] - left))


def test_the_divider_is_dragged_remembered_and_put_back(debugging):
    rig = debugging()
    drag(rig, 770, 402)
    rig.events.mouse_move(900, 300)
    layout = rig.layout()
    assert (layout.panel.left, layout.game.scale, rig.game.panel.has_focus) == (400, 3, False)
    rig.close()
    later = debugging((960, 540))
    assert later.layout().panel.left == 200
    later.events.mouse_press(200, 9, 2)
    assert (later.layout().panel.left, later.menus.is_open) == (256, False)


@pytest.mark.parametrize(("end", "left"), [(-500, 128), (5000, 1920 - 360)])
def test_neither_side_can_be_dragged_out_of_sight(debugging, end, left):
    rig = debugging()
    drag(rig, 768, end)
    assert rig.layout().panel.left == left


def test_text_size_is_for_the_panel_while_it_has_the_keyboard_and_is_remembered(debugging):
    rig = debugging()
    rig.layout()
    assert rig.game.panel.text_size == 22
    rig.tap("ctrl-minus", "tab", "ctrl-minus", "ctrl-minus", "ctrl-minus", "ctrl-equal")
    assert (rig.game.panel.text_size, rig.speaker.volume) == (18, 7 / 8)
    rig.close()
    later = debugging()
    later.hold("lctrl")
    later.events.scroll(1000, 500, -1)
    assert later.shown_notices() == ["text size 16"]
    later.tap("tab", "ctrl-0")
    later.layout()
    assert later.game.panel.text_size == 22


def test_text_that_is_too_large_for_the_page_says_so(debugging):
    rig = debugging()
    rig.tap("tab", *["ctrl-equal"] * 5)
    assert rig.shown_notices() == ["text size 24; this page has room for 22"]


@pytest.mark.slow
def test_the_window_remembers_its_size_with_a_panel(program, display, cart):
    def debug(size):
        run = program(cart(LOOP), "--overlay", "memory", display=display).find()
        wait_for(lambda: run.geometry()[2:] == size, f"a window of {size}")
        return run

    first = debug((640 + 720, 640))
    first.do(f"windowsize --sync {first.id} 1300 800")
    wait_for(lambda: first.pixels()[790, 1290].any(), "the panel to grow")
    assert first.quit() == 0
    assert debug((1300, 800)).quit() == 0
