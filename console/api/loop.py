"""Buttons, time and frames: what a game loop is made of."""

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.hardware.controls import PLAYERS
from console.lua.fixed import wrap

describe("loop", """
    _init()

    Define this to set up your game. It is called once, after the code at the top level has run.

    function _init()
     score=0
    end
""", "callback")  # fmt: skip
describe("loop", """
    _update()

    Define this to move your game on. It is called 30 times a second, before _draw. If a frame
    takes too long, it is called twice for each _draw, so the game keeps its speed.

    x=64
    function _update()
     if (btn(➡️)) x+=1
    end
""", "callback")  # fmt: skip
describe("loop", """
    _update60()

    Define this in place of _update to run at 60 frames a second. Each frame then has half as much
    CPU time.

    x=0
    function _update60()
     x+=0.5
    end
""", "callback")  # fmt: skip
describe("loop", """
    _draw()

    Define this to draw your game. It is called once for each frame that is shown, after _update.
    The screen keeps the last picture, so most games begin with cls().

    function _draw()
     cls(1)
     circfill(64,64,8,10)
    end
""", "callback")  # fmt: skip
describe("input", """
    btn([button], [player])

    Returns true while a button is held. Buttons 0 to 5 are ⬅️ ➡️ ⬆️ ⬇️ 🅾️ and ❎, and the glyphs
    can stand for their numbers. Players are 0 to 7. With no arguments it returns a bit for each
    button of players 0 and 1.

    x=64
    function _update()
     if (btn(⬅️)) x-=1
     if (btn(➡️)) x+=1
    end
""")  # fmt: skip


@builtin("btn")
def held(call: Call) -> None:
    controls, player = call.controls, call.integer(1)
    buttons = controls.held(player) if 0 <= player < PLAYERS else i64(0)
    _answer(call, buttons, controls.held(0) | controls.held(1) << 8)


describe("input", """
    btnp([button], [player])

    Returns true in the frame when a button goes down. If the button stays down, it repeats after
    half a second, and then every 4 frames at 30 fps. Use it for menus and jumps. poke(0x5f5c,255)
    turns the repeat off.

    function _update()
     if (btnp(❎)) sfx(0)
    end
""")  # fmt: skip


@builtin("btnp")
def pressed(call: Call) -> None:
    controls, player = call.controls, call.integer(1)
    buttons = controls.pressed[player] if 0 <= player < PLAYERS else i64(0)
    _answer(call, buttons, controls.pressed[0] | controls.pressed[1] << 8)


def _answer(call: Call, of_player: i64, of_both: i64) -> None:
    call.controls.unread = False
    if call.count == 0:
        call.give_integer(of_both)
    else:
        call.charge(costs.BUTTON)
        button = call.integer(0)
        call.give_flag(0 <= button < 8 and of_player >> button & 1 == 1)


describe("internal", """
    _update_buttons()

    Reads the buttons again, which moves btnp on by one frame. The game loop does this before each
    update.

    _update_buttons()
    print(btnp(❎)) --> false
""")  # fmt: skip


@builtin("_update_buttons")
def update_buttons(call: Call) -> None:
    """Every frame begins with this, so again before the cart has looked would lose a press."""
    if not call.controls.unread:
        call.controls.update(call.clock.fps)


describe("loop", """
    time()
    t()

    Returns the seconds since the cart started. It counts frames and not real time, so it stays
    the same within a frame.

    function _draw()
     cls()
     circ(64,64+8*sin(t()),4,7)
    end
""")  # fmt: skip


@builtin("time", "t")
def time(call: Call) -> None:
    call.give(wrap(call.clock.time()))


describe("loop", """
    flip()

    Shows the screen and waits for the next frame. The game loop does this after _draw, so you
    need it only in a loop of your own.

    for r=1,10 do
     circ(64,64,r*4,r)
     flip()
    end
""")  # fmt: skip


@builtin("flip")
def flip(call: Call) -> None:
    call.services.flip()


describe("loop", """
    holdframe()

    Keeps the last picture on show until the next flip. Without it, slow drawing outside _draw is
    seen half done.

    holdframe()
    cls(2)
    flip()
""")  # fmt: skip


@builtin("holdframe")
def hold_frame(call: Call) -> None:
    call.clock.held = True


describe("internal", """
    _set_fps(fps)

    Sets the frame rate to 15, 30 or 60. It is for carts with a loop of their own; others define
    _update60.

    _set_fps(60)
    print(stat(8)) --> 60
""")  # fmt: skip


@builtin("_set_fps")
def set_fps(call: Call) -> None:
    fps = call.integer(0)
    call.clock.set_rate(60 if fps > 30 else 15 if fps == 15 else 30)


@builtin("_use_callbacks", hidden=True)
def use_callbacks(call: Call) -> None:
    """See `lua.compiler.game_loop`."""
    call.forward(b"use_callbacks")
    call.give_arguments(0)


@builtin("_enter_init", hidden=True)
def enter_init(call: Call) -> None:
    call.clock.enter_callbacks()


@builtin("_enter_loop", hidden=True)
def enter_loop(call: Call) -> None:
    call.services.enter_loop()


@builtin("_begin_turn", hidden=True)
def begin_turn(call: Call) -> None:
    """Takes _update60, and gives whether to update twice. At 30 fps that one does, as measured."""
    clock = call.clock
    clock.enter_callbacks()
    clock.held = True
    call.give_flag(clock.halved or (clock.fps < 60 and call.flag(0)))


@builtin("_second_update", hidden=True)
def second_update(call: Call) -> None:
    clock = call.clock
    if clock.halved:
        clock.updates += 1
        clock.catch_up = call.vm.cycles() - clock.frame_start
    call.controls.update(clock.fps)


@builtin("_end_turn", hidden=True)
def end_turn(call: Call) -> None:
    call.clock.choose_rate(call.vm.cycles())


@builtin("_flip_if_held", hidden=True)
def flip_if_held(call: Call) -> None:
    if call.clock.held:
        call.services.flip()
