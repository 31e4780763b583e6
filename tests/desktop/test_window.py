"""The real program in a real window, under Xvfb, driven by xdotool."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import console
from console import Console
from console.desktop.clipboard_text import ClipboardText
from console.desktop.display import _cause
from console.host.bundled import GATES
from console.overlay.widgets.sheet import HEIGHT, WIDTH

pytestmark = pytest.mark.slow

RED, GREEN = (255, 0, 77), (0, 228, 54)
ECHO = """
poke(0x5f2d,1)
function _update60()
 local now="btn "..btn().." mouse "..stat(32)..","..stat(33)..","..stat(34)
 if (now~=last) printh(now)
 last=now
 if (stat(36)~=0) printh("wheel "..stat(36))
 while (stat(30)) printh("key "..ord(stat(31)).." "..stat(4))
end
"""


def saved_game(run, cart):
    """What is playing, by way of F2."""
    for old in run.home.glob("states/*.state"):
        old.unlink()
    run.do("key F2")
    (path,) = run.wait_for(lambda: list(run.home.glob("states/*.state")), "a state")
    console = Console(cart)
    console.load_state(path.read_bytes())
    return console


def colour_at(run, x, y):
    return tuple(run.pixels()[y, x])


def test_keys_move_the_player_and_the_window_shows_it(window):
    untouched = Console.load(GATES, param="level=1")
    while untouched.eval("hero") is None:
        untouched.step()
    run = window("-p", "level=1")
    run.do("keydown Right")
    moved = f"hero and hero.x>{untouched.eval('hero.x')}+8"
    run.wait_for(lambda: saved_game(run, GATES).eval(moved), "the player to move")
    run.do("keyup Right key F5")
    screen = saved_game(run, GATES).screen.repeat(2, axis=0).repeat(2, axis=1)
    clear = slice(16, 200)  # of the caption and the notices
    run.wait_for(lambda: np.array_equal(run.pixels()[clear], screen[clear]), "the same picture")
    assert (run.quit(), run.errors()) == (0, [])


def test_keyboard_mouse_clipboard_and_focus(window, cart):
    run = window(cart(ECHO + 'printh("copied","@clip")'))

    def expect(commands, line):
        run.do(commands)
        run.wait_for(lambda: run.printed()[-1:] == [line], f"{line!r} after {commands!r}")

    expect(f"mousemove --window {run.id} 41 100 mousedown 3", "btn 0 mouse 20,50,2")
    expect("mouseup 3", "btn 0 mouse 20,50,0")
    expect("click 4", "wheel 1")
    expect("key ctrl+v", "key 213 copied")
    expect("key shift+k sleep 0.1 key 7", "key 55 copied")
    assert "key 138 copied" in run.printed()
    run.do("keydown Tab keydown Shift_L keydown Up")
    expect("keyup Tab keyup Shift_L", "btn 4 mouse 20,50,0")
    root = run.do("search --maxdepth 0 --name .*")
    expect(f"mousemove --window {run.id} 300 300", "btn 4 mouse 150,150,0")
    expect(f"windowfocus {root}", "btn 0 mouse 150,150,0")
    expect(f"keyup Up windowfocus --sync {run.id} keydown Up", "btn 4 mouse 150,150,0")
    expect("keyup Up", "btn 0 mouse 150,150,0")
    assert (run.quit(), run.errors()) == (0, [])


def test_glyphs_are_copied_whole_to_another_program(window, program, cart):
    run = window(cart(ECHO))
    giver = cart('printh("♥★ end","@clip") function _draw() end', "giver/giver.p8")
    program(giver, "--scale", 1, display=run.display, folder=giver.parent)
    pasted = "key 213 ♥★ end"
    run.wait_for(lambda: run.do("key ctrl+v") or pasted in run.printed(), pasted)
    assert (run.quit(), run.errors()) == (0, [])


def test_a_locked_pointer_gives_its_movement(window, cart):
    run = window(
        cart("""
            poke(0x5f2d,5)
            function _update60()
             if (t()>0.1 and not told) told=true printh("locked")
             if (stat(38)~=0) printh(stat(38)..","..stat(39))
            end""")
    )
    run.wait_for_line("locked")
    run.wait_for(lambda: run.do("mousemove_relative 9 5") or "9,5" in run.printed(), "9,5")
    assert (run.quit(), run.errors()) == (0, [])


def test_a_recorded_run_replays_headless_to_the_same_ram(window, program, cart, tmp_path):
    path = cart("""
        poke(0x5f2d,1) n=0
        function _update()
         n+=1 poke4(0x8000+n%4000*4,btn()+rnd()+stat(32)+(ord(stat(31)) or 0))
         if (btn(5)) printh("x")
        end""")
    run = window(path, "--record", "run.txt", "--dump", "window.bin", "--stats", "stats.json")
    run.do(f"mousemove --window {run.id} 90 9 key --delay 80 Left z h F8 Up h h Return Return")
    run.wait_for(lambda: run.do("key x") or run.printed(), "the last key")
    assert run.quit() == 0
    stats = json.loads((tmp_path / "stats.json").read_text())
    assert {"underruns", "late_ticks", "dropped_ticks"} <= stats.keys()
    assert "typed" in (tmp_path / "run.txt").read_text()
    replaying = (path, "--input", "run.txt", "--frames", stats["frames"], "--dump", "again.bin")
    for how in (["--headless"], []):
        assert program(*replaying, *how, display=run.display).status() == 0
        assert (tmp_path / "again.bin").read_bytes() == (tmp_path / "window.bin").read_bytes()


def test_a_byte_edited_in_the_overlay_changes_the_game(window, cart, tmp_path):
    run = window(
        cart("poke(0x4321,8) function _draw() cls(@0x4321) end"), "--screenshot", "end.png"
    )
    run.do(f"windowmove --sync {run.id} 1000 0 key F12")
    wider = (1400 - 256 - WIDTH, 0, 256 + WIDTH, HEIGHT)
    run.wait_for(lambda: run.geometry() == wider, "a wider window, all on the screen")
    run.wait_for(lambda: colour_at(run, 128, HEIGHT // 2) == RED, "the game beside the overlay")
    run.do("key Tab g 4 3 2 1 Return 0 b")
    run.wait_for(lambda: colour_at(run, 128, HEIGHT // 2) == GREEN, "the new colour")
    run.do("key ctrl+d")
    run.wait_for(lambda: run.geometry()[2:] == (256, 256), "the old size")
    run.do("key F12")
    assert (run.quit(), run.errors()) == (0, [])
    assert Image.open(tmp_path / "end.png").width > WIDTH


def test_resizing_full_screen_and_hot_keys(window, cart):
    path = cart("function _draw() cls(8) end")
    run = window(path)
    assert run.do(f"getwindowname {run.id}") == "test.p8 - GATE-8"

    def shows_game_at(left, top, side):
        rows, columns = (run.pixels()[:, :] == RED).all(axis=2).nonzero()
        return len(rows) and (columns.min(), rows.min(), np.ptp(columns) + 1) == (left, top, side)

    run.do(f"windowsize {run.id} 500 400")
    run.wait_for(lambda: shows_game_at(58, 8, 384), "scale 3")
    for chord, size, place in (("alt+Return", (1400, 900), (252, 2, 896)),
                               ("F11", (500, 400), (58, 8, 384))):  # fmt: skip
        old = run.id
        run.do(f"key {chord}")
        run.wait_for(lambda old=old: run.find().id != old, "a new window")
        run.wait_for(lambda place=place: shows_game_at(*place), chord)
        assert run.geometry()[2:] == size
    cart("function _draw() cls(11) end")
    run.do("key ctrl+r")
    run.wait_for(lambda: colour_at(run, 250, 200) == GREEN, "the reload")
    run.do("key ctrl+6 ctrl+7 ctrl+9")
    assert (run.quit(), run.errors()) == (0, [])
    assert sorted(each.name for each in run.home.glob("captures/*")) == ["test_0.gif", "test_0.png"]
    assert "__label__\n" + "b" * 128 in path.read_text()


def test_an_error_is_shown_and_reported_at_once_and_only_once(window, cart):
    run = window(cart("function _draw() cls(8) if (btn(4)) missing() end"))
    run.do("key z")
    run.wait_for(run.errors, "the report")
    run.wait_for(lambda: (run.pixels() == (255, 119, 168)).all(axis=2).any(), "the pink heading")
    assert run.quit() == 1
    assert sum("attempt to call" in line for line in run.errors()) == 1


def test_an_endless_loop_stalls_neither_the_window_nor_ctrl_c(window, cart, tmp_path):
    run = window(
        cart("""
            function _init()
             cls(8) printh("looping")
             repeat until serial(0x804,0x8000,1)>0
             printh("read "..@0x8000)
             while true do circfill(0,0,32767,8) end
            end"""),
        *("--record", "run.txt"),
    )
    run.wait_for_line("looping")
    run.wait_for(lambda: colour_at(run, 128, 128) == RED, "the drawing")
    run.process.stdin.write(b"A")
    run.process.stdin.flush()
    run.wait_for_line("read 65")
    run.do("key F1")
    run.wait_for(lambda: colour_at(run, 128, 128) != RED, "the card of keys")
    run.process.send_signal(signal.SIGINT)
    assert (run.status(), run.errors()) == (130, [])
    assert (tmp_path / "run.txt").exists()


SIGNAL_AS_SETTINGS_ARE_SAVED = """
import signal, sys, threading

def start(thread, start=threading.Thread.start):
    if sys._getframe(1).f_code.co_name == "save_when_quiet":
        signal.raise_signal({})
    start(thread)

threading.Thread.start = start
"""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_in_the_middle_of_a_turn_loses_nothing(program, display, cart, tmp_path, number):
    (tmp_path / "sitecustomize.py").write_text(SIGNAL_AS_SETTINGS_ARE_SAVED.format(int(number)))
    played = cart("function _draw() cls(8) end")
    run = program(played, "--screenshot", "last.png", display=display)
    assert (run.status(), run.errors()) == (128 + number, [])
    assert f"recent {played.resolve()}" in (run.home / "settings.txt").read_text()
    assert (run.folder / "last.png").exists()


def test_no_display(program, cart):
    run = program(cart("x=1", "my game.p8"))
    assert run.status() == 2
    (line,) = run.errors()
    assert "no display" in line
    assert "my game.p8' --headless" in line


def test_no_opengl(program, display_without_gl):
    run = program(display=display_without_gl)
    assert run.status() == 2
    (line,) = run.errors()
    assert "no OpenGL" in line
    assert "gate8 run --headless" in line


def test_another_failure_is_not_blamed_on_opengl():
    assert _cause(ValueError("bad figure")) == "ValueError: bad figure"
    assert "OpenGL" not in _cause(ImportError('Library "X11" not found.'))
    assert "no OpenGL" in _cause(ImportError('Library "GL" not found.'))


@pytest.mark.parametrize(("platform", "units"), [("linux", 8), ("win32", 4), ("darwin", 3)])
def test_copied_glyphs_are_counted_as_the_system_stores_them(monkeypatch, platform, units):
    monkeypatch.setattr("sys.platform", platform)
    assert len(ClipboardText("\U0001f17e\ufe0fa")) == units  # the O button's glyph, and a letter


def test_an_unreadable_cart_is_reported_before_any_window(program):
    run = program("absent.p8")
    assert run.status() == 2
    (line,) = run.errors()
    assert "absent.p8: cannot be read" in line


def test_from_the_shelf_to_a_remapped_key_and_a_slot_and_all_are_kept(window, cart, tmp_path):
    code = """
        n=0 printh("started")
        function _update60() if (btnp(4)) n+=1 printh("jump "..n) end
        function _draw() cls(n>0 and 11 or 8) end"""
    cart(code, "carts/hopper.p8")

    def press_until(run, key, line):
        run.wait_for(lambda: line in run.printed() or run.do(f"key {key} sleep 0.2"), line)

    run = window(tmp_path / "carts")
    run.do("key End Return")
    run.wait_for_line("started")
    run.do("key Escape Down Down Return Down Down Down Down Return k Escape Escape")
    press_until(run, "k", "jump 1")
    run.do("key Escape Down Return Right Return")
    run.wait_for(lambda: list(run.home.glob("states/*.2.state")), "the second slot")
    assert (run.quit(), run.errors()) == (0, [])
    jumps = len(run.printed()) - 1

    run = window("-splore")
    run.do("key Tab Return")  # the most recent
    run.wait_for_line("started")
    run.do("key shift+F2 F3")
    run.wait_for(lambda: colour_at(run, 128, 128) == GREEN, "the saved game")
    press_until(run, "k", f"jump {jumps + 1}")
    assert "jump 1" not in run.printed()
    assert (run.quit(), run.errors()) == (0, [])


def test_switches_place_the_picture_and_only_the_players_own_size_is_kept(program, display, cart):
    path = cart("function _draw() cls(8) end")

    def shows(run, size, box):
        rows, columns = (run.pixels() == RED).all(axis=2).nonzero()
        drawn = len(rows) and (columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1)
        return (run.geometry()[2:], drawn) == (size, box)

    for switches, size, box in (
        ("-width 400 -height 300 -draw_rect 10,20,300,150", (400, 300), (10, 20, 300, 150)),
        ("-windowed 0 -pixel_perfect 0 -display 0", (1400, 900), (250, 0, 900, 900)),
    ):
        run = program(path, *switches.split(), display=display)
        run.wait_for(lambda run=run, it=(size, box): shows(run.find(), *it), switches)
        assert (run.quit(), run.errors()) == (0, [])
    run = program(path, display=display).find()
    assert run.geometry()[2:] == (640, 640)
    run.do(f"windowsize {run.id} 300 260")
    settings = run.home / "settings.txt"
    run.wait_for(lambda: settings.exists() and "window 300 260" in settings.read_text(), "the size")
    assert run.quit() == 0
    assert program(path, display=display).find().geometry()[2:] == (300, 260)


def test_a_restart_that_trace_refuses_leaves_the_outputs_to_the_old_game(window, cart):
    path = cart("hp=1 poke(0x4300,7) printh'on' function _draw() end")
    running = window(path, "--trace", "hp", "--dump", "ram.bin")
    running.wait_for_line("on")
    cart("function _draw() end")
    running.do("key ctrl+r")
    running.wait_for(lambda: "has no region" in "".join(running.errors()), "the refusal")
    assert running.quit() == 0
    assert (running.folder / "ram.bin").read_bytes()[0x4300] == 7


def test_the_short_way_to_a_configuration_gives_pyglets_own_choice(display):
    program = """
import pyglet
pyglet.options.shadow_window = False
from console.desktop.x11 import best_config
screen = pyglet.display.get_display().get_default_screen()
for config in best_config(screen), screen.get_best_config():
    print(config.get_gl_attributes())
"""
    ours = {"DISPLAY": display, "PYTHONPATH": str(Path(console.__file__).parents[1])}
    command = [sys.executable, "-P", "-c", program]
    short, usual = subprocess.check_output(command, env=os.environ | ours, text=True).splitlines()
    assert short == usual
    assert "('double_buffer', 1)" in short
