"""Wild Lua source and API arguments end in a result or in one of our own errors."""

import contextlib
import random

import pytest
from spoiling import FUZZ, SAMPLE

from console import CartError, Console
from console.api.library import global_names
from console.lua.compiler.tokens import scan

pytestmark = pytest.mark.slow
ROUNDS = range(FUZZ)

CODE = SAMPLE + "function _draw() o:x() end"
WILD = [
    "nil", "true", "false", "0", "1", "-1", "2", "7", "0.5", "-0.5", "0x.0001", "64", "127", "128",
    "255", "256", "0x808", "0x4300", "0x5f00", "0x5f54", "0x6000", "32767", "0x8000", "0x7fff.ffff",
    "''", "'a'", "'12'", "'#'", "'screen'", "'\\0\\255\\a\\^'", "'\\*z\\^d9x'", "long",
    "{}", "{1,2,3}", "holes", "odd", "cls", "function() return odd end", "cocreate(cls)",
    "cocreate(yield)", "all{1}", "peek(0x5f00,200)",
]  # fmt: skip
PRELUDE = """
long='1,\\^w' for i=1,12 do long..=long end
holes={1,nil,3,[32767]=1,[-1]=odd,x=0}
odd=setmetatable({},{__index=rawlen,__len=rnd,__tostring=pack,__eq=min,__pairs=cls,__mode='kv'})
function _update() if (job) local j=job job=nil result=coresume(cocreate(j))
end"""


def mutated(dice, parts, pool):
    parts = list(parts)
    for _ in range(dice.randint(1, 3)):
        place = dice.randrange(len(parts))
        parts[place : place + dice.randrange(3)] = dice.choices(pool, k=dice.randrange(3))
    return parts


@pytest.mark.parametrize("seed", ROUNDS)
def test_source(tmp_path, seed):
    dice, path, ran = random.Random(seed), tmp_path / "wild.lua", 0
    words = [("\n" if token.starts_line else " ") + token.text for token in scan(CODE.encode())]
    pool = [*words, *(" " + value for value in WILD), "\n", "--[[", '"', "\\", "0x", "é", "\0"]
    for _ in range(500):
        path.write_text("".join(mutated(dice, words, pool)), encoding="utf-8")
        console = Console(path, output=len)
        with contextlib.suppress(CartError):
            console.step(frames=2)
        ran += console._emulator.machine.error is None or bool(
            console._emulator.machine.error.backtrace
        )
    assert ran > 25


@pytest.mark.parametrize("seed", ROUNDS)
def test_api(lua, tmp_path, seed):
    dice, finished = random.Random(seed), 0
    names = sorted(name for name in global_names() if name.isascii())
    for _ in range(3):
        console = lua(PRELUDE, home=tmp_path)
        console._emulator.host.output = console._emulator.host.notify = len
        console._emulator.machine.audio.audible = True
        fresh = console.save_state()
        for name in names * 4:
            arguments = ",".join(dice.choices(WILD, k=dice.randrange(9)))
            register = f"poke({dice.randrange(0x5F00, 0x5F80)},{dice.randrange(256)})"
            console.exec(f"result=nil function job() {register} {name}({arguments}) end")
            with contextlib.suppress(CartError):
                console.step(frames=2)
            if (
                console.ended
                or console._emulator.machine.menu_row
                or console.eval("result") is None
            ):
                console.load_state(fresh)
            else:
                finished += 1
        assert console.screen.shape == (128, 128, 3)
    assert finished > len(names) * 6
