"""Launching, stopping, stepping both ways, and ending. A cart's code begins at line 4."""

import pytest

from console import Console

CALLS = """\
count=0
function double(n)
 local twice=n*2
 return twice
end
function _update60()
 count+=1
 local a=double(count)
 printh(a)
end"""


def test_a_run_of_so_many_frames(client, cart):
    assert client.launch(cart(CALLS), frames=3).ended() == 0
    assert client.output() == "2\n4\n6\n"
    assert client.refusal("continue", threadId=1) == "no cart is running"
    assert client.refusal("launch", program="other.p8") == "a session launches one cart"
    client.ask("disconnect")


@pytest.mark.parametrize("frames", [0, 1, 4])
@pytest.mark.parametrize(
    "code", ["printh(0) function _draw() printh(t()) end", "::a:: printh(t()) flip() goto a"]
)
def test_frames_are_counted_as_a_script_counts_them(client, cart, lua, code, frames):
    console = lua(code)
    console.step(frames=frames)
    client.launch(cart(code), frames=frames).ended()
    assert client.output().split() == console.printed


def test_input_seed_and_param(client, cart, tmp_path):
    path = cart(
        "printh(stat(6)) printh(rnd()) srand(7) printh(rnd()) function _update() printh(btn()) end"
    )
    (tmp_path / "keys.txt").write_text("0 2\n2 16\n")
    client.launch(path.name, cwd=str(tmp_path), input="keys.txt", seed=7, param="hi", frames=3)
    client.ended()
    param, first, again, *buttons = client.output().split()
    assert (param, first, buttons) == ("hi", again, ["2", "2", "16"])


@pytest.mark.parametrize("ending", ["", "extcmd('shutdown') printh(2)", "stop('enough')"])
def test_a_cart_that_ends(client, cart, ending):
    assert client.launch(cart(f"printh('♥') {ending}")).ended() == 0
    assert client.output() == "♥\n"
    assert ("stopped: enough" in client.output("console")) == ("stop" in ending)


def test_nothing_runs_before_the_configuration_is_done(client, cart):
    client.ask("launch", program=str(cart("printh(1)")), headless=True)
    assert client.refusal("evaluate", expression="1") == "no program is running"
    assert client.refusal("next", threadId=1) == "the cart is not stopped"
    assert client.output() == ""
    client.ask("configurationDone")
    client.wait_for_output("1")


@pytest.mark.parametrize("breakpoints", [[], [4]])
def test_stop_on_entry(client, cart, breakpoints):
    client.launch(cart("printh(1)\nprinth(2)"), *breakpoints, stopOnEntry=True)
    assert (client.stopped(), client.output()) == (("entry", 4), "")
    assert (client.go("next"), client.output()) == (("step", 5), "1\n")
    client.ask("next", threadId=1)
    assert client.ended() == 0


def test_steps(client, cart):
    assert client.launch(cart(CALLS), 10).stopped() == ("breakpoint", 10)
    assert client.go("next") == ("step", 11)
    assert client.go("stepIn") == ("step", 6)
    assert [(each["name"], each["line"]) for each in client.stack] == [
        ("double", 6),
        ("_update60", 11),
    ]
    page = client.ask("stackTrace", threadId=1, startFrame=1, levels=1)
    assert page == {"stackFrames": client.stack[1:], "totalFrames": 2}
    client.go("stepOut")
    assert [each["name"] for each in client.stack] == ["_update60"]
    assert client.events("continued") == []


def test_a_step_goes_on_into_a_loaded_cart(client, cart):
    other = cart("\nprinth('two')", "two.p8")
    client.launch(cart("load('two.p8')"), stopOnEntry=True).stopped()
    assert client.go("next") == ("step", 5)
    assert client.stack[0]["source"]["path"] == str(other)


def test_going_back(client, cart):
    client.launch(cart(CALLS), {"line": 12, "condition": "count%2==0"}).stopped()
    client.go()
    assert (client.go("stepBack"), client.value("count")) == (("step", 11), "4")
    assert (client.go("stepBack"), client.value("count")) == (("step", 10), "3")
    assert (client.go("reverseContinue"), client.value("a")) == (("breakpoint", 12), "4")
    assert (client.go("reverseContinue"), client.value("a")) == (("step", 12), "4")
    assert "no breakpoint or watch was met before this" in client.output("console")
    assert [client.go() and client.value("count") for _ in range(2)] == ["4", "6"]
    assert client.output().split() == ["2", "4", "6", "8", "10"]


def test_there_is_no_line_before_the_first(client, cart):
    client.launch(cart(CALLS), stopOnEntry=True).stopped()
    assert client.go("stepBack") == ("step", 4)
    assert "no line ran before this" in client.output("console")


def test_a_cart_that_never_flips_is_paused(client, cart):
    client.launch(cart("n=0 printh('go')\nwhile true do n+=0x.0001 end")).wait_for_output("go")
    assert client.go("pause") == ("pause", 5)
    before = client.value("n")
    client.ask("pause", threadId=1)
    assert client.value("n") == before
    client.ask("next", threadId=1)  # which never ends
    assert client.go("pause") == ("pause", 5)
    client.ask("terminate")
    assert client.ended() == 0


def test_pause_while_no_line_runs(client, cart):
    client.launch(cart("hp=3 function _draw() extcmd('pause') printh('menu') end"))
    client.wait_for_output("menu")
    assert client.go("pause") == ("pause", 0)
    assert client.shown(client.scope("Globals"))["hp"] == "3"


def test_an_error_stops_and_can_be_left_backward(client, cart):
    code = "hero={}\nfunction _update60()\n local who=hero\n if (t()>.05) who=nil\n who.hp=1\nend"
    assert client.launch(cart(code), frames=20).stopped() == ("exception", 8)
    assert "attempt to index" in client.stop["text"]
    assert client.ask("exceptionInfo", threadId=1)["description"] == client.stop["text"]
    assert "test.p8:8: attempt to index" in client.output("stderr")
    assert client.shown(client.scope("Locals")) == {"who": "nil"}
    assert [client.go("stepBack")[1] for _ in range(2)] == [8, 7]
    assert client.value("who") == "{hp=1}"
    assert client.refusal("exceptionInfo", threadId=1) == "the cart has not failed"
    assert client.go() == ("exception", 8)
    client.ask("continue", threadId=1)
    assert client.ended() == 1


def test_without_debugging_nothing_stops(client, cart):
    assert client.launch(cart("x=1\nx()"), 4, noDebug=True, stopOnEntry=True).ended() == 1
    assert client.events("stopped") == []
    assert "test.p8:5: attempt to call" in client.output("stderr")


def test_a_launch_that_fails_may_be_tried_again(client, cart, tmp_path):
    def refusal(program, **more):
        return client.refusal("launch", program=str(program), headless=True, **more)

    assert "test.p8:5: " in refusal(cart("x=1\nx={ = 2"))
    assert "missing.p8" in refusal(tmp_path / "missing.p8")
    assert "gone.lua" in refusal(cart("#include gone.lua"))
    assert "keys.txt" in refusal(cart("x=1"), input=str(tmp_path / "keys.txt"))
    assert str(tmp_path) in refusal(tmp_path)
    assert refusal("nul\0.p8")
    assert client.launch(cart("x=1")).ended() == 0


def test_a_syntax_error_in_a_loaded_cart_stops_at_its_line(client, cart):
    other = cart("x=1\nx= =2", "two.p8")
    client.break_at(other, 4)
    assert client.launch(cart("load('two.p8')")).stopped() == ("exception", 5)
    assert client.stack[0]["source"]["path"] == str(other)
    client.break_at(other, 5)
    assert client.go("stepBack") == ("step", 4)


def test_a_warning_is_shown(client, cart):
    client.launch(cart("load('nowhere')")).ended()
    assert "nowhere: no such cart" in client.output("console")


def test_debugging_changes_nothing(client, cart):
    path = cart(
        "function _update()\n x=(x or 0)+rnd()\n printh(x..' '..stat(1)..' '..stat(0))\nend"
    )
    client.launch(path, {"line": 5, "condition": "rnd()<2"}, frames=3).stopped()
    for command in ["next", "stepBack", "continue", "reverseContinue", "continue", "continue"]:
        client.unfold(client.scope("Globals"))
        client.value("x")
        client.go(command)
    client.ask("continue", threadId=1)
    client.ended()
    printed = []
    Console.load(path, output=printed.append).step(frames=3)
    assert client.output() == "".join(printed)
