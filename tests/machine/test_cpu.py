"""Cycle counts, against readings published for PICO-8 0.2.5 and 0.2.6."""

import pytest

from console.hardware import costs
from console.lua.vm.interpreter import SLICE, run

FRAME = costs.PER_SECOND / 30

# As pancelor's prof does it: a function's cost less that of an empty one, in Lua and system cycles.
PROFILE = """
function measure(f,...)
 flip()
 local total,system=stat(1),stat(2)
 for i=1,64 do f(...) end
 return stat(1)-total,stat(2)-system
end
total,system=measure(%s)
base_total,base_system=measure(function() end%s)
"""


@pytest.mark.parametrize(
    ("function", "arguments", "lua_cycles", "system_cycles"),
    [
        ("function() sin() end", "", 4, 0),
        ("sin", "", -2, 0),
        ("function() cls() end", "", 4, 2048),
        ("function(x,y) return sqrt(x*x+y*y) end", ",3,4", 9, 28),
        ("function(x,y) local a=atan2(x,y) return x*cos(a)+y*sin(a) end", ",3,4", 21, 0),
    ],
)
def test_exact_vectors(lua, function, arguments, lua_cycles, system_cycles):
    console = lua(PROFILE % (function + arguments, arguments))
    console.step(frames=4)
    total, system = (
        console.eval(f"{name}-base_{name}") * FRAME / 64 for name in ("total", "system")
    )
    assert (round(total - system), round(system)) == (lua_cycles, system_cycles)


def grid(side, body):
    return f"for y=0,{side - 1} do for x=0,{side - 1} do {body} end end"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "load"),
    [
        (grid(128, "pset(x,y,2)"), 1.08),
        (grid(128, "pset(x,y,y%16)"), 1.20),
        (grid(128, "pset(x,y,flr(rnd(16)))"), 2.84),
        ("rectfill(0,0,127,127,1)", 0.04),
        ("for y=0,127 do rectfill(0,y,127,y,y%16) end", 0.05),
        (grid(16, "spr(1,x*8,y*8)"), 0.28),
        (grid(8, "spr(1,x*16,y*16,2,2)"), 0.26),
        ("for y=0,120,6 do for x=0,120,4 do print('a',x,y,1) end end", 0.54),
        (f"for y=0,120,6 do print('{'a' * 31}',0,y,1) end", 0.15),
        (grid(16, r"print('\^:ff818181818181ff',x*8,y*8,3)"), 0.36),
        ("for mem=0x6000,0x7fff,4 do poke4(mem,rnd(-1)) end", 0.32),
        ("local x=9 for mem=0x6000,0x7fff,4 do x=x>>8 x=x*(0x100-x) poke4(mem,x) end", 0.20),
        ("for i=0,0x1fff,16 do poke(0x6000+i" + ",7" * 16 + ") end", 0.21),
    ],
)
def test_whole_frames(lua, body, load):
    """The readings, from akd-io/pico8, have two decimals, and include cls() and a label."""
    draw = f"function _draw() cls() {body} print('{'a' * 31}',0,0,7) end"
    console = lua(f"function _update60() end {draw}")
    console.step(frames=3)
    assert console.cpu == pytest.approx(load, rel=0.05, abs=0.005)


def busy(load, fps):
    """Two cycles a turn."""
    return f"for j=1,8 do for i=1,{load * costs.PER_SECOND / fps / 16} do end end"


@pytest.mark.slow
@pytest.mark.parametrize(("callback", "fps"), [("_update", 30), ("_update60", 60)])
def test_an_overloaded_cart_halves_its_rate_and_recovers(lua, callback, fps):
    console = lua(f"""
        updates,heavy=0,true
        function {callback}() updates+=1 end
        function _draw() if (heavy) {busy(1.2, fps)}
        end""")
    console.step(frames=2)
    before, ticks = console.eval("updates"), console._emulator.machine.clock.ticks
    console.step(frames=10)
    assert console.eval("{updates,stat(7),stat(8)}") == [before + 20, fps // 2, fps]
    assert console._emulator.machine.clock.ticks - ticks == 20 * 60 // fps
    assert console.cpu == pytest.approx(1.2, abs=0.01)
    console.exec("heavy=false")
    console.step(frames=2)
    assert console.eval("stat(7)") == fps


def test_a_long_list_of_values_is_not_passed_on_for_nothing(lua):
    console = lua("""
        function cost(...) local before=stat(1) select('#',...) return stat(1)-before end
        short,long=cost(peek(0,63)),cost(peek(0,6400))""")
    assert console.eval("long-short") * FRAME == pytest.approx(100, abs=5)


@pytest.mark.slow
def test_a_slice_ends_early_when_the_host_is_slow(lua):
    """Its 700 turns would each collect a heap of 20,000 tables."""
    console = lua("t={} for i=1,20000 do t[i]={} end ::a:: if (go) x={} stat(0)\n goto a")
    console.step(frames=4)
    console.exec("go=true")
    call = console._emulator.machine.call
    until = call.vm.cycles() + SLICE
    run(call, until)
    assert call.vm.cycles() < until
