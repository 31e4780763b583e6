"""The future is kept, and steps go backward."""

import pytest
from player import DOUBLING

from console.debug import tracer
from console.debug.past.history import Point
from console.debug.timeline import Timeline
from console.debug.watching.names import parse_target
from console.hardware.controls import Input

ADDER = "n=0 sum=0\nfunction _update60()\n n+=1\n sum+=btn()\n printh(n)\nend"
# A cart's first line of code is line 4 of its file.
CALLS = DOUBLING + "\nfunction _draw()\n cls(count)\nend\ncount=1"


def rewound(play, ticks=10):
    player = play(ADDER, ticks=0)
    player.run(40, lambda frame: frame % 5)
    end = player.fingerprint(), player.console.eval("sum"), list(player.printed)
    player.rewind(ticks)
    player.timeline.paused = False
    return player, end


def set_breakpoint(player, line, **details):
    source = player.emulator.cart.source
    player.debugger.toggle_breakpoint(source, line - 3)
    vars(player.debugger.breakpoints[-1]).update(details)


def test_going_forward_replays_the_input_again_and_again(play):
    player, end = rewound(play)
    for _ in range(2):
        assert player.timeline.caption == "replay -0.3s"
        player.run(20)
        assert (player.fingerprint(), player.console.eval("sum"), player.printed) == end
        assert player.timeline.caption == ""
        player.rewind(10)
        player.timeline.paused = False


def test_a_history_may_begin_in_mid_game(lua):
    console = lua(ADDER)
    console.step(frames=3)
    timeline = Timeline(console._emulator)
    for _ in range(4):
        timeline.advance(lambda: Input(2))
    timeline.go_to(Point(2))
    assert console.eval("sum") == 4


def test_new_input_replaces_the_future(play):
    player, _ = rewound(play)
    before = player.console.eval("sum")
    player.run(1, 32)
    player.run(30)
    assert player.console.eval("sum") == before + 32


@pytest.mark.parametrize(
    ("typed", "stays"), [("sum+1,{n}", True), ("n=0", False), ("rnd()", False)]
)
def test_an_edit_replaces_the_future_and_a_look_does_not(play, typed, stays):
    player, end = rewound(play)
    player.timeline.evaluate(None, typed)
    player.run(20)
    assert (player.console.eval("sum") == end[1]) == stays


def test_the_history_can_be_sought_both_ways(play):
    player, end = rewound(play)
    player.timeline.paused = True
    for position in (5, 33, 12, 40):
        player.timeline.seek(position)
        player.run()
        assert player.console.eval("sum") == sum(frame % 5 for frame in range(position - 1))
    assert player.fingerprint() == end[0]


def test_an_edit_in_mid_frame_is_part_of_the_past(play):
    player = play(ADDER, ticks=5)
    set_breakpoint(player, 7)
    player.run()
    player.timeline.evaluate(None, "n+=100")
    player.debugger.breakpoints.clear()
    player.debugger.update()
    player.timeline.paused = False
    player.run(5)
    end = player.fingerprint(), player.console.eval("n")
    player.timeline.go_to(Point(2))
    assert player.console.eval("n") == 1
    player.run(9)
    assert (player.fingerprint(), player.console.eval("n")) == end == (end[0], 109)


def test_a_breakpoint_is_met_in_a_replay_too(play):
    player, _ = rewound(play)
    set_breakpoint(player, 7, condition="n==30")
    player.run(30)
    assert (player.console.eval("n"), player.timeline.caption[:7]) == (30, "stopped")


def steps_back(player, *steps):
    lines = []
    for step in steps:
        player.timeline.step_line_back(step)
        player.run()
        lines.append(player.debugger.stack()[0].place.line)
    return lines


@pytest.mark.parametrize(
    ("steps", "lines"),
    [
        ([tracer.OVER] * 4, [10, 9, 15, 14]),
        ([tracer.INTO] * 7, [6, 5, 10, 6, 5, 9, 15]),
        ([tracer.INTO, tracer.OUT, tracer.OVER], [6, 10, 9]),
        ([tracer.INTO, tracer.OVER, tracer.OVER], [6, 5, 10]),
    ],
)
def test_steps_back(play, steps, lines):
    player = play(CALLS, ticks=5)
    set_breakpoint(player, 11)
    player.run()
    assert steps_back(player, *steps) == lines


def test_a_step_back_undoes_the_line_and_a_step_on_does_it_again(play):
    player = play(CALLS, ticks=5)
    set_breakpoint(player, 14)
    player.run()
    there = player.fingerprint(), player.console.eval("count")
    steps_back(player, tracer.OVER, tracer.OVER)
    assert player.console.eval("count") == there[1] - 1
    for _ in range(2):
        player.timeline.step_line(tracer.OVER)
        player.run(2, buttons=1 << 12)
    assert (player.fingerprint(), player.console.eval("count")) == there


def test_a_step_back_from_an_error(play):
    player = play("function _update60()\n x=1\n x=nil\n x+=1\nend", ticks=50)
    assert steps_back(player, tracer.OVER, tracer.OVER) == [7, 6]
    assert (player.console.eval("x"), player.emulator.machine.error) == (1, None)


def test_back_to_each_breakpoint_and_watch(play):
    player, _ = rewound(play, 0)
    set_breakpoint(player, 6, condition="n==37")
    player.debugger.toggle_watch(parse_target("sum", player.emulator.cart), stops=True)
    met = []
    for _ in range(4):
        player.timeline.continue_back()
        player.run()
        met.append((player.debugger.stop.kind, player.console.eval("n")))
    assert met == [("change", 39), ("change", 38), ("breakpoint", 37), ("change", 37)]


def test_conditions_and_messages_leave_no_trace(play):
    code = "a={}\nfunction _draw()\n a[{}]=rnd()\n for k,v in next,a do poke(0,@0*3+v*9) end\nend"
    plain, traced, logged = play(code, ticks=1), play(code, ticks=1), []
    traced.debugger.logs.append(logged.append)
    set_breakpoint(traced, 6, condition="rnd()<1", from_hit=18, message="t={t()} {#a} {nil+1}")
    for player in (plain, traced):
        player.run(40)
    assert traced.fingerprint() == plain.fingerprint()
    assert len(logged) == 3
    assert " 0 <attempt to perform arithmetic" in logged[0]
    assert len(traced.emulator.machine.call.vm.heap.threads) < 5


def test_a_state_is_whole_after_the_prompt_was_left_in_a_coroutine(play):
    player = play("c=cocreate(stop) function _draw() end")
    player.timeline.evaluate(None, "coresume(c)")
    player.console.load_state(player.console.save_state())
    assert player.emulator.ended


def test_a_breakpoint_follows_its_line_over_a_hot_reload_and_back(play, cart):
    player = play(ADDER, ticks=10)
    set_breakpoint(player, 7)
    cart("-- two\n-- more\n" + ADDER.replace("n+=1", "n+=2"))
    player.console.reload()
    player.run()
    assert player.debugger.stack()[0].place.line == 9
    player.timeline.continue_back()
    player.run()
    assert (player.debugger.stack()[0].place.line, player.console.eval("n")) == (7, 9)


def test_a_step_that_loads_a_cart_ends_at_its_first_line(play, cart):
    cart("\nx=1", "two.p8")
    player = play("load('two.p8')", ticks=0)
    for place in ("test.p8:4", "two.p8:5"):
        player.timeline.step_line(tracer.OVER)
        player.run(5)
        assert player.debugger.stack()[0].place.brief == place
