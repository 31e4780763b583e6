"""`gate8 check` on games of many files, on many carts, and on carts that run badly."""

import json
from pathlib import Path

import pytest


@pytest.fixture
def problems(gate8):
    def problems(line, status=0):
        found = json.loads(gate8(f"check {line} --json", status))["problems"]
        return [(each["file"], each["line"], each["kind"], each["message"]) for each in found]

    return problems


def test_strict_makes_a_warning_fail(gate8, cart):
    cart("function _drwa() end", "a.p8")
    cart("", "b.p8")
    assert gate8("check a.p8") == gate8("check a.p8 --strict", status=1)
    gate8("check b.p8 --strict")


def test_many_carts_are_all_checked_and_the_worst_sets_the_status(gate8, cart):
    cart("", "a.p8")
    cart("x=", "b.p8")
    said = gate8("check none.p8 b.p8 a.p8", status=2)
    assert all(words in said for words in ("none.p8: cannot", "b.p8:4: error", "1 of 3 carts pass"))
    one, other = json.loads(gate8("check a.p8 b.p8 --json", status=1))
    assert (one["cart"], other["cart"], len(other["problems"])) == ("a.p8", "b.p8", 1)


def test_the_json_of_one_cart_has_the_released_keys(gate8, cart):
    cart("load'b'", "a.p8")
    assert " ".join(json.loads(gate8("check a.p8 --json"))) == (
        "tokens chars compressed problems tabs files functions limits run"
    )


def test_the_other_parts_of_a_game_are_checked_once_and_only_warn(gate8, cart, problems):
    cart("load('act2.p8')\nreload(0,0,1,'data/maps')", "game/a.p8")
    cart("load'a' load'act2'\nload'act3.p8'\nx=math.pi", "game/act2.p8")
    cart("#include none.lua", "game/data/maps.p8")
    assert [found[:3] for found in problems("game/a.p8")] == [
        (str(Path("game/act2.p8")), 6, "standard-lua"),
        (str(Path("game/data/maps.p8")), 4, "missing-cart"),
        (str(Path("game/act2.p8")), 5, "missing-cart"),
    ]
    gate8("check game/a.p8 --strict", status=1)


def test_a_part_that_is_damaged_is_a_warning(cart, problems):
    cart("load'b'", "a.p8")
    Path("b.p8").write_text("hello")
    ((file, _, _, message),) = problems("a.p8")
    assert (file, message[:13]) == ("b.p8", "is not a cart")


@pytest.mark.parametrize(
    "code",
    [
        "load'#from_the_forum'",
        "cstore(0,0,1,'save') reload(0,0,1,'save.p8')",
        "function load() end load'level one'",
        "load('act'..1) reload(0,0,1) reload(0,0,1,'')",
        "load'../above.p8'",
        "load'optional' -- check: ignore",
    ],
)
def test_a_cart_that_need_not_be_there_is_not_missed(cart, problems, code):
    cart(code, "a.p8")
    assert problems("a.p8") == []


@pytest.mark.parametrize(
    ("code", "kind", "words"),
    [
        ("load'Act2'", "letter-case", "'Act2' is 'act2.p8' on the disk"),
        ("reload(0,0,1,'ACT2.P8')", "letter-case", "'ACT2.P8' is 'act2.p8'"),
        ("#include LIB/a.lua", "letter-case", "'LIB' is 'lib'"),
        ("#INCLUDE lib/a.lua", "doubtful", "#INCLUDE in capitals"),
    ],
)
def test_letter_case(cart, problems, code, kind, words):
    cart("", "act2.p8")
    cart("", "lib/a.lua")
    cart(f"\n{code}", "a.p8")
    ((*place, message),) = problems("a.p8")
    assert place == ["a.p8", 5, kind]
    assert words in message


# cls() passes the console's time quickly.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("function _update()\nwhile true do end end", 5, "frame 0, function '_update'"),
        ("function f() cls() end\nfunction _draw() if t()>.15 then\nrepeat f()\nuntil f==1 end end",
         6, "frame 3, function '_draw'"),
        ("function _init() wait() end\nfunction wait()\nwhile 1 do\ncls()\nend end", 6, "'wait'"),
        ("function _draw() end\n::a:: cls() goto a", 5, "main chunk"),
    ],
)  # fmt: skip
def test_a_loop_that_never_ends_is_named(cart, problems, code, line, words):
    cart(code, "a.p8")
    ((*place, message),) = problems("a.p8 --frames 5")
    assert place == ["a.p8", line, "stuck"]
    assert words in message


@pytest.mark.slow
@pytest.mark.parametrize(
    "code",
    [
        "::a:: cls(rnd(16)) goto a",
        "cls(1) ::a:: cls(1) goto a",
        "function _init() while true do cls() flip() end end",
        "function _init() for i=1,30000 do cls() end end function _draw() end",  # for 7 s
    ],
)
def test_a_loop_that_is_meant_is_not(cart, problems, code):
    cart(code, "a.p8")
    assert "stuck" not in [kind for _, _, kind, _ in problems("a.p8 --frames 5")]


def test_dropped_frames_name_what_cost_most_in_the_worst(cart, problems):
    # A cls() is 2,052 cycles, and 136 fill a frame.
    cart(
        "function always() for i=1,50 do cls() end end\n"
        "function spike() for i=1,150 do cls() end end\n"
        "n=0 function _update() always() n+=1 if(n==4)spike()\nend",
        "a.p8",
    )
    ((*_, message),) = problems("a.p8 --frames 9")
    assert "frame 3 needs 147%" in message
    assert message.endswith("75% in spike (a.p8:5), 25% in always (a.p8:4)")
