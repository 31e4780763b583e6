"""The card of keys that F1 shows."""

import pytest

from console.studio import help_picture, scene
from console.studio.input.bindings import Target
from console.studio.tool import Tool

COUNTER = "n=0 function _update60() n+=1 seen=btn() end"


@pytest.fixture
def card(monkeypatch):
    """Open the card, and return its sections as it is drawn."""
    drawn, draw = [], help_picture.help_pages

    def note(sections, window):
        drawn.append(sections)
        return draw(sections, window)

    def read(rig):
        rig.tap("f1")
        scene.compose(rig)
        rig.tap("f1")
        return {title: dict(rows) for title, rows in drawn[-1]}

    monkeypatch.setattr(help_picture, "help_pages", note)
    return read


@pytest.mark.parametrize("key", ["f1", "escape", "z", "space"])
def test_the_game_waits_until_a_key_closes_the_card(studio, key):
    rig = studio(COUNTER)
    rig.tap("f1", "lshift")
    before = rig.eval("n")
    rig.run(5)
    assert (rig.eval("n"), rig.sounds[-1]) == (before, b"")
    rig.tap(key)
    rig.run()
    assert (rig.eval("n"), rig.eval("seen"), rig.menus.is_open) == (before + 1, 0, False)


def test_a_hot_key_closes_the_card_and_works(studio):
    rig = studio(COUNTER)
    rig.tap("f1", "ctrl-m")
    assert (rig.help.is_open, rig.speaker.muted) == (False, True)


def test_it_begins_with_the_two_buttons_as_they_are_bound(studio, card):
    rig = studio(COUNTER)
    rig.settings.bind({Target(0, "keys", "o"): ("space", "lshift")})
    rig.pad_names[0] = "a pad"
    found = card(rig)
    first = list(next(iter(found.values())).items())
    assert first[:2] == [("Space, left Shift", "🅾️ the O button"), ("X, V, M", "❎ the X button")]
    assert (found["player 1"]["arrows"], found["player 2"]["S F E D"]) == ("move", "move")
    assert list(found["player 1's pad"]) == ["A, Y", "B, X", "D-pad", "Start"]


def test_it_lists_the_keys_of_what_is_in_front(studio, card):
    class Prompt(Tool):
        def keys(self):
            return {"Esc": "the editors"}

    rig = studio(COUNTER)
    assert card(rig)["window"]["F11, Alt-Enter"] == "full screen"
    rig.tap("escape")
    found = card(rig)
    assert (found["menu"]["Z, Enter"], "F2" in found["window"]) == ("choose", False)
    rig.tap("escape", "f12")
    rig.game.attach(Prompt())
    found = card(rig)
    assert found["memory page, after Tab or a click"].items() >= rig.overlay.help_keys().items()
    assert found["window"]["Alt-Enter"] == "full screen"  # F11 is the debugger's now
    assert ("Esc" in found["here"], "Esc" in found["window"]) == (True, False)


@pytest.mark.parametrize("size", [(128, 128), (384, 384), (512, 512), (1920, 1080)])
def test_every_page_fits_the_window_and_can_be_reached(studio, size):
    rig, pages = studio(COUNTER), []
    rig.window.size = size
    rig.tap("f1")
    while not pages or len(pages) < rig.help.page_count:
        pages.append(scene.compose(rig)[-1])
        rig.tap("pagedown")
    assert all(page.left >= 0 and page.top >= 0 for page in pages)
    assert len({page.pixels.tobytes() for page in pages}) == len(pages)
    assert (len(pages) == 1) == (size[0] >= 512)
