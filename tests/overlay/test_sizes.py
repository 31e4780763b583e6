"""Every page of both panels, at many sizes."""

import numpy as np
import pytest

from console.hardware import p8scii
from console.overlay.widgets import typeface
from console.overlay.widgets.sheet import Box

BUSY = """
-- @region grid 0x4300 8x8 u8
for i=0,0x42ff,61 do poke(i,rnd(256)) end
sfx(3) foes={1,"two"}
function _update60() poke(0x4300+rnd(64),rnd(256)) pal(1,8) end
function _draw() map(0,0,0,0,2,2) spr(1,rnd(9),3) end
"""
# Width, height, the text size asked for, and the size that the pictorial pages then have.
SIZES = [
    (720, 640, None, 14),
    (726, 768, 40, 14),
    (1030, 1080, None, 20),
    (1500, 1080, 14, 14),
    (530, 500, None, 10),
]


def contrast(one, other):
    """By the formula of WCAG 2, for colours written 0xRRGGBB."""

    def luminance(colour):
        levels = [(colour >> shift & 255) / 255 for shift in (16, 8, 0)]
        red, green, blue = (
            each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in levels
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted((luminance(int(one)), luminance(int(other))))
    return (lighter + 0.05) / (darker + 0.05)


def texts_drawn(panel):
    """Each text with its box, and its least contrast where its ink is solid."""
    sheet, found = panel.sheet, []
    write = sheet.text

    def text(x, y, words, *rest, **named):
        area = sheet.area(Box(x, y, typeface.width(words), typeface.LINE))
        before = area.copy()
        end = write(x, y, words, *rest, **named)
        ink = typeface.shape(words, sheet.text_size)[: len(area), : area.shape[1]]
        solid = ink == 255
        solid[:, sheet.to_pixels(end) - sheet.to_pixels(x) :] = False
        pairs = set(zip(before[solid].tolist(), area[solid].tolist(), strict=True))
        least = min((contrast(*pair) for pair in pairs), default=None)
        found.append((words, Box(x, y, end - x, typeface.LINE), least))
        return end

    sheet.text = text
    panel.draw()
    del sheet.text
    return found


@pytest.fixture
def panels(author):
    author = author(BUSY)
    return author, [author.editors, author.debugger.overlay]


@pytest.mark.parametrize(("width", "height", "asked", "size"), SIZES)
def test_every_page_fills_the_panel_and_can_be_read(panels, width, height, asked, size):
    author, both = panels
    for panel in both:
        panel.resize(width, height, asked)
        for name in panel.pages:
            panel.open(name)
            author.run(2)
            panel.has_focus = True
            texts = texts_drawn(panel)
            assert panel.picture().shape == (height, width, 4)
            assert panel.text_size == size or name in ("lua", "code")
            measured = [(least, words) for words, _, least in texts if least]
            assert len(measured) > 10
            assert min(measured)[0] >= 4.5, name
            for words, box, _ in texts:
                assert min(box) >= 0, (name, words)
                assert box.bottom <= panel.sheet.box.height, (name, words)


@pytest.mark.parametrize("size", [(1, 1), (90, 700), (2000, 40), (333, 251)])
def test_no_panel_is_too_small_to_draw(panels, size):
    for panel in panels[1]:
        panel.resize(*size)
        for name in panel.pages:
            panel.open(name)
            assert panel.render().shape == (size[1], size[0], 3)


def test_a_click_lands_on_the_pixel_that_it_shows_at_any_text_size(panels):
    author, _ = panels
    editors = author.editors
    editors.resize(1030, 1080)
    editors.open("sprites")
    author.keys("delete")
    box, scale, _, _ = editors.page.view
    x, y = (editors.sheet.to_pixels(at + 3 * scale) for at in box[:2])
    editors.page.shows_grid = False
    author.drag((x - 1, y))
    editors.mouse_move(0, 0)
    assert author.pixels(8, 3, 4, 1) == "..7."
    assert editors.render()[y + 4, x - 1 : x + 1].tolist() == [[255, 241, 232], [0, 0, 0]]


@pytest.mark.parametrize("page", ["sprites", "map", "sfx"])
def test_the_click_that_takes_the_keyboard_paints_nothing(panels, page):
    author, _ = panels
    author.editors.open(page)
    author.editors.has_focus, before = False, author.rom
    author.drag((200, 250), (230, 260))
    assert author.editors.has_focus
    assert author.rom == before
    author.drag((200, 250), (230, 260))
    assert author.rom != before


def test_a_click_on_a_tab_takes_the_keyboard(play):
    player = play("", "memory")
    player.overlay.has_focus = False
    player.overlay.mouse_press(150, 10)
    assert (player.overlay.page.name, player.overlay.has_focus) == ("map", True)


def test_it_opens_at_the_failing_line(play):
    player = play("function _update()\n x=1\n x=x.y\nend", ticks=4)
    player.overlay.open()
    assert "test.p8 line 6" in player.read()


@pytest.mark.parametrize("size", typeface.SIZES)
def test_every_character_has_a_shape_of_its_own(size):
    shapes = [typeface.shape(p8scii.decode(bytes([code])), size) for code in range(256)]
    assert len({shape.tobytes() for shape in shapes[:154]}) == 154
    assert [shape.shape for shape in shapes] == [(size, size // 2)] * 128 + [(size, size)] * 128
    assert np.array_equal(typeface.shape("é"), typeface.shape("?"))
