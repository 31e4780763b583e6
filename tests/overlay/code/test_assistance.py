"""Completion, signatures, help, errors and warnings."""

from console.overlay.code.pane import problems

HERO = """hero=setmetatable({},{__index={jump=1}})
for name in all(split"speed,spin") do hero[name]=1 end
function _draw() end
"""


def test_built_ins_and_the_carts_names_are_completed(coder):
    me = coder("circle_count=1 --circus\n")
    me.keys("ctrl-down")
    me.type("cir")
    assert me.view.suggestions.words == [b"circ", b"circfill", b"circle_count"]
    me.keys("down enter")
    me.type(" circl\t ci\n")
    assert me.code.endswith(b"circfill circle_count ci\n")


def test_fields_come_from_the_running_game(coder):
    me = coder(HERO)
    me.keys("ctrl-down")
    me.type("hero.")
    assert me.view.suggestions.words == [b"jump", b"speed", b"spin"]
    me.keys("escape")
    assert (me.view.suggestions, me.panel.has_focus) == (None, True)


def test_the_signature_shows_while_a_call_is_typed_and_ctrl_u_explains(coder):
    me = coder()
    me.keys("ctrl-down")
    me.type("\ncircfill(1,")
    assert "circfill( x , y ," in me.read()
    me.keys("left")
    assert "circfill( x" not in me.read()
    me.keys("ctrl-u")
    assert "circfill(x, y," in me.read()


def marked(me):
    """The text that each problem underlines, with its line's row."""
    me.checked()
    return [
        (row.row, each.line[each.columns.start : each.columns.stop])
        for row, each in problems(me.state)
    ]


def test_a_syntax_error_is_shown_at_its_token_and_follows_its_line(coder):
    me = coder("a=1\nb=2")
    assert "6/8192" in me.checked()
    me.keys("down end")
    me.type("+*3")
    assert marked(me) == [(1, b"*")]
    assert "syntax error near '*'" in me.read()
    me.keys("ctrl-up enter")
    assert [row.row for row, _ in problems(me.state)] == [2]
    me.keys("ctrl-n delete")
    assert not problems(me.state)
    assert (marked(me), "8/8192" in me.read()) == ([], True)


def test_a_warning_is_shown_at_its_name(coder):
    me = coder("score=0\nfunction _draw()\n print(score+scroe)\n x=math.floor(1)\nend", ticks=0)
    assert marked(me) == [(3, b"math"), (2, b"scroe")]
    elsewhere = me.point_at("function").count("'scroe' is read")
    assert me.point_at(" print").count("'scroe' is read") == elsewhere + 1


def test_a_missing_include_is_told(coder):
    me = coder()
    me.type("#include gone.lua\n")
    assert marked(me) == [(0, b"#include gone.lua")]
