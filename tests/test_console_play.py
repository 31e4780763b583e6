"""`Console.play` and `Console.screenshot`."""

from pathlib import Path

import pytest
from PIL import Image

from console import Button, CartError, Console, FileError

WALKER = "x,luck=0,rnd() function _update() x+=btn()\\1 end function _draw() cls(1) pset(x,0,8) end"


@pytest.fixture
def replay(tmp_path):
    def write(text):
        (tmp_path / "replay.txt").write_text(text)
        return str(tmp_path / "replay.txt")

    return write


@pytest.mark.parametrize("start", [Console, Console.load], ids=["not booted", "booted"])
def test_a_replay_plays_through_the_frame_of_its_last_line(cart, replay, start):
    console = start(cart(WALKER))
    console.play(replay("2 1\n5 4\n"))
    assert (console.frames, console.eval("x")) == (6, 1 + 1 + 1 + 4)


def test_a_last_line_that_changes_nothing_still_sets_the_length(lua, replay):
    console = lua(WALKER)
    console.play(replay("0 1\n9 1\n"))
    assert (console.frames, console.eval("x")) == (10, 10)


def test_a_typed_replay_goes_on_from_where_the_game_is(lua, replay):
    console = lua(WALKER)
    console.step(Button.RIGHT, frames=3)
    console.play(replay("1 1\n2 0\n"))
    console.step(frames=2)
    assert (console.frames, console.eval("x")) == (8, 3 * 2 + 1)


def test_a_recording_starts_again_with_its_own_seed_and_parameter(lua, replay):
    console = lua(WALKER)
    console.step(Button.RIGHT, frames=3)
    console.play(replay("version 2\nseed 1\nparam 6869\n1 1\n"))
    assert (console.frames, console.eval("x"), console.eval("stat(6)")) == (2, 1, "hi")
    assert console.eval("tostr(luck,1)") == "0x0000.14b7"  # as captured after srand(1)


def test_a_seed_that_was_asked_for_outranks_the_recordings(lua, replay):
    console = lua(WALKER, seed=0)
    console.play(replay("seed 1\n1 1\n"))
    assert console.eval("tostr(luck,1)") == "0x0000.8474"  # as captured after srand(0)


@pytest.mark.parametrize("heading", ["", "seed 0\n"])
def test_a_cart_with_its_own_loop_gets_each_frames_buttons(lua, replay, heading):
    console = lua("s='' while true do s..=btn() flip() end")
    console.play(replay(heading + "1 1\n2 2\n3 4\n"))
    assert (console.frames, console.eval("s")) == (4, "0124")


def test_a_failure_is_raised_and_a_recording_recovers_from_it(lua, replay):
    console = lua("function _update() assert(not btn(5),'oh') end")
    with pytest.raises(CartError, match="oh"):
        console.play(replay("3 32\n9 0\n"))
    console.play(replay("seed 0\n9 0\n"))
    assert (console.frames, console.ended) == (10, False)


def test_play_stops_where_the_cart_does(lua, replay):
    console = lua("function _update() if(btn(5))stop()\nend")
    console.play(replay("3 32\n999999999 0\n"))
    assert (console.frames, console.ended) == (4, True)


def test_a_bad_replay_is_named_and_nothing_runs(lua, replay):
    console = lua(WALKER)
    with pytest.raises(FileError, match=r"replay\.txt:3"):
        console.play(replay("seed 1\n0 1\n5 left\n"))
    assert (console.frames, console.eval("x")) == (0, 0)


@pytest.mark.parametrize("scale", [1, 3])
def test_a_screenshot_is_what_is_displayed(lua, tmp_path, scale):
    console = lua("function _draw() cls(1) pset(5,6,8) pal(1,129,1) end")
    console.step()
    console.screenshot(str(tmp_path / "shot.png"), scale=scale)
    picture = Image.open(tmp_path / "shot.png").convert("RGB")
    assert picture.size == (128 * scale, 128 * scale)
    assert picture.getpixel((5 * scale, 6 * scale)) == (255, 0, 77)
    assert sorted(picture.getcolors())[1] == (16383 * scale**2, (17, 29, 53))


@pytest.mark.parametrize("name", ["test.p8", "lib.txt", "replay.txt", "no/shot.png"])
def test_a_screenshot_replaces_nothing_that_the_run_reads(lua, replay, tmp_path, name):
    (tmp_path / "lib.txt").write_text(WALKER)
    console = lua("#include lib.txt")
    console.play(replay("0 1\n"))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(FileError, match=Path(name).name):
        console.screenshot(tmp_path / name)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("scale", [0, -1, 1.5, 33])
def test_a_wrong_scale_is_named(lua, tmp_path, scale):
    with pytest.raises(ValueError, match="from 1 to 32"):
        lua("").screenshot(tmp_path / "shot.png", scale)
