"""Replay to here."""

from pathlib import Path

import pytest

WALKER = """
function _init() cartdata'walk' x=START+dget(0) luck=rnd() printh'init' end
function _update() if (btn(1)) x+=1 dset(0,dget(0)+1) printh('step','log')
end"""


@pytest.fixture
def walked(typist):
    """A hero who has gone right for a while, and then a change to _init."""
    me = typist(WALKER.replace("START", "0"))
    me.hold("right")
    me.run(20)
    me.events.release("right")
    me.run(40)
    me.write_code(WALKER.replace("START", "100"))
    return me


def finish(me):
    me.run()
    assert me.game.timeline.paused
    me.wait_for(lambda: me.game.poll() or not me.game.timeline.paused, "the replay", ticking=False)


def test_the_new_init_runs_and_the_same_input_follows_with_nothing_written_twice(walked):
    me = walked
    frames, luck = me.game.emulator.frames, me.eval("luck")
    written = {
        path: path.read_bytes() for path in (Path("log.p8l"), *Path(".home/cdata").iterdir())
    }
    for start in (100, 200):
        me.write_code(WALKER.replace("START", str(start)))
        me.tap("shift-ctrl-r")
        finish(me)
        assert (me.eval("x"), me.eval("luck"), me.game.emulator.frames) == (
            start + 10,
            luck,
            frames,
        )
    me.run(40)
    assert me.printed == ["init"]
    assert written == {path: path.read_bytes() for path in written}


def test_the_warning_that_asked_for_a_replay_goes_with_it(walked):
    me = walked
    me.tap("ctrl-s")
    me.wait_for(lambda: any("_init" in each.text for each in me.game.notices.current()), "it")
    me.tap("shift-ctrl-r")
    finish(me)
    assert [each.text.split()[0] for each in me.game.notices.current()] == ["replayed"]


def test_it_shows_its_progress_and_esc_leaves_the_old_game(walked):
    me, old = walked, walked.game.emulator
    me.tap("shift-ctrl-r")
    me.run()
    assert any(tool.picture() is not None for tool in me.game.tools)
    me.tap("escape")
    me.game.poll()
    assert (me.game.emulator, me.eval("x"), me.game.timeline.paused) == (old, 10, False)


def test_a_replay_that_fails_leaves_the_old_game_and_can_be_tried_again(walked):
    me = walked
    me.write_code(WALKER.replace("START", "100").replace("x+=1", "x+=nil"))
    me.tap("shift-ctrl-r")
    finish(me)
    assert "the replay failed in frame" in me.shown_notices()[0]
    me.write_code(WALKER.replace("START", "50"))
    me.tap("shift-ctrl-r")
    finish(me)
    assert me.eval("x") == 60


def test_after_an_error_it_goes_to_the_frame_that_failed(typist):
    code = "function _init() n=0 HOOK end function _update60() n+=1 if (n==9) hook()\nend"
    me = typist(code.replace("HOOK", ""))
    me.run(60)
    me.write_code(code.replace("HOOK", "hook=t"))
    me.tap("shift-ctrl-r")
    finish(me)
    assert (me.eval("n"), me.game.emulator.error) == (9, None)


def test_a_state_of_another_run_has_no_input_to_replay(walked):
    me, state = walked, walked.game.emulator.save_state()
    me.game.restart()
    me.run(2)
    me.game.emulator.load_state(state)
    me.tap("shift-ctrl-r")
    assert "another run" in me.shown_notices()[-1]
