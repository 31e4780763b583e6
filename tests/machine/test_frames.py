"""The game loop, flip(), time() and the buttons."""

import signal

import pytest

from console import Button, CartError, Input, Mouse


def test_the_order_of_a_run(lua):
    callbacks = " ".join(
        f"function _{name}() printh'{name}' end" for name in ("init", "update", "draw")
    )
    console = lua(f"printh'top' {callbacks}")
    assert console.printed == ["top", "init"]
    console.step(frames=2)
    assert console.printed[2:] == ["update", "draw"] * 2


def test_update60_replaces_update(lua):
    console = lua("n=0 function _update() n+=100 end function _update60() n+=1 end")
    ticks = console._emulator.machine.clock.ticks
    console.step(frames=6)
    assert (console.eval("n"), console._emulator.machine.clock.ticks - ticks) == (6, 6)


def test_update60_that_comes_after_init_is_called_twice_in_a_frame_of_30_fps(lua):
    console = lua(
        "n=0 function _update() _update60=function() n+=1 presses+=tonum(btnp(4)) end end"
    )
    console.exec("presses=0")
    console.step()
    ticks = console._emulator.machine.clock.ticks
    console.step(frames=5, buttons=16)
    assert console.eval("{n,presses}") == [10, 1]
    assert console._emulator.machine.clock.ticks - ticks == 10


def test_time_counts_updates(lua):
    console = lua("printh(t()) function _update() printh(tostr(t(),1)) end")
    console.step(frames=14)
    assert [console.printed[n] for n in (0, 2, 14)] == ["0.0333", "0x0000.1999", "0x0000.8000"]


@pytest.mark.parametrize(("init", "times"), [("", "2 2 3 4 5"), ("flip()", "2 4 5 6")])
def test_time_runs_on_when_the_rate_becomes_60(lua, init, times):
    """The first row was captured on 0.2.7 by boxuechen/pico8-player."""
    console = lua(f"""
        function now() printh(flr(t()*60+.5)) end now()
        function _init() {init} now() end
        function _update60() now() end""")
    console.step(frames=4)
    assert console.printed[: len(times.split())] == times.split()


@pytest.mark.parametrize(
    "ending", ["flip()", "yield()", "coresume(cocreate(function() flip() end))"]
)
def test_a_loop_of_the_carts_own(lua, ending):
    console = lua(f"n=0 ::a:: n+=1 {ending} goto a")
    console.step(frames=5)
    assert console.eval("n") == 5


@pytest.mark.parametrize("replacement", ["function() n+=1 old() end", "function() n+=1 end"])
def test_the_loop_calls_the_carts_flip(lua, replacement):
    console = lua(f"n,old=0,flip flip={replacement} function _draw() end")
    console.step(frames=4)
    assert console.eval("n") == 4


def test_a_loop_that_never_flips_is_shown(lua):
    console = lua("cls(8) ::a:: for i=1,50 do rectfill(0,0,127,127,8) end goto a")
    console.step(frames=3)
    assert console._emulator.machine.clock.ticks == 6
    assert tuple(console.screen[0, 0]) == (255, 0, 77)


@pytest.mark.slow
def test_a_slow_callback_is_one_frame_and_an_endless_one_ends(lua):
    console = lua("""
        n=0 function _draw() n+=1 for i=1,4000 do cls() end while (n==2) cls()
        end""")
    console.step()
    assert console.eval("n") == 1
    ticks = console._emulator.machine.clock.ticks
    console.step(frames=3)
    assert console._emulator.machine.clock.ticks - ticks == 4 * 60 + 2 * 2


def test_a_cart_with_no_loop_ends(lua):
    console = lua("cls(1)")
    console.step(frames=3)
    assert (console.ended, console.frames, console.picture[0, 0]) == (True, 0, 1)


def test_stop(lua):
    console = lua("n=0 function _update() n+=1 if (n==2) stop('bye') n=9\nend")
    console.step(frames=5)
    assert (console.ended, console.eval("n"), console._emulator.machine.message) == (
        True,
        2,
        b"bye",
    )


def test_an_error_has_its_place_and_a_backtrace_and_is_shown(lua):
    console = lua("function f()\n x=y.z\nend\nfunction _draw()\n cls(1) f()\nend")
    with pytest.raises(CartError) as caught:
        console.step()
    error = caught.value
    assert (error.line, error.source.strip()) == (5, "x=y.z")
    assert [frame.split("test.p8")[1] for frame in error.backtrace] == [
        ":5: in function 'f'", ":8: in function '_draw'",
    ]  # fmt: skip
    assert console.picture[0, 0] == 1
    assert {7, 10, 14} <= set(console.picture[64:].flat)


def test_btn(lua):
    console = lua("function _update() b={btn(),btn(1),btn(0),btn(4,1),btn(0,7),@0x5f4d} end")
    console.step(Button.RIGHT | Button.O << 8)
    assert console.eval("b") == [0x1002, True, False, True, False, 16]


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        ("_update=u", [1, 16, 20, 24, 28, 32, 36, 40]),
        ("_update60=u", [1, 31, 39]),
        ("_update=u poke(0x5f5c,10,20)", [1, 11, 31]),
        ("_update=u poke(0x5f5c,255)", [1]),
    ],
)
def test_btnp_repeats(lua, setup, expected):
    console = lua(f"n,fired=0,{{}} function u() n+=1 if (btnp(5)) add(fired,n)\nend {setup}")
    console.step(Button.X, frames=40)
    assert console.eval("fired") == expected


def test_update_buttons_loses_no_press(lua):
    console = lua("n=0 ::a:: flip() _update_buttons() n+=tonum(btnp(4)) goto a")
    console.step()
    console.step(Button.O, frames=5)
    assert console.eval("n") == 1


def test_mouse_and_keyboard_need_the_devkit_bit(lua):
    console = lua(
        "function _update() s={stat(32),stat(33),stat(34),stat(28,4),stat(30),stat(31),btn(5)} end"
    )
    given = Input(mouse=Mouse(3, 4, 2), keys=(4,), typed=b"a")
    console.step(given)
    assert console.eval("s") == [0, 0, 0, False, False, "", False]
    console.ram[0x5F2D] = 3
    console.step(given)
    assert console.eval("s") == [3, 4, 2, True, True, "a", True]


def press(console, *buttons):
    for button in buttons:
        console.step(button)
        console.step()


MENU = """
    n,log=0,{}
    function _update() n+=1 saw=saw or btn(4) end
    menuitem(1,'stay',function(b) add(log,b) menuitem(nil,'again') return true end)
    menuitem(2|0x300,'go',function(b) add(log,-b) end)"""


def test_the_pause_menu_holds_the_game(lua):
    console = lua(MENU)
    press(console, 0, Button.PAUSE, 0)
    assert console.eval("n") == 2
    assert (console.picture == 7).any()
    console.step(Button.O, frames=3)
    assert console.eval("{n,saw}") == [5, False]
    assert not (console.picture == 7).any()


def test_menu_items(lua):
    console = lua(MENU)
    press(console, Button.PAUSE, Button.DOWN, Button.LEFT, Button.X, Button.DOWN, Button.LEFT)
    assert console._emulator.machine.session.menu.slots[1].label == b"again"
    assert console.eval("{n,log}") == [0, [1, 112]]
    press(console, Button.O)
    assert console.eval("{n,log[3]}") == [2, -112]


@pytest.mark.parametrize(
    "leave", ["run()", "load'test'", "coresume(cocreate(function() run() end))"]
)
def test_a_menu_item_that_replaces_the_program_goes_no_further(lua, leave):
    item = f"menuitem(1,'a',function() {leave} printh'after' stop() end)"
    console = lua(f"printh'start' {item} function _draw() end")
    press(console, Button.PAUSE, Button.DOWN, Button.O)
    console.load_state(console.save_state())
    console.step(frames=2)
    assert (console.printed, console.ended) == (["start", "start"], False)


def test_going_back_to_a_cart_that_no_longer_reads_is_a_carts_error(lua, cart):
    cart("function _draw() end", "other.p8")
    console = lua("load('other','back')")
    console.step(frames=2)
    cart("#include gone.lua")
    with pytest.raises(CartError, match="cannot include"):
        press(console, Button.PAUSE, Button.DOWN, Button.O)
    assert console.ended


def test_a_menu_item_can_show_a_screen_and_wait_for_a_button(lua):
    console = lua("""
        n=0 function _update() n+=1 end function _draw() cls(1) end
        menuitem(1,'help',function() while not btnp(4) do cls(2) flip() end done=true end)""")
    press(console, Button.PAUSE, Button.DOWN, Button.O, 0, Button.PAUSE)
    console.load_state(console.save_state())
    assert (console.picture == 2).all()
    assert console.eval("{n,done==nil,stat(0)>0}") == [0, True, True]
    press(console, Button.O)
    assert (console.picture == 1).all()
    assert console.eval("{n,done}") == [2, True]


@pytest.mark.slow
def test_an_endless_menu_item_still_makes_frames(lua):
    console = lua("function _draw() end menuitem(1,'a',function() ::a:: n=1 goto a end)")
    press(console, Button.PAUSE, Button.DOWN, Button.O)
    assert (console._emulator.machine.clock.frames, console.eval("n")) == (6, 1)


def test_a_label_alone_keeps_the_callback_until_the_item_is_removed(lua):
    console = lua("""
        n=0 function _draw() end
        menuitem(1,'off',function() n+=1 menuitem(1,'on') return true end)""")
    press(console, Button.PAUSE, Button.DOWN, Button.X, Button.X)
    assert console.eval("n") == 2
    console.exec("menuitem(1) menuitem(1,'new')")
    press(console, Button.X)
    assert console.eval("n") == 2


def test_the_menu_resets_the_cart(lua):
    console = lua("printh'start' function _draw() end")
    press(console, Button.PAUSE, Button.UP, Button.O)
    assert console.printed == ["start", "start"]


@pytest.mark.parametrize(("callback", "frames"), [("_update", 15), ("_update60", 30)])
def test_holding_pause_for_half_a_second_forces_the_menu(lua, callback, frames):
    console = lua(f"function {callback}() poke(0x5f30,1) end")
    console.step()
    console.step(Button.PAUSE, frames)
    assert console._emulator.machine.menu_row is None
    console.step(Button.PAUSE, 9)
    assert console._emulator.machine.menu_row == 0
    console.step()
    console.step(Button.PAUSE, 2 * frames)
    assert console._emulator.machine.menu_row is None


def test_a_cart_can_refuse_and_ask_for_the_menu(lua):
    console = lua("function _update() poke(0x5f30,1) paused=paused or btnp(6) end")
    press(console, 0, Button.PAUSE)
    assert (console._emulator.machine.menu_row, console.eval("paused")) == (None, True)
    console.exec("extcmd'pause'")
    console.step()
    assert console._emulator.machine.menu_row == 0


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs Unix signals")
def test_a_signal_is_handled_within_a_tick(lua):
    """Compiled code does not look for signals, and each tick of this loop collects 3,000 times."""
    console = lua("t={} for i=1,3000 do t[i]={} end flip() while true do u={} stat(0) end")
    console.step()
    machine, seen = console._emulator.machine, []
    before = signal.signal(signal.SIGVTALRM, lambda *_: seen.append(machine.call.vm.cycles()))
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.001, 0.001)
    try:
        console._emulator.tick(Input)
        end = machine.call.vm.cycles()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    assert len({cycles for cycles in seen if cycles < end}) > 2
