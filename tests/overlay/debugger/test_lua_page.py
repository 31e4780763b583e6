import pytest
from player import DOUBLING

from console.overlay.widgets.typeface import LINE

# A cart's first line of code is line 4 of its file.
CALLS = DOUBLING.replace(" count+=1", "\n count+=1") + '\ncount=1 hero={x=7,bag={"key",false}}'


def stop_at(player, line):
    player.enter(f"g{line}")
    player.press("f9")
    player.timeline.paused = False
    player.run(3)
    return player


def steps(player, *keys):
    """The line at which each of some steps ends."""
    lines = []
    for key in keys:
        player.press(key)
        player.run(3)
        assert player.timeline.paused
        lines.append(int(player.read().split("test.p8 line ")[1].split()[0]))
    return lines


def test_a_breakpoint_stops_before_its_line_each_time(play):
    player = stop_at(play(CALLS, "lua"), 12)
    assert "stopped at a breakpoint" in player.read()
    assert "locals a 4 b 9 globals count 2" in player.read()
    player.timeline.paused = False
    player.run(3)
    assert "locals a 6 b 13 globals count 3" in player.read()
    player.press("f9")
    player.timeline.paused = False
    player.run(5)
    assert (player.console.eval("count"), player.timeline.paused) == (8, False)


def test_a_click_in_the_margin_of_a_blank_line_breaks_at_the_next(play):
    player = play(CALLS, "lua")
    player.click(player.page.code.pane.box, 5, 7 * LINE + 3)
    assert [each.place.line for each in player.debugger.breakpoints] == [12]
    assert player.colour(player.page.code.pane.box, 6, 8 * LINE + 6) == (255, 102, 128)


def test_a_breakpoint_on_a_functions_heading_goes_to_its_body(play):
    assert "call stack 5 double 9 _update60" in stop_at(play(CALLS, "lua"), 4).read()


def test_a_line_with_a_call_breaks_once(play):
    player = stop_at(play(CALLS, "lua"), 10)
    player.timeline.paused = False
    player.run(3)
    assert player.console.eval("count") == 3


def test_a_loop_on_one_line_breaks_each_turn_but_is_stepped_over(play):
    player = stop_at(play("function _update60()\n for i=1,9 do n=i end\n m=1\nend", "lua"), 5)
    for _ in range(2):
        player.timeline.paused = False
        player.run()
    assert player.console.eval("n") == 2
    player.press("f9")
    assert steps(player, "f10") == [6]


@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        (["f10", "f10"], [10, 12]),
        (["f11", "f11", "f11", "f11"], [5, 6, 10, 5]),
        (["f11", "shift-f11", "f10"], [5, 10, 12]),
        (["shift-f11"], [9]),
    ],
)
def test_steps(play, keys, lines):
    player = stop_at(play(CALLS, "lua"), 9)
    player.press("f9")
    assert steps(player, *keys) == lines


def test_a_step_while_running_stops_at_the_next_line_to_run(play):
    assert steps(play(CALLS, "lua"), "f11") == [9]


def test_step_over_skips_recursion_and_varargs(play):
    code = "function f(n,...)\n if (n>0) f(n-1,n,...)\n last=n\nend\nfunction _draw() f(3) end"
    player = stop_at(play(code, "lua"), 5)
    player.press("f9")
    assert steps(player, "f10") == [6]
    assert "locals n 3" in player.read()


def test_steps_into_and_out_of_a_coroutine(play):
    code = """\
c=cocreate(function() while true do
 a=1
 yield()
end end)
function _update60()
 coresume(c)
 b=2
end"""
    player = stop_at(play(code, "lua"), 5)
    assert "call stack 5 (anonymous) 9 _update60" in player.read()
    assert steps(player, "f10", "f10") == [6, 10]


def test_a_step_crosses_a_flip(play):
    player = stop_at(play("::a::\nx=1\nflip()\nx=2\ngoto a", "lua"), 5)
    assert steps(player, "f10", "f10", "f10") == [6, 7, 8]


def test_a_watchpoint_stops_on_the_line_that_wrote(play):
    code = "function _update60()\n poke(0x4301,1)\n local v=5\n memset(0x42ff,v,2)\n v=6\nend"
    player = play(code, "memory", ticks=1)
    player.enter("g4300")
    player.overlay.text("w")
    player.run(3)
    shown = player.read()
    assert "test.p8 line 7" in shown
    assert "this changed 0x4300: 0 -> 5" in shown
    assert "locals v 5" in shown


@pytest.mark.parametrize(
    ("address", "call"),
    [
        ("6041", "circfill(2,1,3,7)"),
        ("2081", "mset(1,1,9)"),
        ("5f44", "rnd()"),
        ("5f28", "camera(1)"),
    ],
)
def test_a_watchpoint_sees_the_api_write(play, address, call):
    player = play(f"function _update60()\n a=1\n {call}\n a=2\nend", "memory", ticks=1)
    player.enter(f"g{address}")
    player.overlay.text("w")
    player.overlay.close()
    player.run(3)
    assert "test.p8 line 6" in player.read()


def test_an_error_opens_the_lua_page_with_its_frames(play):
    code = "function hurt(who)\n who.hp-=1\nend\nfunction _update60()\n local n=3\n hurt{}\nend"
    player = play(code, "memory", ticks=0)
    player.overlay.close()
    player.run(3)
    assert player.overlay.is_open
    shown = player.read()
    assert "error: attempt to perform arithmetic on field 'hp'" in shown
    assert "call stack 5 hurt 9 _update60" in shown
    assert "locals who {}" in shown
    player.click(player.page.stack.box, 5, LINE + 3)
    assert "test.p8 line 9" in player.read()
    assert "locals n 3" in player.read()


def test_no_frames_are_counted_while_waiting_at_an_error(play):
    player = play("n=0 function _update60() n+=1 assert(n<9) end", "lua", ticks=5)
    assert "running frame 4" in player.read()
    player.run(10)
    at_first = player.read()
    player.run(30)
    assert "assertion failed" in at_first
    assert player.read() == at_first


def test_an_error_leaves_a_never_opened_overlay_shut(play):
    assert not play("x=nil+1").overlay.is_open


def test_a_syntax_error_is_shown_at_its_line(play):
    shown = play("x=1\ny=2\nz==3\nw=4", "lua").read()
    assert "test.p8 line 6" in shown
    assert "error:" in shown


def test_included_lines_have_their_own_file_and_numbers(play, tmp_path):
    (tmp_path / "lib.lua").write_text("function boom()\n return nil+1\nend\n")
    assert "lib.lua line 2" in play("a=1\n#include lib.lua\nboom()", "lua").read()


def test_tables_unfold(play):
    player = play(CALLS, "lua")
    player.press("tab", "tab", "down", "down", "right")
    assert 'bag #2 {"key",false} x 7' in player.read()
    player.press("down", "enter")
    assert '[1] "key" [2] false' in player.read()
    player.press("up", "left")
    assert "x 7" not in player.read()


def test_the_globals_leave_out_the_api_but_not_what_replaces_it(play):
    shown = play("cstore=5 function sgn() end ♥=1", "lua").read()
    assert "globals cstore 5 sgn function F9" in shown


def test_huge_and_circular_tables_are_cut_short(play):
    player = play("a={} for i=1,2000 do a[i]=a end", "lua", ticks=5)
    player.press("tab", "tab", "down", "right")
    player.read()
    player.press("end")
    assert "... and more" in player.read()


def test_the_prompt_sees_and_sets_a_frames_variables(play):
    player = stop_at(play(CALLS, "lua"), 6)
    player.press("f9")
    cycles = player.console._emulator.machine.call.vm.cycles()
    player.enter("pn+twice,hero.bag,double(21)")
    assert '6, #2 {"key",false}, 42' in player.read()
    player.enter("twice=100")
    assert player.console._emulator.machine.call.vm.cycles() == cycles
    steps(player, "shift-f11")
    assert "locals a 100" in player.read()


def test_the_prompt_sets_a_captured_variable(play):
    code = "local n=0\nfunction _update60()\n n+=1\n seen=n\nend"
    player = stop_at(play(code, "lua"), 6)
    player.enter("pn=50")
    steps(player, "f10", "f10")
    assert player.console.eval("seen") == 51


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("nil+1", "attempt to perform arithmetic"),
        ("1 +* 2", "near '*'"),
        ('"♥".."あ"', '"♥あ"'),
    ],
)
def test_the_prompt_answers_and_the_cart_goes_on(play, typed, answer):
    player = play(CALLS, "lua")
    player.enter("p" + typed)
    assert answer in player.read().split(f"> {typed}")[1]
    player.run(2)
    assert player.console.eval("count") == 4


def test_the_prompt_before_any_program(play):
    player = play(CALLS, "lua", ticks=0)
    player.enter("p1")
    assert "no program is running" in player.read()


def test_the_prompt_edits_and_recalls(play):
    player = play(CALLS, "lua")
    player.enter("p1+2")
    player.press("up", "backspace", "home", "delete")
    player.overlay.text("40")
    player.press("end")
    player.enter("2")
    assert "> 40+2 42" in player.read()


def test_find(play):
    player = play(CALLS, "lua")
    player.enter("/DOUBLE(")
    assert "line 4" in player.read()
    player.overlay.text("n")
    assert "line 9" in player.read()
    player.enter("/nowhere")
    assert "not in the code" in player.read()


def test_breakpoints_follow_their_lines_over_a_reload(play):
    old = stop_at(play(CALLS, "lua"), 12)
    new = play("-- a new line\n" + CALLS, ticks=0)
    new.overlay.take_over(old.overlay)
    new.run(3)
    assert "test.p8 line 13" in new.read()


def test_a_breakpoint_outlives_a_rewind_and_a_stop_does_not_outlive_a_load(play):
    player = play(CALLS, "lua", ticks=10)
    state = player.console.save_state()
    stop_at(player, 12).rewind(2)
    player.timeline.paused = False
    player.run(3)
    assert "globals count 6" in player.read()
    player.console.load_state(state)
    assert "breakpoint; F5" not in player.read()


@pytest.mark.parametrize(
    "typed", [["count"], ["1+2+count+count+nil", "1"], ["1", "local a=1 f=function() return a end"]]
)
def test_what_the_prompt_leaves_behind_can_be_rewound_and_saved(play, typed):
    player = play(CALLS, "lua")
    player.overlay.text("p")
    for text in typed:
        player.enter(text)
    player.run(5)
    player.rewind(1)
    player.console.load_state(player.console.save_state())
    assert player.console.eval("count") == 5


@pytest.mark.parametrize("typed", ["if n then return 5 end", "twice=1 return twice", "return n"])
def test_a_return_at_the_prompt_assigns_to_nothing(play, typed):
    player = stop_at(play(CALLS, "lua"), 6)
    player.enter("p" + typed)
    assert "without return" in player.read()
    player.enter("function f() return n+twice end")
    player.enter("f()")
    assert "> f() 6" in player.read()
