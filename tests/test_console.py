"""The Python API."""

from datetime import datetime

import pytest

from console import CartError, Console, FileError, Input


def test_ram_by_index_and_slice(lua):
    console = lua("poke(0x4300,1,2,3)")
    assert (console.ram[0x4301], console.ram[0x4300:0x4303], len(console.ram)) == (
        2,
        b"\1\2\3",
        65536,
    )
    console.ram[0x4300] = 9
    console.ram[-2:] = [7, 8]
    assert console.eval("{@0x4300,%0xfffe}") == [9, 0x807]
    with pytest.raises(ValueError, match="3 bytes for 2"):
        console.ram[0:2] = b"abc"
    with pytest.raises(IndexError):
        console.ram[65536] = 0


def test_eval_gives_python_values(lua):
    console = lua("t={1,0.5,'♥',{a=true}} t[5]=t")
    value = console.eval("t")
    assert value[:4] == [1, 0.5, "♥", {"a": True}]
    assert value[4] is value
    assert console.eval("nothing") is None


@pytest.mark.parametrize(
    "expression",
    ["1+", "x.y", pytest.param("(function() ::a:: cls() goto a end)()", marks=pytest.mark.slow)],
)
def test_a_failed_eval_leaves_the_cart_running(lua, expression):
    console = lua("n=0 function _update() n+=1 end")
    with pytest.raises(CartError):
        console.eval(expression)
    console.step(frames=2)
    assert console.eval("n") == 2


def test_consoles_share_nothing(cart):
    path = cart("n=rnd() function _update() n+=1 poke(0,n) end")
    first, second, reseeded = Console.load(path), Console.load(path), Console.load(path, seed=1)
    first.step(frames=3)
    assert (first.eval("n") - second.eval("n"), second.ram[0]) == (3, 0)
    assert reseeded.eval("tostr(n,1)") == "0x0000.14b7"  # as captured after srand(1)


def test_the_token_limit(lua):
    assert lua("x=1 " * 2730 + "::a:: ::b::").eval("x") == 1
    over = "x=1 " * 2731
    with pytest.raises(CartError, match="program too large: 8193 / 8192 tokens"):
        lua(over)
    with pytest.raises(CartError, match="program too large"):
        lua(over + "end")
    assert lua(over, limits=False).eval("x") == 1


def test_the_character_limit(lua):
    lua("--" + "♥" * 65533)
    with pytest.raises(CartError, match="65536 / 65535 characters"):
        lua("--" + "♥" * 65534)
    with pytest.raises(CartError, match="65536 / 65535 characters"):
        lua("--" + "♥" * 65533 + "\n")


def test_eval_after_a_syntax_error_gives_that_error(cart):
    console = Console(cart("x=="))
    for _ in range(2):
        with pytest.raises(CartError, match="near '=='"):
            console.eval("1")


def test_a_missing_cart(tmp_path):
    with pytest.raises(FileError, match=r"absent\.p8"):
        Console.load(tmp_path / "absent.p8")


def test_run_keeps_the_parameter_and_upper_memory(lua):
    console = lua("""
        printh(stat(6)..@0x8000..@0) poke(0,1) poke(0x8000,@0x8000+1)
        if (@0x8000==1) run'p'
        if (@0x8000==2) run()""")
    console.step(frames=9)
    assert console.printed == ["00", "p10", "p20"]


def test_load_and_its_breadcrumb(lua, cart):
    cart("printh(stat(6)..stat(100)) poke(0x4300,1) extcmd'go_back'", "sub/level.p8")
    console = lua("printh((load'absent')) if (@0x4300==0) load('sub/level','map','x')")
    console.step(frames=9)
    assert console.printed == ["false", "xmap", "false"]


def test_the_date_follows_console_time(lua):
    console = lua(
        "function _draw() end", started=datetime.fromisoformat("2030-12-31T23:59:58+01:00")
    )
    console.step(frames=60)
    assert console.eval("{stat(90),stat(91),stat(93),stat(80),stat(83),stat(85)}") == [
        2031,
        1,
        0,
        2030,
        23,
        0,
    ]


def test_there_is_one_count_of_frames(lua):
    console = lua("n=0 function _update60() n+=1 end")
    for _ in range(20):
        console._emulator.tick(Input)
    console.step(frames=5)
    assert console.eval("n") == console.frames == 25
