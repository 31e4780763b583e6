from pathlib import Path

import pytest

from console import Button, Console
from console.host.carts import read_cart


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


def test_editing_it_without_its_ending_points_to_the_file(gate8):
    gate8("new a")
    assert "is it a.p8?" in gate8("edit a", 2)


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Coin_Hunt-2.p8", b"coin hunt 2"),
        ("v1.2.P8.png", b"v1.2"),
        ("café.p8", b"cafe"),
        ("игра.p8", b"my game"),
    ],
)
def test_its_title_is_its_name(gate8, name, title):
    gate8(f"new {name}")
    assert read_cart(Path(name)).title[0] == title
    assert "no problems found" in gate8(f"check {name}")
