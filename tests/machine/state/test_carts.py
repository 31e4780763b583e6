"""A state carries its cart, so it outlives changes to the cart's files."""

import pytest

from console import Console, StateError

COUNTER = "count,step=0,1\nfunction _update() count+=step end"
LARGE = " ".join(f"name{number}=1" for number in range(12))


@pytest.mark.parametrize(
    "today",
    [
        "-- a comment\n" + COUNTER,
        COUNTER.replace("count+=step", "count-=step"),
        COUNTER + "\n" + LARGE,
        COUNTER + "\nnot yet lua",
    ],
)
def test_a_state_of_an_earlier_version_plays_on_as_it_was(lua, cart, capsys, today):
    old = lua(COUNTER)
    old.step(frames=5)
    console = Console(cart(today))
    console.load_state(old.save_state())
    assert "earlier version" in capsys.readouterr().err
    console.load_state(console.save_state())
    console.step(frames=2)
    assert console.eval("count") == 7
    console.exec("run()")
    console.step(frames=4)
    assert 0 < console.eval("count") <= 4


def test_a_state_of_the_same_code_gives_no_notice(lua, capsys):
    lua(COUNTER).load_state(lua(COUNTER).save_state())
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("old", "name", "today"),
    [
        (COUNTER, "test.p8", "x,y=1,2 function _draw() pset(x,y) end"),
        (COUNTER, "other.p8", COUNTER.replace("+=", "-=")),
        (f"cartdata'one' {LARGE}", "other.p8", "cartdata'two' name1=1"),
    ],
)
def test_a_state_of_an_unrelated_cart_is_refused(lua, cart, old, name, today):
    state = lua(old).save_state()
    with pytest.raises(StateError, match="another cart"):
        Console(cart(today, name)).load_state(state)


@pytest.mark.parametrize(
    ("old", "today"),
    [(LARGE, LARGE + " more=1"), ("cartdata'my_game' a=1", 'cartdata("my_game") b=1')],
)
def test_a_renamed_cart_is_known_by_its_names_or_its_saved_data(lua, cart, old, today):
    state = lua(old).save_state()
    console = Console(cart(today, "renamed.p8"))
    console.load_state(state)
    assert console.eval("{more,b}") == []


@pytest.mark.parametrize("fate", ["changed", "deleted"])
def test_a_state_carries_the_cart_that_was_loaded(lua, cart, fate):
    second = cart(COUNTER, "second.p8")
    old = lua("load'second'")
    old.step(frames=3)
    state, count = old.save_state(), old.eval("count")
    cart("x=1", "second.p8") if fate == "changed" else second.unlink()
    console = Console(cart("load'second'"))
    console.load_state(state)
    console.step(frames=2)
    assert console.eval("count") == count + 2
    with pytest.raises(StateError, match="another cart"):
        Console(cart("y=1", "other.p8")).load_state(state)


def test_a_hot_reload_brings_a_state_up_to_date(lua, cart):
    state = lua(COUNTER).save_state()
    console = Console(cart(COUNTER.replace("+=", "-=")))
    console.load_state(state)
    assert console.reload() == []
    console.step(frames=2)
    assert console.eval("count") == -2
