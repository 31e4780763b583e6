"""--expect"""

from pathlib import Path

import pytest
from PIL import Image
from support import needs_links

BLUE, RED = (29, 43, 83), (255, 0, 77)


@pytest.fixture(autouse=True)
def _a_blue_screen_with_a_red_dot(gate8, cart):
    cart("function _draw() cls(1) pset(btn(1) and 9 or 5,6,8) end", "a.p8")
    Path("right.txt").write_text("0 2\n")


def shot(scale=1, mode="RGB", name="shot.png"):
    picture = Image.new("RGB", (128, 128), BLUE)
    picture.putpixel((5, 6), RED)
    picture = picture.resize((128 * scale, 128 * scale), Image.Resampling.NEAREST)
    (picture.quantize() if mode == "P" else picture.convert(mode)).save(name)
    return picture


@pytest.mark.parametrize(("scale", "mode"), [(1, "RGB"), (3, "RGBA"), (2, "P"), (17, "RGB")])
def test_an_equal_frame_passes_at_any_scale(gate8, scale, mode):
    shot(scale, mode)
    assert gate8("-x a.p8 --frames 2 --expect shot.png") == ""
    assert not Path("shot.diff.png").exists()


def test_a_difference_is_counted_and_shown(gate8):
    shot()
    before = Path("shot.png").read_bytes()
    said = gate8("-x a.p8 --frames 2 --input right.txt --expect shot.png --dump ram", status=1)
    assert "differs in 2 pixels, from (5,6) to (9,6); see shot.diff.png" in said
    assert (Path("shot.png").read_bytes(), Path("ram").stat().st_size) == (before, 65536)
    sheet = Image.open("shot.diff.png").convert("RGB")
    row = [x // 3 for x in range(0, sheet.width, 3) if sheet.getpixel((x, 3 * 16)) == RED]
    assert row == [4 + 5, 136 + 9, 268 + 5, 268 + 9]


def test_one_wrong_pixel_of_an_enlarged_shot_is_a_difference(gate8):
    picture = shot(4)
    picture.putpixel((43, 83), (29, 43, 84))
    picture.save("shot.png")
    assert "1 pixel, from (10,20)" in gate8("-x a.p8 --frames 2 --expect shot.png", status=1)


@needs_links
def test_the_picture_of_a_difference_replaces_no_cart(gate8):
    shot()
    Path("shot.diff.png").symlink_to("a.p8")
    before = Path("a.p8").read_bytes()
    said = gate8("-x a.p8 --frames 2 --input right.txt --expect shot.png", status=1)
    assert "differs in 2 pixels" in said
    assert "no output may replace" in said
    assert Path("a.p8").read_bytes() == before


def test_a_cart_that_fails_is_reported_as_that(gate8, cart):
    shot()
    cart("assert(false,'oh')", "a.p8")
    assert "a.p8:4: oh" in gate8("-x a.p8 --expect shot.png", status=1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--expect none.png", "none.png: cannot be read"),
        ("--expect right.txt", "is not a PNG"),
        ("--expect wide.png", "is 256x128 pixels"),
        ("--expect shot.png --screenshot shot.png", "is an input of this run"),
    ],
)
def test_a_wrong_call_is_refused_before_the_run(gate8, options, cause):
    shot()
    Image.new("RGB", (256, 128)).save("wide.png")
    assert cause in gate8(f"-x a.p8 {options}", status=2)  # with no --frames, it would never end
