"""`gate8 convert --minify`"""

import json
import random
import string
import sys
from pathlib import Path

import pytest
from support import skip_for

from console import Console
from console.cartridge.compress import compress
from console.host.carts import read_cart
from console.port import limits
from console.port.minify import shrinko

MINIFY = "convert a.p8 b.p8.png --minify --frames 9"
RENAME = f"{MINIFY} --rename-fields"


@pytest.fixture(autouse=True)
def _shrinko8(gate8):
    skip_for([] if shrinko.is_installed() else ["shrinko"])


@pytest.fixture
def limit(monkeypatch):
    """Lower a limit, so that a short cart can pass it."""
    return lambda size, name="compressed": monkeypatch.setitem(limits.LIMITS, name, size)


def words(count, length=12, seed=0):
    chance = random.Random(seed)
    return ["".join(chance.choices(string.ascii_lowercase, k=length)) for _ in range(count)]


# Each is about 400 bytes compressed, and less than 200 once its names are short.
GLOBALS = " ".join(f"{word}=1" for word in words(40)) + "\n"
FIELDS = "o={" + ",".join(f"{word}=1" for word in words(40)) + "}\n"


def code():
    return read_cart(Path("b.p8.png")).code


def test_a_cart_that_fits_loses_only_comments_and_spaces(gate8, cart):
    path = cart("-- title\n-- by me\n-- note\n#include lib.lua\n__gfx__\n1234", "a.p8")
    Path("lib.lua").write_text("long_name = 1 + 2\nfunction unused()\n  cls()\nend\n?long_name")
    before = path.read_bytes()
    said = gate8(MINIFY)
    assert code() == b"-- title\n-- by me\nlong_name=1+2\nfunction unused()\ncls()\nend\n?long_name"
    assert "75% of the lines (3 of 4), and 0 of 1 functions" in said
    assert (path.read_bytes(), read_cart(Path("b.p8.png")).rom) == (before, read_cart(path).rom)


def test_variables_are_renamed_before_fields(gate8, cart, limit):
    limit(300)
    cart(GLOBALS + "o={field=1}", "a.p8")
    gate8(MINIFY)
    assert words(1)[0].encode() not in code()
    assert b"field" in code()


def test_too_many_tokens_are_rewritten_away(gate8, cart, limit):
    limit(5, "tokens")
    cart("answer=((6*7))", "a.p8")
    gate8(MINIFY)
    assert code() == b"answer=42"


@pytest.mark.parametrize(
    "use",
    [
        "o.hp=7 function f() return o['hp'] end",
        "o.on_hit=7 function f() return o['on_'..chr(104,105,116)] end",
        "o.hp=7 function f() local _ENV=o return hp end",
        "--$preserve: *.hp\no.hp=7 function f() return o[chr(104,112)] end",
        "o.hp=7 function f() return o[split(--[[$language::split member,]]'hp,')[1]] end",
    ],
)
def test_a_field_survives_on_a_line_that_the_proof_never_runs(gate8, cart, limit, use):
    limit(330)
    cart(f"{FIELDS}{use}\n--$preserve: f", "a.p8")
    assert "\nfields" in gate8(RENAME)
    assert Console.load("b.p8.png").eval("f()") == 7


@pytest.mark.parametrize(
    ("effect", "what"),
    [
        ("cls(n)", "the picture differs"),
        ("if(n)print'\\ac'", "the sound differs"),
        ("printh(n)", "the printh output differs"),
        ("printh(n,'log')", "the printh output differs"),
        ("dset(0,n)", "the saved data differs"),
        ("cstore(n,0,1,'save')", "the saved data differs"),
        ("poke(0x8000,n)", "the memory differs"),
        ("n+=1", "the minified cart fails: attempt to perform arithmetic"),
    ],
)
def test_a_cart_that_renaming_breaks_is_caught(gate8, cart, limit, effect, what):
    limit(380)
    broken = f"o.hp=7 function _update() if btn(5) then local n=o[chr(104,112)]\n{effect}\nend end"
    cart(f"cartdata'test' {FIELDS}{broken}", "a.p8")
    Path("keys.txt").write_text("4 32\n")
    Path("b.p8.png").write_text("as it was")
    said = gate8(f"{RENAME} --input keys.txt", status=1)
    assert f"not written: in frame 4, {what}" in said
    assert "--$preserve: hp, *.hp" in said
    assert Path("b.p8.png").read_text() == "as it was"
    assert sorted(path.name for path in Path().iterdir()) == ["a.p8", "b.p8.png", "keys.txt"]


def test_fields_are_renamed_only_when_asked(gate8, cart, limit):
    limit(330)
    cart(FIELDS, "a.p8")
    assert "--rename-fields would make it fit" in gate8(MINIFY, status=1)
    assert "only with `gate8 convert --minify --rename-fields`" in gate8("check a.p8", status=1)
    limit(30)
    assert "--rename-fields" not in gate8(MINIFY, status=1)
    assert not Path("b.p8.png").exists()


@pytest.mark.parametrize("given", ["", "--input keys.txt"])
def test_the_proof_types_keys(gate8, cart, limit, given):
    limit(420)
    reading = "poke(0x5f2d,1) function _update() if(stat(30))printh(moves[stat(31)])\nend"
    cart(f"{FIELDS}moves={{w=-1,s=1,q=0}} {reading}", "a.p8")
    Path("keys.txt").write_text("4 32\n")
    said = gate8(f"convert a.p8 b.p8.png --minify --rename-fields {given}", status=1)
    assert "the printh output differs" in said


@pytest.mark.parametrize(
    "use",
    [
        "local function _update() printh(7) end",
        "local _draw _draw=function() printh(7) end",
        "function _draw() printh(__type(1)=='number' and 7) end",
        "n=7 function _draw() printh(_ENV[chr(110)]) end",
    ],
)
def test_the_names_that_the_console_uses_stay(gate8, cart, limit, use):
    limit(330)
    cart(GLOBALS.replace(" ", " local ").join(["local ", use]), "a.p8")
    assert "\nvariables" in gate8(MINIFY)
    printed = []
    Console.load("b.p8.png", output=printed.append).step()
    assert printed == ["7\n"]


def test_random_input_reaches_what_a_button_does(gate8, cart, limit):
    limit(380)
    cart(FIELDS + "o.hp=7 function _update() if(btnp(4))cls(o[chr(104,112)])\nend", "a.p8")
    assert "the picture differs" in gate8(f"{RENAME} --frames 60", status=1)


def test_a_game_that_comes_back_to_the_cart_comes_back_to_the_minified_one(gate8, cart, limit):
    limit(380)
    cart(FIELDS + "o.hp=7 if(stat(6)=='')load'menu'\ncls(o[chr(104,112)])", "a.p8")
    cart("load('a',nil,'go')", "menu.p8")
    assert "the picture differs" in gate8(RENAME, status=1)


def test_a_cpu_meter_is_named_as_the_cause(gate8, cart, limit):
    limit(20, "tokens")
    cart("function _draw() for i=1,999 do x=((flr(1.5))) end\nprinth(stat(1)) end", "a.p8")
    assert "a.p8:5 reads the CPU load" in gate8(MINIFY, status=1)


def test_what_cannot_fit_says_where_its_size_is(gate8, cart, limit):
    limit(300)
    cart(f"function f() end\nlevel='{''.join(words(50))}'", "a.p8")
    said = gate8(MINIFY, status=1)
    assert "bytes compressed over" in said.partition("even minified")[2]
    assert "tokens by function" in said
    assert "a.p8:5, by itself" in said
    assert not Path("b.p8.png").exists()
    assert "which a .p8 may be" in gate8("convert a.p8 b.p8 --minify --frames 1")


def test_a_failure_of_both_is_told(gate8, cart):
    cart("function _update()\n\nassert(t()<.1)\nend", "a.p8")
    assert "both versions fail there:\na.p8:6" in gate8(MINIFY)


def test_a_hint_cannot_name_a_script_to_run(gate8, cart):
    cart("--$dynamic-include: __init__\nx=1", "a.p8")
    assert "ignoring unrecognized dynamic include" in gate8(MINIFY)


@pytest.mark.parametrize(
    ("text", "outlook"), [(GLOBALS, "would do"), (f"x='{''.join(words(50))}'", "would not do")]
)
def test_check_says_whether_minifying_would_do(gate8, cart, limit, text, outlook):
    limit(300)
    cart(text, "a.p8")
    (problem,) = json.loads(gate8("check a.p8 --json", status=1))["problems"]
    assert f"; minifying {outlook}" in problem["message"]


def test_without_shrinko8_it_says_what_to_install(gate8, cart, limit, monkeypatch):
    limit(300)
    cart(GLOBALS, "a.p8")
    monkeypatch.setitem(sys.modules, "shrinko", None)
    assert "pip install 'gate8[minify]'" in gate8(MINIFY, status=2)
    assert "pip install 'gate8[minify]'" in gate8("check a.p8", status=1)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("a.p8 a.p8 --minify", 2, "no output may replace"),
        ("a.p8 b.txt --minify", 2, "must end in"),
        ("a.p8 no/b.p8 --minify", 2, "no such folder"),
        ("a.p8 b.p8 --minify --frames 0", 2, "prove nothing"),
        ("a.p8 b.p8 --frames 9", 2, "--minify"),
        ("bad.p8 b.p8 --minify", 1, "bad.p8:5"),
    ],
)
def test_wrong_calls(gate8, cart, line, status, cause):
    before = cart("x = 1", "a.p8").read_bytes()
    cart("\nx==1", "bad.p8")
    assert cause in gate8(f"convert {line}", status)
    assert (Path("a.p8").read_bytes(), Path("b.p8").exists()) == (before, False)


@pytest.mark.slow
def test_a_cart_a_fifth_over_the_real_limit_becomes_a_png(gate8, cart):
    names = words(200, length=144)
    functions = [f"function {name}() return {at} end" for at, name in enumerate(names)]
    path = cart("\n".join(functions) + f"\nfunction _draw() ?{names[-1]}()\nend", "a.p8")
    assert len(compress(read_cart(path).code)) >= 1.2 * 15616
    gate8(MINIFY)
    before, after = Console.load("a.p8"), Console.load("b.p8.png")
    before.step(frames=3)
    after.step(frames=3)
    assert before.picture.any()
    assert (before.picture == after.picture).all()
