"""The prompt on the console's screen, and stopping and starting a cart from it."""

import random

import numpy as np
import pytest
from spoiling import FUZZ

from console.cartridge.cart import BLANK_ROM
from console.host.carts import read_cart
from console.machine.panels import write

COUNTER = "n=0 function _update60() n+=1 end function _draw() cls(1) end"


def shows(screen, text, colour):
    """Whether a row of the screen begins with this text."""
    wanted = np.zeros((6, 4 * len(text)), np.uint8)
    write(wanted, text.encode(), 0, 0, 1)
    rows = (screen[y : y + 5, : wanted.shape[1]] for y in range(124))
    return any(np.array_equal(row == colour, wanted[:5] == 1) for row in rows)


def test_what_a_line_draws_shows_at_once_and_its_globals_stay(typist):
    me = typist()
    assert me.enter('print("hello world")') == me.enter("rectfill(80,80,120,100,12) a=2") == ""
    assert shows(me.screen, "hello world", 6)
    assert (me.screen[80:101, 80:121] == 12).all()
    assert (me.enter("a*3"), me.enter("flr(a/4)")) == ("6", "0")
    assert "nil" in me.enter("nothing()")


def test_the_screen_scrolls_and_long_lines_wrap(typist):
    me = typist()
    me.enter("for i=1,30 do print(i) end")
    me.type("x" * 30 + "wrapped")
    assert shows(me.screen, "30", 6)
    assert shows(me.screen, "wrapped", 7)
    assert not shows(me.screen, "gate-8", 6)


def test_long_output_waits_at_each_page(typist, cart):
    for number in range(30):
        cart("", f"{number:02}.p8")
    me = typist()
    me.enter("ls")
    assert (shows(me.screen, "00.p8", 6), shows(me.screen, "29.p8", 6)) == (True, False)
    me.tap("enter")
    assert shows(me.screen, "29.p8", 6)


def test_capitals_are_ordinary_letters_in_a_listing_and_glyphs_in_a_string(typist):
    me = typist()
    me.enter('FOR I=1,2 DO PRINTH("A"..I) END')
    me.enter('MAX_X=3 printh("X"..MAX_X)')
    assert me.printed == ["a1", "a2", "❎3"]


def test_esc_stops_then_goes_to_the_editors_and_back(typist):
    me = typist(COUNTER)
    assert me.screen is None
    me.tap("escape")
    n = me.enter("n", ticks=5)
    assert me.enter("n") == n != "0"
    me.tap("escape")
    assert me.editors.has_focus
    me.tap("escape")
    me.enter("n=1000")
    me.enter("resume", ticks=3)
    assert (me.screen, me.eval("n")) == (None, 1003)


def test_a_resumed_game_has_its_own_screen_and_draw_state(typist):
    me = typist("cls(3) camera(5,5) pal(7,9) function _draw() end")
    before = me.game.emulator.peek(0x5F00, 0x40), me.game.emulator.peek(0x6000, 0x2000)
    me.tap("escape")
    me.enter("pset(100,100,7)")
    assert (me.screen[100, 100], me.screen[101, 101]) == (7, 3)
    assert not me.game.timeline.tape.edited
    me.enter("r")
    assert (me.game.emulator.peek(0x5F00, 0x40), me.game.emulator.peek(0x6000, 0x2000)) == before


def test_a_dot_runs_one_frame_and_so_does_enter_after_it(typist):
    me = typist("n=0 function _update() n+=1 stepped=stat(110) end")
    me.tap("escape")
    me.enter(".", ticks=5)
    n = me.eval("n")
    me.enter("", ticks=5)
    assert (me.eval("n"), me.eval("stepped")) == (n + 1, True)
    me.enter("resume", ticks=5)
    assert me.eval("stepped") is False


def test_stop_comes_to_the_prompt_and_can_be_resumed_but_the_end_cannot(typist):
    me = typist("a=1 stop('half way') printh(a)")
    assert shows(me.screen, "half way", 6)
    me.enter("a=2")
    me.enter("resume", ticks=4)
    assert me.printed == ["2"]
    assert "nothing to resume" in me.enter("resume")


def test_an_error_comes_to_the_prompt_and_saving_its_cure_goes_on(typist):
    me = typist("n=0 function _update60() n+=1 if (n>5) oops()\nend")
    me.run(6)
    assert shows(me.screen, "error in test.p8 line 4", 14)
    assert me.enter("n") == "6"
    me.write_code("n=0 function _update60() n+=1\nend")
    me.tap("ctrl-s")
    me.run(3)
    assert me.screen is None
    assert me.eval("n") > 6


def test_run_takes_a_parameter_and_tells_a_syntax_error(typist):
    me = typist()
    me.write_code("x=")
    assert "untitled.p8:1" in me.enter("run")
    me.write_code("printh(stat(6))")
    for line in ("run two words", "RUN", "run('x')", "a=1 run()"):
        me.enter(line, ticks=6)
    assert me.printed == ["two words", "", "x", "x"]


def test_a_sound_is_heard_while_the_game_stands(typist):
    me = typist(f"{COUNTER}\n__sfx__\n00100000" + "24070" * 32)
    me.tap("escape")
    me.enter("sfx(0)", ticks=5)
    assert any(me.sounds[-1])
    me.enter("resume", ticks=5)
    assert not any(me.sounds[-1])


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("circf", "circfill"),
        ("x=her", "x=hero"),
        ("hero.sp", "hero.speed"),
        ("load te", "load test.p8"),
    ],
)
def test_tab_completes(typist, typed, completed):
    me = typist("hero={speed=1}")
    me.type(typed)
    me.tap("tab")
    assert me.prompt.field.before == completed


def test_a_carts_own_names_are_not_taken_for_commands(typist):
    me = typist("dir=3 function save() printh'mine' end")
    assert (me.enter("dir"), me.enter("dir + 1"), me.enter("info = 5")) == ("3", "4", "")
    assert (me.enter("save()"), me.printed) == ("", ["mine"])
    assert me.enter("save") == "saved test.p8"


def test_the_debuggers_prompt_has_the_same_history_commands_and_completion(typist):
    me = typist("function _update() local speedy=3 stop()\nend")
    me.enter("1+1")
    me.overlay.open("lua")
    me.overlay.has_focus = True
    view = me.overlay.lua.prompt
    me.overlay.lua.field = view.field
    me.tap("up")
    assert view.field.before == "1+1"
    me.tap("down")
    me.type("speed")
    me.tap("tab", "enter")
    me.type("help circfill")
    me.tap("enter")
    me.overlay.render()
    assert any(line.startswith("circfill(") for line in me.overlay.sheet.written)
    assert view.field.shared.history == ["1+1", "speedy", "help circfill"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2 * FUZZ))
def test_random_lines_and_keys_harm_nothing(typist, seed):
    rng, me = random.Random(seed), typist(COUNTER)
    pieces = [
        *("run", "resume", ".", "reboot", "cls", "reset", "info", "help", "ls", "load test"),
        *("stop()", "run()", "flip()", "load('test')", "x=", "?n", "n", "(", '"', "é", "⬅️", "\x1b"),
        *("cursor(0,250)", "camera(9,200)", "poke(0x5f2c,3)", "poke(0x5f55,0)", "print('\\^1a')"),
    ]
    keys = [
        "escape",
        "tab",
        "up",
        "enter",
        "f5",
        "f6",
        "f12",
        "ctrl-r",
        "shift-ctrl-r",
        "home",
        "delete",
        "shift-f6",
    ]
    for _ in range(80):
        if me.screen is not None and not me.game.focused_panel and rng.random() < 0.7:
            me.enter(" ".join(rng.choices(pieces, k=rng.choice([1, 1, 2]))), rng.randrange(3))
        else:
            me.tap(rng.choice(["escape", *keys]))
        me.game.poll()
        me.run(rng.randrange(3))
        assert me.screen is None or me.screen.shape == (128, 128)
    assert read_cart(me.path).rom == BLANK_ROM
