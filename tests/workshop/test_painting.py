import numpy as np
import pytest

from console.cartridge.cart import BLANK_ROM
from console.workshop import painting
from console.workshop.grids import MAP, SPRITES, Rect, shared_damage


def grid(text):
    return np.array([[int(c.replace(".", "0")) for c in row] for row in text.split()], np.uint8)


def drawn(cells):
    return " ".join("".join(str(int(c)) for c in row) for row in cells).replace("0", ".")


BLANK = grid("..... " * 5)


@pytest.mark.parametrize(
    ("mask", "picture"),
    [
        (painting.line(BLANK, (0, 0), (3, 1)), "11... ..11. ..... ..... ....."),
        (painting.line(BLANK, (6, 6), (3, 3)), "..... ..... ..... ...1. ....1"),
        (painting.rectangle(BLANK, (3, 2), (1, 0), False), ".111. .1.1. .111. ..... ....."),
        (painting.rectangle(BLANK, (-3, 3), (1, 9), False), "..... ..... ..... 11... .1..."),
        (painting.oval(BLANK, (0, 0), (4, 4), False), ".111. 1...1 1...1 1...1 .111."),
        (painting.oval(BLANK, (0, 0), (3, 3), True), ".11.. 1111. 1111. .11.. ....."),
        (painting.oval(BLANK, (0, 0), (2, 2), False), ".1... 1.1.. .1... ..... ....."),
        (painting.oval(BLANK, (0, 0), (5, 5), False), ".1111 1.... 1.... 1.... 1...."),
        (painting.oval(BLANK, (1, 1), (1, 1), False), "..... .1... ..... ..... ....."),
    ],
)
def test_shapes(mask, picture):
    assert drawn(mask) == picture


def test_a_fill_stops_at_corners_and_bounds():
    cells = grid("..1.. .1... 1....")
    assert drawn(painting.flooded(cells, (0, 0), Rect(0, 0, 5, 3))) == "11... 1.... ....."
    assert drawn(painting.flooded(cells, (3, 1), Rect(0, 1, 4, 2))) == "..... ..11. .111."


def test_a_block_of_tiles_is_laid_whole_and_edge_to_edge():
    brush = grid("12 34")
    mask = painting.dabs(BLANK, (1, 1), (3, 1), brush, (1, 1))
    cells = painting.painted(BLANK, mask, brush, (1, 1), Rect(0, 0, 5, 5))
    assert drawn(cells) == "..... .1212 .3434 ..... ....."


def test_a_stamp_may_hang_over_the_edge_and_be_clear():
    cells, block = grid("99 99"), grid("12 3.")
    assert drawn(painting.stamped(cells, block, (-1, 0))) == "29 .9"
    assert drawn(painting.stamped(cells, block, (0, 0), clear=True)) == "12 39"
    assert drawn(painting.stamped(cells, block, (-5, 7))) == "99 99"


def test_snapping():
    assert painting.squared((5, 5), (2, 6)) == (2, 8)
    assert painting.straightened((0, 0), (9, 1)) == (9, 0)
    assert drawn(painting.line(BLANK, (0, 0), painting.straightened((0, 0), (2, 1))))[:11] == (
        "11... ..11."
    )


def test_the_lower_map_is_the_lower_sheet():
    tiles = MAP.read(BLANK_ROM)
    tiles[32, 4] = tiles[63, 127] = 0x21
    rom = MAP.written(BLANK_ROM, tiles)
    assert (rom[0x1004], rom[0x1FFF]) == (0x21, 0x21)
    assert SPRITES.read(rom)[64, 8:10].tolist() == [1, 2]
    assert shared_damage(MAP, BLANK_ROM, rom) == "sprites 129-255"
    assert shared_damage(SPRITES, BLANK_ROM, rom) == "map rows 32-63"
