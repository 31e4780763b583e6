import pytest

COUNTER = "n=0 function _update60() n+=1 end"


@pytest.fixture(autouse=True)
def quick_watcher(monkeypatch):
    monkeypatch.setattr("console.host.watcher._INTERVAL", 0)


def test_a_saved_change_keeps_the_place(studio, cart):
    rig = studio(COUNTER, ticks=50, hot=True)
    cart(COUNTER.replace("1 end", "100 end"))
    rig.wait_for(lambda: rig.eval("n") > 100, "the reload")
    assert 49 <= rig.eval("n") % 100 < 55


def test_a_syntax_error_is_shown_and_the_game_goes_on(studio, cart):
    rig = studio(COUNTER, hot=True)
    cart(COUNTER + " x==")
    rig.run(9)
    assert rig.eval("n") == 10
    assert rig.shown_notices()[0].startswith("not reloaded: ")


def test_a_mended_error_plays_on_from_its_frames_start(studio, cart):
    code = "n=0 function _update60() n+=1 if (n==5) seen=n+nil\nend"
    rig = studio(code, ticks=30, hot=True)
    cart(code.replace("nil", "10"))
    rig.run(9)
    assert (rig.eval("seen"), rig.game.emulator.machine.error) == (15, None)


def test_the_past_has_the_old_code_and_new_play_the_new(studio, cart):
    rig = studio(COUNTER, ticks=20, hot=True)
    cart(COUNTER.replace("1 end", "100 end"))
    rig.run(5)
    rig.game.timeline.seek(10)
    rig.run(3)
    assert rig.eval("n") == 12
    rig.hold("left")
    rig.run(3)
    assert rig.eval("n") == 213


@pytest.mark.parametrize(("mend", "seen"), [("10", 15), ("{}", None)])
def test_an_error_mended_after_a_step_back_is_tried_once_more(studio, cart, mend, seen):
    code = "n=0 function _update60() n+=1\nif (n==5) seen=n+nil\nend"
    rig = studio(code, ticks=30, hot=True)
    rig.tap("f12", "ctrl-f10")
    rig.wait_for(lambda: rig.game.timeline.debugger.stop, "the step")
    cart(code.replace("nil", mend))
    rig.run(2)
    rig.tap("f5")
    rig.run(9)
    machine = rig.game.emulator.machine
    rig.run()
    assert (rig.eval("seen"), machine.error is None) == (seen, seen is not None)
    assert rig.game.emulator.machine is machine


def test_a_state_of_older_code_outlives_a_restart(studio, cart):
    rig = studio(COUNTER, ticks=50, hot=True)
    rig.outcome("f2")
    cart(COUNTER.replace("1 end", "100 end"))
    rig.tap("ctrl-r")
    assert "earlier version" in rig.outcome("f3")
    rig.run(2)
    assert rig.eval("n") == 249


STEPS = "n=0\nfunction _update60()\n n+=1\n n+=10\n n+=100\nend"


@pytest.mark.parametrize(
    ("new", "heading", "line"),
    [
        ("\n\n" + STEPS, "line 9 ", 9),
        (STEPS + "\nx=nil+1", "line 7 ", 7),
        ("\n\n" + STEPS.replace("+=10", "+=20"), "line 7, before a reload", 7),
    ],
)
def test_a_stop_outlives_a_reload_and_follows_its_line(studio, cart, new, heading, line):
    rig = studio(STEPS, hot=True)
    overlay, debugger = rig.overlay, rig.game.timeline.debugger
    overlay.open("lua")
    debugger.toggle_breakpoint(rig.game.emulator.cart.source, 4)
    rig.run(2)
    machine = rig.game.emulator.machine
    cart(new)
    rig.wait_for(lambda: rig.game.emulator.machine is not machine, "the reload")
    overlay.draw()
    text = " ".join(filter(None, overlay.sheet.written))
    assert "stopped at a breakpoint" in text
    assert f"call stack {line} _update60 " in text
    assert f" test.p8 {heading}" in text


@pytest.mark.parametrize("how", ["hot", "watch"])
@pytest.mark.parametrize("first", [None, "step=="])
def test_a_new_include_is_watched_though_it_is_missing_or_wrong(studio, cart, how, first):
    rig = studio(COUNTER, **{how: True})
    if first:
        rig.path.with_name("new.lua").write_text(first)
    cart("#include new.lua\n" + COUNTER)
    rig.wait_for(rig.shown_notices, "the refusal")
    rig.path.with_name("new.lua").write_text("step=77")
    rig.wait_for(lambda: rig.eval("step") == 77, "the reload")
