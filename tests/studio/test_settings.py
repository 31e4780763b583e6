import pytest

from console.studio.input.bindings import Target
from console.studio.settings import Overrides, Settings

JUMP = Target(0, "keys", "o")
GOOD = "version 1\nvolume 64\nwindow 300 400\nplayer1.keys.o space k\nfavourite /é a.p8\n"


@pytest.fixture
def opened(tmp_path):
    def read(data=None, **overrides):
        if data is not None:
            (tmp_path / "settings.txt").write_bytes(data)
        warnings = []
        settings = Settings(tmp_path, warnings.append, Overrides(**overrides))
        settings.warnings = warnings
        return settings

    return read


@pytest.mark.parametrize(
    "text", [GOOD, "\ufeff" + GOOD, GOOD.replace("\n", " \t\r\n"), GOOD.replace("\n", "\r")[:-1]]
)
def test_the_file_as_editors_save_it(opened, text):
    it = opened(text.encode())
    assert (it.volume, it.numbers("window"), it.bindings[JUMP]) == (64, (300, 400), ("space", "k"))
    assert (it.paths("favourite")[0].name, it.warnings) == ("é a.p8", [])


@pytest.mark.parametrize(
    "bad", [b"volume 999", b"volume", b"window 5", b"colour red", b"player1.keys.o f2", b"\xff\0"]
)
def test_a_bad_line_is_named_skipped_and_left_in_place(opened, bad):
    it = opened(b"# mine\n" + bad + b"\n" + GOOD.encode())
    assert (it.volume, len(it.warnings), "settings.txt:2: " in it.warnings[0]) == (64, 1, True)
    it.set_numbers("volume", 32)
    it.close()
    assert it.path.read_bytes() == b"# mine\n" + bad + b"\n" + GOOD.replace("64", "32").encode()


def test_a_long_word_is_cut_short_in_its_warning(opened):
    (warning,) = opened(b"player1.pad.x " + b"z" * 5000).warnings
    assert f":1: {'z' * 40} is nothing on a pad" in warning


def test_utf_16_is_named_and_left_alone(opened):
    it = opened(GOOD.encode("utf-16"))
    it.set_numbers("volume", 32)
    it.close()
    assert ("UTF-16" in it.warnings[0], it.path.read_bytes()) == (True, GOOD.encode("utf-16"))


def test_a_newer_file_is_used_as_far_as_it_is_known(opened):
    it = opened(b"version 2\nshader crt\nvolume 8\n")
    assert (it.volume, "newer" in it.warnings[0], len(it.warnings)) == (8, True, 1)


def test_two_windows_keep_each_others_changes_and_switches_are_not_kept(opened):
    one, other = opened(volume=0, full_screen=True), opened()
    assert (one.volume, one.full_screen) == (0, True)
    one.bind({JUMP: ()})
    other.set_numbers("window", 256, 256)
    one.close()
    other.close()
    it = opened()
    assert (it.bindings[JUMP], it.numbers("window"), it.numbers("version")) == (
        (),
        (256, 256),
        (1,),
    )
    assert (it.volume, it.full_screen) == (256, False)


def test_volume_and_full_screen_are_remembered(studio):
    rig = studio("x=1")
    rig.tap("ctrl-minus", "alt-enter")
    rig.close()
    later = studio(rig.path)
    assert (later.speaker.volume, later.settings.full_screen) == (7 / 8, True)


def test_two_windows_keep_each_others_favourites(opened, tmp_path):
    old, first, second, passing = (tmp_path / f"{number}.p8" for number in range(4))
    one, other = opened(f"favourite {old}\n".encode()), opened()
    for window, carts in ((one, [old, first]), (other, [second, passing]), (other, [passing])):
        for cart in carts:
            window.toggle_favourite(cart)
        window.close()
    assert opened().paths("favourite") == [first, second]
