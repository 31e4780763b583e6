"""The runtime is the same emulator: it gives the same RAM, pictures and samples as native."""

import base64
import gzip
import json
from pathlib import Path

import pytest

from console.api.library import global_names
from console.host import bundled
from console.host.carts import load_cart
from console.launch.replay_file import read_replay
from console.machine import bundle

from . import playback

pytestmark = pytest.mark.slow
TESTS = Path(__file__).parents[1]


def unpacked(text):
    return gzip.decompress(base64.b85decode(text.replace(".", "<")))


@pytest.fixture(scope="module")
def compared(runtime):
    """Play a cart both ways, check that they agree, and give the result."""
    from console.web.runtime.embedded import EmbeddedPython, load_module

    python = EmbeddedPython(load_module(unpacked(runtime.wasm), optimise=True))
    python.restore(unpacked(runtime.snapshot))
    python.run(Path(playback.__file__).read_text(encoding="utf-8"))

    def compared(path, *arguments):
        carts = [load_cart(path)]
        there = json.loads(python.call(json.dumps(arguments).encode() + b"\n" + bundle.pack(carts)))
        here = playback.play(carts, *arguments)
        for ours, theirs in zip(here["trace"], there["trace"], strict=True):
            assert theirs == ours
        assert there["error"] == here["error"]
        return there

    return compared


@pytest.mark.parametrize("game", ["gates", "lantern"])
def test_a_games_whole_recording(compared, game):
    replay = read_replay(TESTS / game / "replay.txt")
    changes = playback.button_changes(replay)
    seed = 7 if replay.seed is None else replay.seed / 65536
    played = compared(bundled.named(game), changes, replay.length, seed, 30)
    assert played["error"] == "None"
    assert played["trace"][-1][0] >= replay.length
    assert len({picture for _, _, picture, _, _ in played["trace"]}) > 100


def test_every_built_in_with_awkward_arguments(compared, cart):
    """Python's integers are 31 bits wide before they are boxed there, and it lacks many modules."""
    ending = {"load", "run", "reset", "stop", "resume", "_update_buttons", "__flip", "shutdown"}
    names = sorted({name for name in global_names() if name.isascii()} - ending)
    code = f"""
    local values={{0,1,-1,0x7fff.ffff,0x8000,0x4000.0001,-77.3,9,130,
      "","12.5x","\\^w\\fbé",{{3,1}},true}}
    local function show(...)
      for value in all{{...}} do printh(tostr(value,type(value)=="number")) end
    end
    for name in all(split"{",".join(names)}") do
      for turn=1,type(_ENV[name])=="function" and 12 or 0 do
        local given={{}}
        for n=1,rnd(7) do given[n]=rnd(values) end
        show(name,coresume(cocreate(_ENV[name]),unpack(given)))
        reset()
      end
    end
    for n=0,130 do show(stat(n)) end
    foreach(split"screen,video,audio_rec,audio_end,label,rec,set_title,folder",extcmd)
    printh"done" error_here()"""
    played = compared(cart(code), [], 6000, 1, 20)
    assert "done" in "".join(text for *_, text in played["trace"])
    assert "error_here" in played["error"]


def test_it_holds_no_path_of_this_computer(runtime, runtime_cache):
    everything = unpacked(runtime.wasm) + unpacked(runtime.snapshot) + runtime.licences.encode()
    for path in (runtime_cache, Path(bundle.__file__).parents[2], Path(pytest.__file__).parents[1]):
        assert str(path).encode() not in everything
    assert b"site-packages/" not in everything
