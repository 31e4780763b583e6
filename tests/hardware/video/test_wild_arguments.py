"""Whatever a cart passes and pokes, drawing returns, and stays inside the clip rectangle."""

import random

import pytest

DRAWING = "pset line rect rectfill rrect rrectfill circ circfill oval ovalfill spr sspr map tline"
OTHERS = "cls print pget sget sset fget fset mget mset camera clip color cursor fillp pal palt"
WILD = """
    0 1 -1 2 8 16 40 63.5 64 100 127 128 255 256 -0.5 -113 999 32767 -32768 0x7fff.ffff 0x1807
    0x174e.a5a5 nil true '12' 'x' {} {3,x=1}
"""
NOISE = "for a=0,0x5eff,4 do poke4(a,rnd(-1)) end "


def calls(rng, names, count, pokeable):
    for _ in range(count):
        arguments = ",".join(rng.choices(WILD.split(), k=rng.randrange(11)))
        yield f"poke({rng.choice(pokeable)},{rng.randrange(256)})"
        yield f"{rng.choice(names.split())}({arguments})"


def finished(lua, code):
    console = lua(f"function _init() {NOISE} {' '.join(code)} done=true end")
    assert console.eval("done")
    return console


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_nothing_is_drawn_outside_the_clip_rectangle(lua, seed):
    pokeable = [*range(0x5F00, 0x5F10), 0x5F28, *range(0x5F31, 0x5F40), 0x5F56, 0x5F57]
    code = calls(random.Random(seed), DRAWING, 300, pokeable)
    screen = bytes(finished(lua, ["cls(1) clip(3,5,60,70)", *code]).ram[0x6000:0x8000])
    pixels = [byte >> shift & 15 for byte in screen for shift in (0, 4)]
    changed = [divmod(index, 128) for index, colour in enumerate(pixels) if colour != 1]
    assert changed
    assert all(3 <= x < 63 and 5 <= y < 75 for y, x in changed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_every_call_returns_in_any_draw_state(lua, seed):
    pokeable = [*range(0x5F00, 0x5F2C), *range(0x5F31, 0x5F40), *range(0x5F54, 0x5F70)]
    finished(lua, calls(random.Random(seed), f"{DRAWING} {OTHERS}", 300, pokeable))
