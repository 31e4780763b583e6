import pytest
from support import needs_links

from console.host import bundled
from console.host.cache import cache_folder
from console.host.carts import read_cart, write_cart
from console.studio import scene
from console.studio.actions import Action
from console.studio.menus import catalogue
from console.studio.menus import search as searching
from console.studio.menus.catalogue import read_cover

LOOP = "\nprinth(stat(6)..'ran') function _update60() end"
GAMES = [path.name for path in bundled.games()]


@pytest.fixture
def folder(cart, tmp_path):
    cart("-- Café Zebra\n-- by ann" + LOOP, "carts/apple.p8")
    cart("x=1" + LOOP, "carts/Banana.p8")
    cart("-- deep sea" + LOOP, "carts/more/diver.p8")
    label = "\n__label__\n" + ("e" * 128 + "\n") * 128
    write_cart(tmp_path / "carts/cherry.p8.png", read_cart(cart("-- pink" + LOOP + label)))
    (tmp_path / "carts/cut.p8.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    (tmp_path / "carts/notes.txt").write_text("no cart")
    (tmp_path / "carts/._apple.p8").write_text("what macOS leaves on a memory stick")
    return tmp_path / "carts"


def names(rig):
    return [item.name for item in rig.menus.stack[-1].items]


def playing(rig):
    rig.run(3)
    return rig.visible_game and rig.visible_game.path.name


def search(rig, text):
    rig.events.text(text)
    rig.wait_for(lambda: "..." not in rig.read(), "the search")
    return names(rig)


def test_labels_titles_and_faults_are_shown_and_no_code_runs(studio, folder):
    rig = studio(folder)
    rig.window.size = (900, 500)
    assert names(rig) == [*GAMES, "more", "apple.p8", "Banana.p8", "cherry.p8.png", "cut.p8.png"]
    rig.wait_for(lambda: "damaged" in rig.read(), "the last cart")
    assert all(title in rig.read() for title in ("Café Zebra", "Banana", "pink"))
    assert (scene.compose(rig)[0].pixels == (255, 119, 168)).all(axis=2).sum() >= 128 * 128
    assert (rig.printed, rig.warnings) == ([], [])


def test_only_the_carts_in_view_are_read(studio, tmp_path, monkeypatch):
    for number in range(2000):
        (tmp_path / f"{number}.p8").touch()
    read = []
    monkeypatch.setattr(catalogue, "read_cart", lambda path: read.append(path) or read_cart(path))
    rig = studio(tmp_path, ticks=0)
    assert (len(names(rig)), "more" in rig.read(), read) == (2000 + len(GAMES), False, [])
    rig.run(30)
    rig.tap("end")
    rig.wait_for(lambda: tmp_path / "999.p8" in read, "the last")
    assert len(read) < 30


def test_a_search_finds_names_titles_and_authors_in_every_folder(studio, folder):
    rig = studio(folder)
    for text, found in (
        ("sea dee", ["diver.p8"]),
        ("BANA", ["Banana.p8"]),
        ("by ann", ["apple.p8"]),
    ):
        rig.tap("escape" if rig.menus.stack[-1].browser.query else "home")
        assert search(rig, text) == found
    assert search(rig, "x") == []
    rig.tap("enter", "down", "home", "backspace", "home", "enter")
    assert playing(rig) == "apple.p8"


def test_titles_are_cached_until_a_cart_changes(studio, folder, cart, monkeypatch):
    assert search(studio(folder), "deep") == ["diver.p8"]
    cart("-- deep space", "carts/Banana.p8")
    read = []
    monkeypatch.setattr(searching, "read_cover", lambda it: read.append(it.name) or read_cover(it))
    assert (search(studio(folder), "deep"), read) == (["Banana.p8", "diver.p8"], ["Banana.p8"])
    for damage in ("{", "[1]"):
        for path in cache_folder().glob("*.titles"):
            path.write_text(damage)
        assert search(studio(folder), "sea") == ["diver.p8"]


@needs_links
def test_a_search_survives_links_that_loop(studio, folder):
    (folder / "more/again").symlink_to(folder)
    (folder / "self.p8").symlink_to("self.p8")
    assert search(studio(folder), "diver") == ["diver.p8"]


def test_keys_alone(studio, folder):
    rig = studio(folder)
    rig.tap(*["right"] * len(GAMES), "enter")
    assert names(rig) == ["diver.p8"]
    rig.tap("ctrl-f", "escape", "right", "enter")
    assert (playing(rig), rig.printed) == ("apple.p8", ["ran"])
    for key in ("enter", "up", "enter"):  # the pause menu's last row
        rig.tap(key)
        rig.run(2)
    rig.tap("tab")
    assert names(rig) == ["apple.p8"]
    rig.tap("tab", "enter")
    assert playing(rig) == "diver.p8"


def test_a_pad_alone(studio, folder):
    rig = studio(folder)
    rig.push("dpup dpleft dpleft dpright dpright dpright a dpright a stickleft a")
    assert rig.menus.stack[-1].browser.query == "ba"
    rig.wait_for(lambda: names(rig) == ["Banana.p8"], "the search")
    rig.push("dpdown dpdown y a")
    assert playing(rig) == "Banana.p8"
    rig.push("start dpup a b leftshoulder")
    assert names(rig) == ["Banana.p8"]
    rig.push("start dpdown dpdown dpdown dpleft" + " dpdown" * 9 + " a")
    assert (rig.speaker.volume, rig.is_over) == (7 / 8, True)


@pytest.mark.parametrize("size", [(512, 512), (1920, 1080), (256, 256)])
def test_the_mouse_alone(studio, folder, size):
    rig = studio(folder)
    rig.window.size = size
    rig.click(len(GAMES))
    rig.click("up")
    rig.click(len(GAMES))
    rig.click(0)
    assert playing(rig) == "diver.p8"
    rig.events.mouse_press(9, 9, 2)
    rig.click("favourite")
    rig.click("shelf")
    rig.click("favourite")
    assert names(rig) == ["diver.p8"]


def test_the_wheel_scrolls_and_stops_at_the_ends(studio, cart, tmp_path):
    for number in range(30):
        cart("", f"{number}.p8")
    rig = studio(tmp_path)
    for steps, place in ((-99, 29 + len(GAMES)), (99, 0)):
        assert place not in rig.menus.canvas().spots
        rig.events.scroll(9, 9, steps)
        assert place in rig.menus.canvas().spots


def test_a_cart_that_cannot_load_says_why_and_the_game_behind_goes_on(studio, folder, cart):
    rig = studio(folder / "apple.p8")
    first = rig.game
    rig.perform(Action.SHELF)
    rig.play(cart("#include gone.lua"))
    assert "gone.lua" in rig.warnings[0]
    search(rig, "apple")
    rig.tap("enter")
    assert (playing(rig), rig.game) == ("apple.p8", first)


def test_drops(studio, folder, cart):
    rig = studio(folder)
    rig.events.drop(folder / "more")
    assert names(rig) == [*GAMES, "diver.p8"]
    for path in (folder / "apple.p8", cart("serial(0x805,0,0)" + LOOP, "reader.p8")):
        rig.events.drop(path)
        assert playing(rig) == path.name
    rig.events.drop(folder / "apple.p8")
    assert (playing(rig), rig.eval("stat(120)")) == ("reader.p8", True)


def test_shutdown_leads_back_to_the_shelf_and_saved_data_is_written(studio, cart, tmp_path):
    rig = studio(tmp_path)
    rig.play(cart("cartdata'a' dset(0,5) function _draw() end", "a.p8"))
    rig.run(3)
    rig.play(cart("cartdata'a' printh(dget(0)) extcmd'shutdown'", "b.p8"))
    assert (playing(rig), rig.is_over, rig.printed) == (None, False, ["5"])


def test_the_bundled_games_are_there_with_no_folder_and_the_last_folder_is_kept(studio, folder):
    rig = studio(bundled.GATES, ticks=0)
    rig.perform(Action.SHELF)
    assert names(rig) == GAMES
    studio(folder).close()
    rig = studio(bundled.GATES, ticks=0)
    rig.perform(Action.SHELF)
    assert "apple.p8" in names(rig)


@needs_links
def test_a_favourite_that_is_a_link_has_its_heart(studio, cart, tmp_path):
    (shelf := tmp_path / "shelf").mkdir()
    (shelf / "link.p8").symlink_to(cart(LOOP))
    rig = studio(shelf)
    rig.tap("end", "ctrl-f", "home")
    assert rig.read().count("♥") == 2  # the other is on the cart that has the focus


def test_a_cart_with_no_title_goes_by_its_whole_name(cart):
    assert read_cover(catalogue.Item(str(cart(LOOP, "dr. who 1.2.p8")))).title == "dr. who 1.2"
