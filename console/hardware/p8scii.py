"""P8SCII, the console's 256 characters, and the Unicode that stands for them in files."""

import re

# Five glyphs are two code points: a symbol and the selector of its emoji form.
_PAIRED = "⬇⬅🅾➡⬆"
SELECTOR = "\ufe0f"
SPELLINGS: tuple[str, ...] = (
    *"\0¹²³⁴⁵⁶⁷⁸\t\nᵇᶜ\rᵉᶠ▮■□⁙⁘‖◀▶「」¥•、。゛゜",
    *map(chr, range(32, 127)),
    *(
        symbol + SELECTOR if symbol in _PAIRED else symbol
        for symbol in "○█▒🐱⬇░✽●♥☉웃⌂⬅😐♪🅾◆…➡★⧗⬆ˇ∧❎▤▥"
    ),
    *"あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
    *"っゃゅょ",
    *"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
    *"ッャュョ◜◝",
)

# The console's clipboard spells its small letters, codes 65-90, in sans-serif italics.
_SMALL_LETTERS = {chr(ord("𝘢") + letter): chr(ord("A") + letter) for letter in range(26)}
_CODES = {spelling: chr(code) for code, spelling in enumerate(SPELLINGS)} | _SMALL_LETTERS
_BEYOND_ASCII = re.compile(f"[{_PAIRED}]{SELECTOR}|[^\0-\x7f]")
_AS_IN_ASCII = bytes(code for code, spelling in enumerate(SPELLINGS[:128]) if spelling == chr(code))
_PRINTABLE = ("␀", *SPELLINGS[1:9], " ", "␊", *SPELLINGS[11:13], "␍", *SPELLINGS[14:])


def encode(text: str) -> bytes:
    """Unicode as the console reads it: what spells no glyph stays as its UTF-8 bytes.

    That includes an arrow without its selector, and a selector after any other glyph (captured on
    0.2.7 by pico-r). Bytes escaped by Python's "surrogateescape" stand for themselves, as glyphs
    did in early carts.
    """
    return _BEYOND_ASCII.sub(_codes, text).encode("latin-1")


def decode(data: bytes) -> str:
    """P8SCII as the console writes it in .p8 files and by printh()."""
    if not data.translate(None, _AS_IN_ASCII):
        return data.decode("ascii")
    return data.decode("latin-1").translate(SPELLINGS)


def printable(data: bytes) -> str:
    """Like `decode`, but on one line and with no control code that a terminal would act on."""
    return data.decode("latin-1").translate(_PRINTABLE)


def typed(text: str) -> bytes:
    """Text as stat(31) gives it: Shift and a letter is a glyph, as in the console's editor."""
    return b"".join(
        bytes([128 + ord(letter) - ord("A")]) if "A" <= letter <= "Z" else encode(letter)
        for letter in text
        if letter.isprintable() and not strangers(letter)
    )


def strangers(text: str) -> list[str]:
    """The characters of `text` that P8SCII lacks, in order."""
    return [
        found
        for found in _BEYOND_ASCII.findall(text)
        if found not in _CODES and not "\udc80" <= found <= "\udcff"
    ]


def _codes(match: re.Match[str]) -> str:
    return _CODES.get(match[0]) or match[0].encode("utf-8", "surrogateescape").decode("latin-1")
