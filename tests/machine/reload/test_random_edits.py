"""On a game that has changed nothing, a reload gives what a cold start does."""

import random

import pytest
from spoiling import FUZZ

from console import Console

START = "a,b,c=1,2,3 t,u={1,2,x=1},{x=2} function f(n) return n end function g() return a end"
# Every global, with what each function gives, and which tables are the same one.
LOOK = """
local function show(v,depth)
 if (type(v)=="function") return "f"..show(v(1),depth+1)
 if (type(v)!="table" or depth>2) return tostr(v)
 local text=tostr(v==t)..tostr(v==u)
 for key in all{1,2,3,4,5,"x","y","m"} do text..=","..show(v[key],depth+1) end
 return "{"..text.."}"
end
local seen={}
for name in all(split"a,b,c,d,t,u,w,f,g,h") do add(seen,show(_ENV[name],0)) end
return {seen,@0x4300,@0x5f2c}
"""
LINES = [
    "{v}={e}", "{v}*={n}", "{v},{V}={e},{e}", "local {v}={e}", "d={e}", "{t}={{{n},x={e}}}",
    "{t}.x={e}", "{t}.y={T}", "add({t},{e})", "{t}={T}", "w={t}", "local {t}={{x={n}}}",
    "for i=1,{n} do {v}+=i end", "if {v}>{n} then {V}={e} end", "function f(n) return n+{n} end",
    "function g() return {v}+{t}.x end", "h={f}", "local function g() return {e} end",
    "{t}.m=function() return {v}+{n} end", "do local k={e} h=function() k+=1 return k end end",
    "setmetatable({t},{{__index={{y={n}}}}})", "poke(0x4300,{e})", "poke(0x5f2c,{n})", "d=nil",
    "w={{function() return {n} end,function() return {v} end}}", "{v}=flr(rnd(99))",
]  # fmt: skip


def random_line(dice):
    names = {key: dice.choice("abc") for key in "vV"} | {key: dice.choice("tu") for key in "tT"}
    names |= {"n": dice.randint(1, 4), "f": dice.choice("fg")}
    value = dice.choice(["{n}", "{V}+{n}", "{T}.x", "f({n})", "g()", "#{T}"]).format(**names)
    line = dice.choice(LINES).format(e=value, **names)
    return line.replace("g() return g()", "g() return f(1)")  # or the top level would never end


def edit(dice, lines):
    for _ in range(dice.randint(1, 2)):
        at, kind = dice.randrange(len(lines)), dice.choice(["change", "add", "delete", "move"])
        line = lines.pop(at) if kind != "add" and len(lines) > 1 else random_line(dice)
        if kind == "move":
            lines.insert(dice.randint(0, len(lines)), line)
        elif kind != "delete":
            lines.insert(at, random_line(dice))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_reload_equals_a_cold_start(cart, seed):
    compared = 0
    for trial in range(12 * FUZZ):
        dice = random.Random(seed << 16 | trial)
        lines = [random_line(dice) for _ in range(dice.randint(2, 9))]

        def write(lines=lines):
            return cart("\n".join([START, *lines, "function _update() end"]))

        console = Console.load(write())
        for _ in range(3):
            before = list(lines)
            edit(dice, lines)
            wanted = Console.load(write()).exec(LOOK)
            notes, state = console.reload(), console.save_state()
            assert (console.exec(LOOK), notes) == (wanted, []), (before, lines)
            console.load_state(state)  # looking has changed the counters
            compared += 1
    assert compared > 20
