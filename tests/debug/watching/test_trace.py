import pytest

from console.cli import main

CODE = """-- @region heat 0x4300 4x2 i8
hero={hp=3} local secret=0
function _update()
 local alias=hero
 if (t()>.09) alias.hp-=.5 name="w"..alias.hp secret+=1
 poke(0x4305,-1)
end"""


@pytest.mark.parametrize(
    ("what", "lines"),
    [
        (
            "hero.hp",
            ["frame 0: test.p8:5: hero.hp: nil -> 3", "frame 1: test.p8:8: hero.hp: 3 -> 2.5"],
        ),
        ("name", ['frame 1: test.p8:8: name: nil -> "w2.5"']),
        ("secret", ["frame 0: test.p8:6: secret: nil -> 0", "frame 1: test.p8:8: secret: 0 -> 1"]),
        ("0x4305", ["frame 0: test.p8:9: 0x4305: 0 -> 255"]),
        ("0x4300+16", ["frame 0: test.p8:9: 0x4305: 0 -> 255"]),
        ("heat", ["frame 0: test.p8:9: heat[1,1]: 0 -> -1"]),
    ],
)
def test_each_change_is_a_line(cart, capsys, monkeypatch, what, lines):
    monkeypatch.chdir(cart(CODE).parent)
    assert main(["run", "test.p8", "--headless", "--frames", "2", "--trace", what]) == 0
    assert capsys.readouterr().err.splitlines() == lines


@pytest.mark.parametrize(
    ("what", "why"),
    [
        ("herro.hp", "has no region, global or field herro"),
        ("hero.mp", "has no region, global or field mp"),
        ("0xffff+2", "is not within RAM"),
        ("0x4300+0", "is not within RAM"),
        ("hero.hp()", "is not an address"),
        ("", "is not an address"),
    ],
)
def test_an_unknown_thing_is_refused(cart, capsys, what, why):
    assert main(["run", str(cart(CODE)), "--headless", "--frames", "2", "--trace", what]) == 2
    assert why in capsys.readouterr().err


def test_a_change_between_frames_has_no_line(cart, capsys):
    path = cart("function _update() end")
    path.with_name("held.txt").write_text("1 2")
    options = ["--frames", "2", "--trace", "0x5f4c", "--input", str(path.with_name("held.txt"))]
    assert main(["run", str(path), "--headless", *options]) == 0
    assert capsys.readouterr().err == f"frame 1: {path}:0: 0x5f4c: 0 -> 2\n"


def test_an_index_wraps_as_in_the_cart(cart, capsys):
    assert main(["-x", str(cart("a={}\na[40000]=1")), "--trace", "a[40000]"]) == 0
    assert "a[40000]: nil -> 1" in capsys.readouterr().err


@pytest.mark.parametrize(
    "code",
    [
        "local function f() a+=1 end function _update() f() end",
        "local o={} function o:f() a+=1 end function _update() o:f() end",
        "local o={f=function() a+=1 end} function _update() o.f() end",
        "steps={function() a+=1 end} function _update() steps[1]() end",
        "_update=function() a+=1 end",
        "function _init() function _update() a+=1 end end",
    ],
)
def test_a_top_level_local_is_found_through_other_locals(cart, capsys, code):
    assert main(["-x", str(cart(f"local a=0\n{code}")), "--frames=1", "--trace=a"]) == 0
    assert capsys.readouterr().err.endswith("test.p8:5: a: 0 -> 1\n")


@pytest.mark.parametrize(
    "code",
    [
        "function f() a=7 end local a=0 function _update() f() a+=1 end",
        "a=0 function _update() a+=1 end local a=7",
        "do local a=7 function f() a+=1 end end a=0 function _update() f() a+=1 end",
        "do local a=0 function _update() a+=1 end end",
        "local a=7 function f() a+=1 end local a=0 function _update() f() a+=1 end",
        "function f(a) function g() a+=1 end end f(7) local a=0 function _update() g() a+=1 end",
        "for f=1,2 do end local a=0 function f() a+=1 end function _update() f() end",
    ],
)
def test_of_two_with_one_name_the_one_in_use_at_the_end_is_meant(cart, capsys, code):
    assert main(["-x", str(cart(code)), "--frames=1", "--trace=a"]) == 0
    lines = capsys.readouterr().err.splitlines()
    assert [line.split(" a: ")[1] for line in lines] == ["nil -> 0", "0 -> 1"]


def test_a_local_that_cannot_be_followed_is_refused(cart, capsys):
    assert main(["-x", str(cart("local a=0 a+=1")), "--trace=a"]) == 2
    assert "a: is a local that no global function leads to" in capsys.readouterr().err
