import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from console import Button, Console
from console.debug.watching.targets import byte
from console.hardware.controls import Input
from console.host.bundled import GATES
from console.overlay.debugger import PAGES
from console.overlay.widgets.sheet import HEIGHT, WIDTH

ROOT = Path(__file__).parents[2]
BUSY = """
-- @region grid 0x4300 8x8 u8
for i=0,0x42ff,61 do poke(i,rnd(256)) end
sfx(3) things=setmetatable({},{__mode="v"})
worker=cocreate(function() while true do add(things,{rnd()}) yield() end end)
function _update60()
 coresume(worker) coresume(cocreate(function() return nil+1 end))
 poke(0x4300+rnd(64),btn()) poke4(0x4400,stat(0),stat(1),#things)
end
function _draw() map(0,0,0,0,2,2) spr(mget(1,1),rnd(9),3) sspr(0,0,8,8,1,1,5,5) ?t()
end
"""


def buttons(frame):
    return [2, 8, 1, 4][frame // 25 % 4] | 16 * (frame % 40 == 7)


def unwatched(path, ticks, **options):
    console, trace = Console(path, **options), []
    console._emulator.machine.audio.audible = True
    for _ in range(ticks):
        console._emulator.tick(lambda: Input(buttons(console._emulator.machine.clock.frames)))
        machine = console._emulator.machine
        trace.append(
            (machine.sound, (bytes(console.ram), machine.call.vm.cycles(), len(trace) + 1))
        )
    assert console._emulator.machine.error is None
    return trace


def assert_looking_changes_nothing(player, path, page, ticks, **options):
    watched = player(path, **options)
    watched.console._emulator.machine.audio.audible = True
    if page:
        watched.open(page)
    for tick, expected in enumerate(unwatched(path, ticks, **options)):
        assert (watched.run(1, buttons), watched.fingerprint()) == expected
        if page and tick % 5 == 0:
            watched.overlay.render()


@pytest.mark.parametrize("page", [None, *PAGES])
def test_looking_changes_nothing(player, cart, page):
    assert_looking_changes_nothing(player, cart(BUSY), page, 12)


@pytest.mark.slow
@pytest.mark.parametrize("page", [None, *PAGES])
def test_looking_at_the_game_changes_nothing(player, page):
    assert_looking_changes_nothing(player, GATES, page, 420, param="level=9")


def test_stopping_stepping_and_asking_change_nothing(player, cart):
    path = cart(BUSY)
    expected, watched, stops = unwatched(path, 8), player(path).open("lua"), 0
    watched.debugger.toggle_watch(byte(0x4400), stops=True)
    watched.overlay.text("p")
    while watched.console._emulator.machine.clock.ticks < 8:
        watched.run(1, buttons)
        if watched.timeline.paused:
            stops += 1
            watched.enter("{#(things or {}),'new'..t()}")
            watched.press("f11")
    assert stops > 40
    assert watched.fingerprint() == expected[-1][1]


def test_pages_turn_by_key_and_by_tab(play):
    player = play("", "memory")
    player.press("pageup")
    assert "call stack" in player.read()
    player.press("pagedown", "pagedown")
    assert "draw state 0x5f00" in player.read()
    player.overlay.mouse_press(150, 10)
    assert "close up" in player.read()


def test_shut_it_leaves_the_machine_untraced(play):
    player = play(BUSY)
    runner = player.console._emulator.machine.runner
    for page in PAGES:
        player.open(page).overlay.close()
        assert player.console._emulator.machine.runner is runner
        assert not player.console._emulator.machine.memory.observed


@pytest.mark.parametrize(
    "code", [BUSY, "", "x==", "for i=0,0x7fff,4 do poke4(i,rnd(-1)) end x=x.y"]
)
def test_no_keys_or_clicks_break_it(play, code):
    player, dice = play(code, "memory", ticks=0), random.Random(1)
    keys = ["up", "down", "left", "right", "home", "end", "enter", "tab", "escape", "backspace"]
    keys += ["pagedown", "f9", "f10", "f11", "shift-f11", "shift-down", "delete"]
    for _ in range(120):
        x, y = dice.randrange(WIDTH), dice.randrange(HEIGHT)
        player.press(dice.choice(keys))
        player.overlay.text(dice.choice("0179afgnprstwxz+-/ é♥²"))
        player.overlay.mouse_scroll(x, y, dice.randint(-9, 9))
        if dice.random() < 0.5:
            player.overlay.mouse_press(x, y)
        if dice.random() < 0.1:
            player.run()
            player.timeline.paused = False
    assert player.overlay.render().shape == (HEIGHT, WIDTH, 3)


def gate8(path, *arguments):
    command = [sys.executable, "-m", "console", path, "--headless", *map(str, arguments)]
    return subprocess.run(command, cwd=path.parent, capture_output=True, text=True, check=True)


def test_headless_screenshots_show_the_game_and_each_page(cart, tmp_path):
    path, panels = cart("function _draw() cls(12) end"), set()
    for page in PAGES:
        gate8(path, "--frames", 2, "--overlay", page, "--screenshot", tmp_path / "out.png")
        picture = np.asarray(Image.open(tmp_path / "out.png"))
        assert picture.shape == (HEIGHT, HEIGHT + WIDTH, 3)
        assert (picture[:, :HEIGHT] == (0x29, 0xAD, 0xFF)).all()
        panels.add(picture[30:, HEIGHT:].tobytes())
    assert len(panels) == len(PAGES)


@pytest.mark.parametrize("more", [[], ["--overlay", "cpu"], ["--overlay", "map"]])
def test_profile_option(cart, more):
    path = cart("function _draw()\n printh('hi')\n cls()\nend")
    done = gate8(path, "--frames", 10, "--profile", *more)
    assert done.stdout == "hi\n" * 10
    assert "in 10 frames" in done.stderr
    assert "_draw  test.p8:4" in done.stderr
    hottest = done.stderr.split("line\n")[1].split()
    assert (int(hottest[0].replace(",", "")) // 2048, hottest[2:4]) == (10, ["test.p8:6:", "cls()"])


@pytest.mark.slow
def test_the_bug_hunt_in_the_docs(player):
    mole = player(ROOT / "docs/examples/mole.p8").open("sprites")
    mole.run(2)
    whole = mole.console.ram[0x1000:0x1400]
    mole.run(300, Button.DOWN)
    assert mole.console.ram[0x1000:0x1400] != whole
    mole.overlay.show("sprites", 128)
    mole.press("enter", "right", "right", "right")
    assert "sprite 128, x 6-7, y 0: colours 1, 0 map cell 3,32: tile 1" in mole.read()
    mole.overlay.text("w")
    mole.rewind(60)
    assert mole.console.ram[0x1000:0x1400] == whole
    mole.timeline.paused = False
    mole.run(120, Button.DOWN)
    assert "mole.p8 line 16" in mole.read()
    mole.enter("pcolumn+across,row+1")
    assert "3, 32" in mole.read()


@pytest.mark.slow
def test_the_mend_in_the_docs(player, tmp_path):
    code = (ROOT / "docs/examples/mole.p8").read_text(encoding="utf-8")
    mended = code.replace("function _init()", "function _init() poke(0x5f56,0x80)")
    (tmp_path / "mole.p8").write_text(mended, encoding="utf-8")
    mole = player(tmp_path / "mole.p8")
    mole.run(400, Button.DOWN)
    assert mole.console.ram[0x1000:0x2000] == mole.console._emulator.cart.cart.rom[0x1000:0x2000]
    assert mole.console.eval("mget(3,46)") == 1
