"""Buttons, time and frames: what a game loop is made of."""

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.hardware import costs
from console.hardware.controls import PLAYERS
from console.lua.fixed import wrap


@builtin("btn")
def held(call: Call) -> None:
    controls, player = call.controls, call.integer(1)
    buttons = controls.held(player) if 0 <= player < PLAYERS else i64(0)
    _answer(call, buttons, controls.held(0) | controls.held(1) << 8)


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


@builtin("_update_buttons")
def update_buttons(call: Call) -> None:
    """Every frame begins with this, so again before the cart has looked would lose a press."""
    if not call.controls.unread:
        call.controls.update(call.clock.fps)


@builtin("time", "t")
def time(call: Call) -> None:
    call.give(wrap(call.clock.time()))


@builtin("flip")
def flip(call: Call) -> None:
    call.services.flip()


@builtin("holdframe")
def hold_frame(call: Call) -> None:
    call.clock.held = True


@builtin("_set_fps")
def set_fps(call: Call) -> None:
    fps = call.integer(0)
    call.clock.set_rate(60 if fps > 30 else 15 if fps == 15 else 30)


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
