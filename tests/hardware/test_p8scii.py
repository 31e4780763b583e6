import pytest

from console.hardware import p8scii


def test_every_byte_comes_back():
    every = bytes(range(256))
    assert p8scii.encode(p8scii.decode(every)) == every


# Lengths and codes as pico-r captured them on 0.2.7, and the manual's table of control codes.
@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("▮", [16]),
        ("゜", [31]),
        ("█", [128]),
        ("🐱", [130]),
        ("⬇\ufe0f", [131]),
        ("❎", [151]),
        ("あ", [154]),
        ("◝", [255]),
        ("¹ᶠ", [1, 15]),
        ("⬇", [0xE2, 0xAC, 0x87]),
        ("❎\ufe0f", [151, 0xEF, 0xB8, 0x8F]),
        ("é", [0xC3, 0xA9]),
        ("𝘢𝘻", [65, 90]),
        ("\udc8b", [139]),
    ],
)
def test_encode(text, codes):
    assert list(p8scii.encode(text)) == codes


def test_printable_has_no_control_codes():
    text = p8scii.printable(bytes(range(256)))
    assert text.replace("\ufe0f", "").isprintable()
    assert p8scii.printable(b"a\x1b[2J\x87") == "a•[2J♥"


def test_strangers():
    assert p8scii.strangers("a♥é⬅\ufe0f⬅❎\ufe0f\udc8b") == ["é", "⬅", "\ufe0f"]
