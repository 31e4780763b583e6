from pathlib import Path

from console import Button, Console


def test_the_starter_moves_beeps_and_checks_clean(gate8):
    assert "gate8 edit a.p8" in gate8("new a")
    assert "no problems found" in gate8("check a.p8")
    console = Console.load("a.p8")
    console.step(Button.RIGHT, 4)
    console.step(Button.O)
    assert (console.eval("x"), console.eval("stat(46)")) == (66, 0)


def test_a_file_that_exists_is_left_alone(gate8):
    Path("a.p8").write_text("mine")
    assert "exists already" in gate8("new a.p8", 2)
    assert Path("a.p8").read_text() == "mine"


def test_editing_a_cart_that_is_not_there_points_to_new(gate8):
    assert "`gate8 new` makes a cart" in gate8("edit a.p8", 2)
