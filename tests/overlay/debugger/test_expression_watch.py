"""The watch page takes any expression."""

import pytest

FOES = """
foes={}
function kill() printh"killed" return #deli(foes) end
function _update60() add(foes,"ab") r=rnd() end
"""


def watch(player, text):
    player.overlay.text("a")
    player.enter(text)


def test_an_expression_is_followed_and_plotted(play):
    player = play(FOES, "watch", ticks=3)
    watch(player, "#foes*2")
    player.run(5)
    assert player.console.eval("#foes") == 7  # the first tick only boots
    assert "#foes*2 14 6 to 14" in player.read()
    player.overlay.text("x")
    assert "#foes" not in player.read()


@pytest.mark.parametrize("text", ["kill()", "rnd()", "max(#foes,2)", "add(foes,1)", "{t()}"])
def test_watching_changes_nothing(play, text):
    watched, alone = play(FOES, "watch"), play(FOES)
    watch(watched, text)
    watched.run(35)
    alone.run(35)
    assert text in watched.read()
    assert (watched.fingerprint(), watched.printed) == (alone.fingerprint(), [])
    assert watched.console.eval("#foes") == 36


def test_a_carts_own_function_under_a_built_ins_name_is_not_trusted(play):
    player = play("n=0 function count() n+=1 return n end function _draw() end", "watch")
    watch(player, "count()")
    player.run(3)
    assert "count() 1" in player.read()
    assert player.console.eval("n") == 0


@pytest.mark.parametrize(
    ("text", "told"),
    [("r=1", "is a statement"), ("#foes+", "syntax error"), ("#nothing", "attempt to get length")],
)
def test_what_has_no_value_says_why(play, text, told):
    player = play(FOES, "watch")
    watch(player, text)
    assert told in player.read()
