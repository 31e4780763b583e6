import numpy as np
import pytest

from console.hardware.memory import Memory
from console.hardware.video.display import coloured, displayed
from console.hardware.video.scanout import scan_out


def snapshot(pokes):
    memory = Memory()
    for address, values in pokes.items():
        memory.write(address, bytes(values))
    return memory.read(0x5F00, 0x2100)


def test_the_low_nibble_is_the_left_pixel():
    picture = displayed(snapshot({0x6000 + 64 * 3 + 1: [0x9C]}))
    assert (picture.shape, picture.dtype) == ((128, 128), np.uint8)
    assert picture[3, :5].tolist() == [0, 0, 12, 9, 0]


@pytest.mark.parametrize(
    ("entry", "colour"), [(8, "ff004d"), (0x78, "ff004d"), (0xFE, "ff6e59"), (0x80, "291814")]
)
def test_bit_7_of_a_display_entry_picks_the_second_set(entry, colour):
    assert coloured(displayed(snapshot({0x5F10: [entry]})))[127, 127].tobytes().hex() == colour


@pytest.mark.parametrize(
    ("mode", "places"),
    [
        (0, {(1, 2)}),
        (1, {(2, 2), (3, 2)}),
        (2, {(1, 4), (1, 5)}),
        (3, {(2, 4), (3, 4), (2, 5), (3, 5)}),
        (4, {(1, 2)}),
        (5, {(1, 2), (126, 2)}),
        (6, {(1, 2), (1, 125)}),
        (7, {(1, 2), (126, 2), (1, 125), (126, 125)}),
        (0x40, {(1, 2)}),
        (129, {(126, 2)}),
        (130, {(1, 125)}),
        (131, {(126, 125)}),
        (133, {(125, 1)}),
        (134, {(126, 125)}),
        (135, {(2, 126)}),
    ],
)
def test_screen_modes(mode, places):
    shown = snapshot({0x5F2C: [mode], 0x6000 + 64 * 2: [0x70]})
    assert {(x, y) for y, x in np.argwhere(displayed(shown)).tolist()} == places
    assert {(n % 128, n // 128) for n, pixel in enumerate(scan_out(shown)) if pixel} == places


def test_marked_rows_use_the_second_palette():
    picture = displayed(snapshot({0x5F5F: [0x10], 0x5F60: [0x8C], 0x5F71: [0b101]}))
    assert picture[7:12, 50].tolist() == [0, 28, 0, 28, 0]


def test_a_gradient_replaces_one_colour_and_marked_rows_take_the_next():
    pokes = {0x5F5F: [0x33], 0x5F60: range(15, -1, -1), 0x5F70: [0x80], 0x5F7F: [0x80]}
    picture = displayed(snapshot({**pokes, 0x6000: [0x23] * 0x2000}))
    assert picture[[0, 6, 7, 8, 16, 126, 127], 0].tolist() == [15, 15, 14, 14, 13, 0, 15]
    assert set(picture[:, 1].tolist()) == {2}
