"""Settings and slots as release 2d0083b left them, and slots whose cart has been moved.

That release wrote fixtures/2, which is never made again. In its window, counter.p8 was taken from
the shelf of /tmp/games. Z was pressed twice before slot 1 was saved, and once more before slot 3.
Then the volume went down two steps, the window was resized, O was given the space bar, and the
cart was made a favourite.
"""

import hashlib
import shutil
from pathlib import Path

import pytest

from console.studio.actions import Action
from console.studio.input.bindings import Target

FIXTURES = Path(__file__).parent / "fixtures" / "2"
COUNTER = "n=0 function _update60() n+=1 end"
OTHER = "function _draw() for star in all(stars) do twinkle(star) end end"


@pytest.fixture
def released(tmp_path):
    """The cart, with the release's home folder beside it."""
    shutil.copytree(FIXTURES, tmp_path / "home")
    return Path(shutil.move(tmp_path / "home" / "counter.p8", tmp_path))


def presses_in_slots(rig):
    found = {}
    for slot in range(1, 7):
        if rig.outcome("f3").startswith("state loaded"):
            found[slot] = rig.eval("presses")
        rig.tap("shift-f2")
    return found


def test_the_releases_settings_open_whole(studio, released):
    rig = studio(released)
    settings, cart = rig.settings, Path("/tmp/games/counter.p8")
    assert (rig.warnings, rig.speaker.volume, settings.numbers("window")) == ([], 0.75, (600, 520))
    assert settings.bindings[Target(0, "keys", "o")] == ("space",)
    assert (settings.paths("shelf"), settings.paths("favourite")) == ([cart.parent], [cart])
    assert settings.paths("recent") == [released, cart]
    rig.close()
    before = (FIXTURES / "settings.txt").read_text().splitlines()
    assert set(before) <= set(settings.path.read_text().splitlines())


@pytest.mark.parametrize("is_moved", [False, True])
def test_the_releases_slots_open_whole(studio, released, is_moved):
    if not is_moved:
        place = hashlib.sha256(bytes(released.resolve())).hexdigest()[:8]
        for path in list(released.parent.glob("home/states/*")):
            path.rename(path.with_name(f"counter-{place}{path.name[16:]}"))
    rig = studio(released)
    assert presses_in_slots(rig) == {1: 2, 3: 3}
    rig.perform(Action.STATES)
    rig.run(6)
    assert (rig.read().count("load"), rig.read().count("empty")) == (2 + 1, 4)  # and the undo


def test_slots_follow_a_folder_that_is_moved_and_moved_back(studio, cart, tmp_path):
    here = cart(COUNTER, "here/game.p8")
    there = tmp_path / "there" / "game.p8"
    rig = studio(here, ticks=10)
    for old, new in ((here, there), (there, here)):
        rig.run(7)
        saved = rig.eval("n")
        rig.outcome("f2")
        old.parent.rename(new.parent)
        rig = studio(new)
        assert (rig.outcome("f3"), rig.eval("n")) == ("state loaded from slot 1", saved)
    assert len(list(tmp_path.glob("home/states/*.state"))) == 1


def test_a_copy_or_another_cart_of_that_name_takes_no_slots(studio, cart):
    first = cart(COUNTER, "first/game.p8")
    studio(first).outcome("f2")
    assert "is empty" in studio(cart(COUNTER, "copy/game.p8")).outcome("f3")
    first.unlink()
    assert "is empty" in studio(cart(OTHER, "other/game.p8")).outcome("f3")
    assert "loaded" in studio(cart(COUNTER, "first/game.p8")).outcome("f3")


def test_a_slot_of_an_earlier_version_plays_on_with_a_notice_until_a_restart(studio, cart):
    path = cart("version=1 " + COUNTER)
    studio(path).outcome("f2")
    rig = studio(cart("version=2 " + COUNTER))
    assert "earlier version" in rig.outcome("f3")
    rig.run(5)
    assert rig.eval("version") == 1
    rig.tap("ctrl-r")
    rig.run()
    assert rig.eval("version") == 2
