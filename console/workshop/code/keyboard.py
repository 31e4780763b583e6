"""Turning typed and pasted Unicode into the console's characters, as PICO-8's editor does."""

import re

from console.hardware import p8scii
from console.workshop.code.lexing import KEYWORDS, lex

PLAIN, SMALL, HIRAGANA, KATAKANA = "", "small letters", "hiragana", "katakana"

_FIRST_GLYPH = 128
_FIRST_KANA = {HIRAGANA: 154, KATAKANA: 204}
# In the order of their codes. The last four are the small ones.
_SYLLABLES = (
    "a i u e o ka ki ku ke ko sa si su se so ta ti tu te to na ni nu ne no ha hi hu he ho "
    "ma mi mu me mo ya yu yo ra ri ru re ro wa wo nn xtu xya xyu xyo"
)
_HEPBURN = {"shi": "si", "chi": "ti", "tsu": "tu", "fu": "hu", "ji": "zi"}
_HEPBURN |= {
    f"{old}{vowel}": f"{new}{vowel}"
    for old, new in [("sh", "sy"), ("ch", "ty"), ("j", "zy")]
    for vowel in "auo"
}
_VOICED = {"g": ("k", 30), "z": ("s", 30), "d": ("t", 30), "b": ("h", 30), "p": ("h", 31)}


def typed(character: str, mode: str, shift: bool) -> bytes:
    """Shift with a letter gives a glyph. A character that the console lacks gives nothing."""
    if character.isascii() and character.isalpha():
        if shift:
            return bytes([_FIRST_GLYPH + ord(character.lower()) - ord("a")])
        return (character.upper() if mode == SMALL else character.lower()).encode()
    return (
        p8scii.encode(character)
        if character.isprintable() and not p8scii.strangers(character)
        else b""
    )


def kana(letters: bytes, mode: str) -> bytes:
    """Letters that were typed in a kana mode, with a finished syllable at their end converted."""
    codes = {each: bytes([n]) for n, each in enumerate(_SYLLABLES.split(), _FIRST_KANA[mode])}

    def spelt(syllable: str) -> bytes:
        syllable = _HEPBURN.get(syllable, syllable)
        if syllable not in codes and syllable[1:] in ("ya", "yu", "yo"):
            first = spelt(syllable[0] + "i")
            return first and first + codes["x" + syllable[1:]]
        if syllable[0] in _VOICED and (plain := _VOICED[syllable[0]][0] + syllable[1:]) in codes:
            return codes[plain] + bytes([_VOICED[syllable[0]][1]])
        return codes.get(syllable, b"")

    text = letters.decode("latin-1")
    for start in range(max(len(text) - 3, 0), len(text)):
        if syllable := spelt(text[start:]):
            before = text[start - 1 : start] if start else ""
            if before == "n":
                return letters[: start - 1] + codes["nn"] + syllable
            if before == text[start]:  # a doubled consonant
                return letters[: start - 1] + codes["xtu"] + syllable
            return letters[:start] + syllable
    return letters


def pasted(text: str) -> bytes:
    """A listing in capitals, as in PICO-8's manual, becomes ordinary letters.

    Any other text keeps its case, which may matter: capitals are the console's small font.
    """
    text = re.sub("\r\n?", "\n", text).replace("\xa0", " ")
    code = p8scii.encode(text)
    names = (token.text for line in code.split(b"\n") for token in lex(line).tokens)
    is_listing = not re.search("[a-z]", text) or any(
        name.isupper() and name.lower() in KEYWORDS for name in names
    )
    return p8scii.encode(re.sub("[A-Z]+", lambda it: it[0].lower(), text)) if is_listing else code
