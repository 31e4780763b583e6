"""Save states."""

import gc
import struct
import subprocess
import sys
from datetime import datetime

import pytest

from console import Button, Console, Input, Mouse, StateError
from console.host.bundled import GATES
from console.machine.state import file

# In mid-coroutine, in mid-metamethod, in mid-note, with garbage, cells and a weak table.
BUSY = """
poke2(0x3200,0xe20,0xe24,0xe27) poke(0x3241,9,0,3) sfx(0)
local made=0
weak=setmetatable({},{__mode='v'})
slow=setmetatable({},{__index=function(t,k) yield() return k end})
actor=cocreate(function()
 while true do
  for v in all{1,2,3} do made+=slow[v] weak[made]={} end
 end
end)
function _update60()
 coresume(actor)
 poke(0x4300+made%256,rnd(256),btnp(),stat(20),#(made..t()))
end
function _draw() cls() for k in pairs(weak) do pset(k,1,7) end print(made..' '..stat(99),0,8) end
"""

CONTINUE = """
import sys
from pathlib import Path
from console import Console
console = Console(sys.argv[1])
console.load_state(Path(sys.argv[2]).read_bytes())
console.step(2, frames=300)
sys.stdout.buffer.write(bytes(console.ram) + console.screen.tobytes())
"""


def sound_of(console, frames):
    sound = bytearray()
    console._emulator.machine.audio.audible = True
    console._emulator.listeners[:] = [lambda machine: sound.extend(machine.sound)]
    console.step(Button.X, frames=frames)
    return bytes(sound)


def test_a_state_holds_everything(cart):
    first, second = Console.load(cart(BUSY), seed=3), Console.load(cart(BUSY), seed=4)
    sound_of(first, 7)
    second.load_state(first.save_state())
    assert any(sound := sound_of(first, 9))
    assert sound_of(second, 9) == sound
    assert bytes(second.ram) == bytes(first.ram)
    assert (second.frames, second.cpu) == (16, first.cpu)


@pytest.mark.slow
def test_the_game_goes_on_in_a_new_process(tmp_path):
    console = Console.load(GATES, param="level=9", seed=5)
    console.step(Button.UP, frames=300)
    (tmp_path / "state").write_bytes(console.save_state())
    console.step(Button.RIGHT, frames=300)
    command = [sys.executable, "-c", CONTINUE, GATES, tmp_path / "state"]
    printed = subprocess.run(command, capture_output=True, check=True, cwd=tmp_path).stdout
    assert printed == bytes(console.ram) + console.screen.tobytes()


def test_eval_leaves_no_trace(cart):
    watched, alone = Console.load(cart(BUSY)), Console.load(cart(BUSY))
    for frame in range(12):
        watched.eval(f"{{'{frame}'..t(),{{}},flip()}}")
        watched.step()
        alone.step()
        assert (bytes(watched.ram), watched.cpu) == (bytes(alone.ram), alone.cpu)


def test_a_state_follows_load(cart):
    cart("n=0 function _update() n+=1 end", "second.p8")
    first = Console.load(cart("load('second','back')"))
    first.step(frames=4)
    second = Console(cart("load('second','back')"))
    second.load_state(first.save_state())
    second.step()
    assert second.eval("{n,stat(100)}") == [first.eval("n") + 1, "back"]


def newer(state):
    return state.replace(struct.pack("<H", file.VERSION), struct.pack("<H", 99), 1)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda state: b"", "not a GATE-8 save state"),
        (lambda state: b"\x89PNG" + state, "not a GATE-8 save state"),
        (lambda state: state[:-9], "damaged"),
        (lambda state: state[:99] + bytes([state[99] ^ 1]) + state[100:], "damaged"),
        (lambda state: file.seal(file.unseal(state)[1][:-4000]), "damaged"),
        (lambda state: file.seal(file.unseal(state)[1].replace(b'"flr"', b'"fly"')), "newer"),
        (newer, "format 99"),
    ],
)
def test_a_bad_state_is_refused_and_does_no_harm(lua, spoil, reason):
    console = lua(BUSY)
    state = spoil(console.save_state())
    console.step(frames=3)
    before = console.save_state()
    with pytest.raises(StateError, match=reason):
        console.load_state(state)
    assert console.save_state() == before


def test_a_date_with_no_zone_and_a_far_mouse_can_be_saved(lua):
    console = lua("poke(0x5f2d,1) function _draw() end", started=datetime(2024, 1, 1))
    console.step(Input(mouse=Mouse(40000, -40000)))
    console.load_state(console.save_state())
    assert console.eval("{stat(90),stat(32),stat(33)}") == [2024, 32767, -32768]


@pytest.mark.slow
def test_loading_states_and_evaluating_leave_nothing_behind(lua):
    console = lua("function _draw() end")
    state = console.save_state()

    def blocks_after_a_round():
        for _ in range(100):
            console.load_state(state)
            assert [console.eval("1") for _ in range(5)] == [1] * 5
        gc.collect()
        return sys.getallocatedblocks()

    first = blocks_after_a_round()
    assert blocks_after_a_round() - first < 200  # a block for each call would be 500


def test_a_snapshot_takes_buttons_by_name(lua):
    console = lua("function _update() held=btn() end")
    console.step(Input(Button.DOWN))
    console._emulator.restore(console._emulator.snapshot())
    assert console.eval("btn()") == 8


def test_an_oval_wider_than_any_number_draws_nothing(lua):
    """A forged state can hold such a word, and the loop over it would not end."""
    console = lua("far=0 function _draw() ovalfill(0,far,9,9,7) end")
    vm = console._emulator.machine.call.vm
    vm.heap.table(vm.globals).put(vm.heap.string(b"far"), -(1 << 62))
    console.step()
    assert not console.picture.any()
