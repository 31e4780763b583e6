import time
import tracemalloc

import pytest

from console.debug.past import history
from console.hardware.controls import Input

COUNTER = "n=0 function _update60() n+=1 end"
# Its state depends on all its input, and is in RAM, the heap, a coroutine and the sound chip.
WANDERER = """
poke2(0x3200,0x0a18,0x0a1c) poke(0x3241,3,0,2) sfx(0)
trail={} x=0
walk=cocreate(function() for i=1,30000 do x=(x*3+btn()+rnd(9)\\1)%128 yield() end end)
function _update60()
 coresume(walk)
 add(trail,{x}) if (#trail>20) deli(trail,1)
 poke(0x4300+x,trail[1][1]) pset(x,trail[1][1],x)
end
"""


def buttons(frame):
    return frame * frame // 7 % 64


def test_pause_and_single_frames(play):
    player = play("n=0 function _update() n+=1 end", ticks=5)
    player.timeline.paused = True
    before = player.console.eval("n")
    player.run(10)
    assert (player.console.eval("n"), player.timeline.caption) == (before, "paused")
    for count in (1, 2):
        player.timeline.step_frame()
        player.run(5)
        assert player.console.eval("n") == before + count


@pytest.mark.parametrize(("speed", "frames"), [(0.25, 5), (1, 20), (4, 80)])
def test_speed(play, speed, frames):
    player = play(COUNTER)
    player.console._emulator.machine.audio.audible = True
    before, player.timeline.speed = player.console.eval("n"), speed
    sound = player.run(20)
    assert player.console.eval("n") - before == frames
    assert len(sound) == (2 * 22050 // 3 if speed == 1 else 0)


def test_fast_forward_gives_way_at_the_deadline(play):
    player = play(COUNTER)
    before, player.timeline.speed = player.console.eval("n"), 4
    player.timeline.advance(Input, time.perf_counter() - 1)
    assert player.console.eval("n") - before == 1


@pytest.mark.parametrize(("held", "page"), [(1, None), (60, None), (95, None), (47, "memory")])
def test_rewind_is_exact_and_the_run_goes_on_alike(play, held, page):
    player, past, sounds = play(WANDERER, page, ticks=0), [], []
    player.console._emulator.machine.audio.audible = True
    for _ in range(200):
        sounds.append(player.run(1, buttons))
        past.append(player.fingerprint())
    player.rewind(held)
    assert player.fingerprint() == past[-1 - 2 * held]
    player.timeline.paused = False
    assert player.run(2 * held, buttons) == b"".join(sounds[-2 * held :])
    assert player.fingerprint() == past[-1]
    assert any(sounds[-1])


def test_the_pictures_run_backwards_while_the_key_is_held(play):
    player = play("n=0 function _update60() n+=1 cls(n) end", ticks=15)
    now, player.timeline.rewinding = player.timeline.picture[0, 0], True
    for back in (2, 4, 6):
        player.run()
        assert player.timeline.picture[0, 0] == now - back
    assert player.timeline.caption == "rewind -0.1s"


def test_an_open_page_runs_backwards_too(play):
    player = play(COUNTER, "lua", ticks=31)
    player.timeline.rewinding = True
    for count in (28, 26, 24):
        player.run()
        assert f"globals n {count}" in player.read()


def test_rewind_stops_at_the_start_and_may_come_before_any_tick(play):
    player = play(COUNTER, ticks=0)
    player.rewind(3)
    player.timeline.step_back()
    player.timeline.paused = False
    player.run(20)
    player.rewind(100)
    assert player.console.eval("n") == 0


def test_step_back_goes_one_frame_at_30_fps(play):
    player = play("n=0 function _update() n+=1 end", ticks=21)
    for expected in (9, 8, 7):
        player.timeline.step_back()
        assert (player.console.eval("n"), player.timeline.paused) == (expected, True)


def test_after_a_rewind_the_recording_is_of_the_new_past(play, player):
    first = play(WANDERER, ticks=0)
    first.run(60, buttons)
    first.rewind(20)
    first.timeline.paused = False
    first.run(10, 5)
    second = player(first.console._emulator.cart.path)
    second.run(30, lambda frame: first.console._emulator.recording.at(frame).buttons)
    assert second.fingerprint() == first.fingerprint()


def test_nothing_is_printed_or_written_twice(play, tmp_path):
    code = """
    cartdata("twice") n=0
    function _update60()
     n+=1 printh(n) printh(n,"log") dset(0,n)
     if (n==20) extcmd("screen")
    end"""
    player = play(code, ticks=70, home=tmp_path / "home")
    player.console.close()
    warnings = []
    player.console._emulator.host.notify = warnings.append

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before, printed, count = files(), list(player.printed), player.console.eval("n")
    player.rewind(2)
    assert player.console.eval("n") == count - 4
    assert (files(), player.printed, warnings) == (before, printed, [])
    assert len(before) == 5  # cart, log, saved data, its lock and screenshot


def test_a_file_that_has_changed_since_is_not_read_again(play, cart):
    cart("", "data.p8")
    code = """
    n=0
    function _update60()
     n+=1
     if (n==5) reload(0x4300,0,1,"data.p8")
     if (n==9) poke(0,77) cstore(0,0,1,"data.p8")
    end"""
    player = play(code, ticks=100)
    player.rewind(2)
    assert player.console.eval("n") > 9
    assert (player.console.ram[0], player.console.ram[0x4300]) == (77, 0)


def test_edits_and_frozen_bytes_are_part_of_the_past(play):
    player = play("function _update60() poke(0x4300,@0x4300+1,@0x4301+@0x4300) end", "memory", 9)
    player.enter("g4300")
    past = []
    for keys in ("80", "z", "z"):
        player.overlay.text(keys)
        player.enter("g4300")
        for _ in range(10):
            player.run()
            past.append(player.fingerprint())
    for back in range(4, 30, 4):
        player.rewind(2)
        assert player.fingerprint() == past[-1 - back]


def test_rewind_undoes_a_state_load(play):
    player = play(COUNTER, ticks=5)
    state = player.console.save_state()
    player.run(20)
    player.console.load_state(state)
    player.run(4)
    player.rewind(1)
    assert player.console.eval("n") == 4 + 2
    player.rewind(2)
    assert player.console.eval("n") == 24 - 2


def test_rewind_leaves_an_error_however_long_it_was_looked_at(play):
    player = play("n=0 function _update60() n+=1 assert(n<10) end", ticks=300)
    assert player.console._emulator.machine.error
    player.rewind(2)
    assert (player.console._emulator.machine.error, player.console.eval("n")) == (None, 6)


def test_rewind_crosses_a_restart(play):
    player = play("n=0 function _update60() n+=1 if n==10 then run() end end", ticks=15)
    player.rewind(4)
    assert (player.console._emulator.machine.programs, player.console.eval("n")) == (1, 6)


def test_when_every_checkpoint_is_vital_the_history_shortens(play, monkeypatch):
    monkeypatch.setattr(history, "CHECKPOINT_BYTES", 1 << 20)
    player = play(COUNTER)
    for _ in range(20):
        player.console.exec("n+=100")
        player.timeline.note_edit()
        player.run()
    last = player.console.eval("n")
    player.rewind(1)
    assert player.console.eval("n") == last - 102  # an edit belongs to the tick before it
    assert len(player.timeline.history.moments) < 8


@pytest.mark.slow
@pytest.mark.parametrize(
    "item", ["{}", "{1,2,3,4,5,6,7,8}", "{a=1,b=2}", "cocreate(cos)", "function() return i end"]
)
def test_thirty_seconds_back_in_200_mb_with_lua_memory_full(play, item):
    code = f"""
    kept={{}} n=0
    while stat(0)<1950 do
     local row=add(kept,{{}})
     for i=1,100 do row[i]={item} end
    end
    function _update60() n+=1 cls(n) local garbage={{n,n,n,n,n,n,n,n}} end"""
    player = play(code)
    while not player.console._emulator.machine.clock.patience or not player.console.eval("n"):
        player.run(60)
    tracemalloc.start()
    player.run(40 * 60)
    then = player.fingerprint()
    player.run(30 * 60)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    player.rewind(30 * 60 // 2)
    assert player.fingerprint() == then
    assert player.console._emulator.machine.error is None
    assert 40e6 < peak < 200e6


def test_a_step_back_keeps_what_came_from_standard_input(play):
    player = play("n=0 function _update60() n+=serial(0x804,0x4300,1) end")
    player.console._emulator.host.read = lambda size: b"a"
    player.run(30)
    before = player.console.eval("n")
    player.timeline.step_back()
    player.run()
    assert player.console.eval("n") == before - 1
