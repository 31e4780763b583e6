import random
from dataclasses import replace
from pathlib import Path

import pytest

from console.cartridge.cart import Cart
from console.cartridge.text import read_lua
from console.host.carts import read_source
from console.port.check import check


def report(text, path=Path("a.lua"), **fields):
    cart = replace(read_lua(text.encode()), **fields)
    return check(cart, read_source(cart, path))


@pytest.mark.parametrize(
    ("code", "line", "severity", "words"),
    [
        ("x=1\nfunction f()\nif x then\nend\nfunction g() end", 2, "error", "close 'function'"),
        ("x=1\nif x then", 2, "error", "'end' expected"),
        ("\nmax(" + "1," * 300 + "1)", 2, "error", "too complex"),
        ("x=1\ny='open", 2, "error", "unclosed string"),
        ("\nx=math.floor(1.5)", 2, "error", "no math.floor: use flr()"),
        ("x=math.log(2)", 1, "error", "no logarithms"),
        ("t={} table.insert(t,1)", 1, "error", "use add("),
        ("pcall(cls)", 1, "error", "coresume(cocreate(f))"),
        ("_G.x=1", 1, "error", "use _ENV"),
        ("try=pcall", 1, "warning", "no pcall"),
        ("x=('a'):rep(3)", 1, "error", "no :rep()"),
        ("s='ab' x=s:sub(1,1)", 1, "warning", "use sub()"),
        ("a=7\nb=a//2\n", 2, "warning", "// starts a comment"),
        ("score=1\n?scroe\n?scroe", 2, "warning", "'scroe' is read but never set; is it 'score'?"),
        ("PRINT(1)", 1, "warning", "is it 'print'?"),
        ("lives-=1", 1, "warning", "'lives' is read but never set"),
        ("do local n=1 end ?n", 1, "warning", "'n'"),
        ("x=100000", 1, "warning", "100000 is too large for 16.16, and becomes -31072"),
        ("x=32768", 1, "warning", "becomes -32768"),
        ("poke(0x10000,1)", 1, "warning", "too large"),
        ("x=0.00001", 1, "warning", "too small for 16.16, and becomes 0"),
        ("x=1\n?'é'\n?'é'", 2, "warning", "'é' (U+00E9) is not P8SCII"),
        ("--⬅", 1, "warning", "without the emoji selector"),
        ("?'❎\ufe0f'", 1, "warning", "stray emoji selector"),
        ("spr(200)\nmset(0,40,1)", 2, "warning", "share their memory"),
        ("sspr(0,60,8,8,0,0) map(0,20,0,0,16,16)", 1, "warning", "share their memory"),
        ("for y=0,63 do mget(0,y) sget(0,y+0) end sset(0,64)", 1, "warning", "share"),
        ("\nfunction _drwa() end", 2, "warning", "never calls '_drwa'; is it '_draw'?"),
        ("function _Init() end", 1, "warning", "is it '_init'?"),
        ("function _update_60() end", 1, "warning", "is it '_update60'?"),
        ("function _update30() end", 1, "warning", "is it '_update'?"),
        ("function _init() end function update() end", 1, "warning", "is it '_update'?"),
        ("do local function _draw() end end", 1, "warning", "not a top-level name"),
        ("lives=3\nfunction _update() livse=lives-1 end", 2, "warning", "'livse' is set but never"),
        ("lives=3 lifes=lives-1", 1, "warning", "is it 'lives'?"),
        ("local speed=1 ?speed\nsped=2", 2, "warning", "is it 'speed'?"),
        ("score=1 ?score\nscor=0", 2, "warning", "is it 'score'?"),
        ("score=1 ?score\nScore=0", 2, "warning", "is it 'score'?"),
        ("x=1..2", 1, "warning", "may refuse '..' straight after a number"),
        ("x=1..'a'", 1, "warning", "may refuse '..'"),
        ("cls()\nreturn", 2, "warning", "a return outside any function"),
        ("if t() then\nreturn end", 2, "warning", "a return outside any function"),
        ("local a\n" * 142, 142, "warning", "142 locals"),
        ("function f(a)" + "local a " * 136 + "for i=1,2 do\nlocal b end end", 2, "warning", "142"),
        ("?nope --check: ignored", 1, "warning", "'nope'"),
        ("-- check: ignore\n?nope", 2, "warning", "'nope'"),
        ("x= -- check: ignore", 1, "error", "syntax error"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_problem_is_found_on_its_line(code, line, severity, words):
    (problem,) = report(code).problems
    assert (problem.file, problem.line, problem.severity) == ("a.lua", line, severity)
    assert words in problem.message


@pytest.mark.parametrize(
    "code",
    [
        "",
        "math={floor=flr} ?math.floor(1)",
        "local table={} table.n=1",
        "function error() end error()",
        "o={} function o:len() end o:len()",
        "function f() return later end later=1",
        "if(btn(⬅️) or btn(❎))fillp(▒) ?t()",
        "o={x=1} function f(_ENV) return x end",
        "_ENV['a'..1]=1 ?a1",
        "function set(t,s) t[sub(s,2)]=1 end set(_ENV,'♥hp') ?hp",
        "local a,b=_,1",
        "x=-32768 x=32767.99999 x=0xffff.ffff x=0x.0001 x=0.0 x=000000001",
        "fillp(42405.5) poke(32768+(1),@40000)",
        "a=1 b=a // 2 is the old value",
        "spr(200) map(0,0,0,0,128,32)",
        "spr(127) mset(0,40,1)",
        "poke(0x5f56,0x80) spr(200) mset(0,40,1)",
        "function _draw() end function _draw2() end",
        "function _update60() end function _update6() end",
        "function draw() end",
        "function _drwa() end _draw=_drwa",
        "local function _draw() end _ENV._draw=_draw",
        "roomw,roomh,hearts,heart,pos1,pos2=1 ?roomh..hearts..pos1",
        "walkspeed,wallspeed=1,2 ?walkspeed",
        "function oprint() end function dprint() end oprint()",
        "lives,livse=1,2 ?lives.._ENV['livse']",
        "x=1 ..2 x=1 ..'a' function f() return end",
        "local a " * 141,
        "do " + "local a " * 100 + "end " + "local a " * 100,
        "?nope -- check: ignore",
        "x=math.floor(1) //CHECK:IGNORE, as it never runs",
        "x=1" + "+t()" * 1500,
    ],
    ids=lambda code: code[:30],
)
def test_sound_code_has_no_problems(code):
    assert report(code).problems == []


def test_a_map_that_holds_shared_sprites_counts_as_using_them():
    rom = bytes(0x2000) + b"\x80" + Cart().rom[0x2001:]
    assert [problem.kind for problem in report("mget(0,32)", rom=rom).problems] == ["shared-memory"]


@pytest.mark.parametrize(("extra", "lines"), [("", []), ("::a::", [2])])
def test_the_token_limit(extra, lines):
    problems = report("t()" * 4096 + "\n" + extra).problems
    assert [problem.line for problem in problems] == lines
    assert all("8,193 tokens: 1 over" in problem.message for problem in problems)


def test_the_other_limits():
    assert report(" " * 65535).problems == []
    assert "65,536 characters: 1 over" in report(" " * 65536).problems[0].message
    noise = random.Random(0).randbytes(16000).translate(None, b"\n\0")
    (problem,) = report("", code=b"-- " + noise).problems
    assert (problem.severity, problem.line) == ("error", 0)
    assert "over the limit of 15,616" in problem.message


def test_where_the_tokens_go(tmp_path):
    (tmp_path / "lib.lua").write_text("\nfunction one() return nope end\n")
    code = """-- set-up
o={}
#include lib.lua
-->8
function o:go()
 local function inner() if(t())cls()
 end
 foreach(o,function() if t() do while(t())t() end end)
end x=1"""
    main, lib = str(tmp_path / "a.lua"), str(tmp_path / "lib.lua")
    found = report(code, Path(main))
    assert found.tabs == [("0 set-up", main, 1, 8), ("1", main, 5, 31)]
    assert found.files == [(main, main, 1, 34), (lib, lib, 1, 5)]
    assert found.functions == [
        ("o.go", main, 5, 19),
        ("inner", main, 6, 9),
        ("(top level)", main, 1, 6),
        ("one", lib, 2, 5),
    ]
    assert [problem[:2] for problem in found.problems] == [(lib, 2)]
