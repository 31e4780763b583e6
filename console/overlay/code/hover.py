"""What pointing at a word shows: a live value, help, a sprite, a colour or a sound."""

from typing import NamedTuple

from console.debug.inspector import describe
from console.hardware import memory_map as at
from console.hardware.audio import score
from console.hardware.palette import colour_index
from console.lua.numerals import parse_number
from console.lua.values import NIL, ONE
from console.lua.vm.frames import Frame
from console.overlay import art
from console.overlay.code import popups
from console.overlay.code.lines import spelt
from console.overlay.code.popups import Coloured
from console.overlay.code.state import CodeState
from console.overlay.code.values import value_of
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.workshop import sounds
from console.workshop.code import structure
from console.workshop.code.text import Text, Word

# By built-in: the arguments that name a colour, or a sprite.
_COLOURS = {
    b"cls": (0,), b"color": (0,), b"pal": (0, 1), b"palt": (0,), b"pset": (2,), b"sset": (2,),
    b"cursor": (2,), b"circ": (3,), b"circfill": (3,), b"print": (3,), b"line": (4,),
    b"rect": (4,), b"rectfill": (4,), b"oval": (4,), b"ovalfill": (4,), b"rrect": (5,),
    b"rrectfill": (5,),
}  # fmt: skip
_SPRITES = {b"spr": (0,), b"fget": (0,), b"fset": (0,), b"mset": (2,)}
# How carts commonly name what holds one, as in `this.spr=3` or `{col=8}`.
_BY_NAME = dict.fromkeys([b"spr", b"sprite", b"tile"], "sprite") | {b"sfx": "sfx"}
_BY_NAME |= dict.fromkeys([b"col", b"colour", b"color", b"clr"], "colour")
_PICTURE = 64
_ENTRIES = 12  # of a table


class Asset(NamedTuple):
    kind: str  # "colour", "sprite" or "sfx"
    number: int


class Hover(NamedTuple):
    texts: list[Coloured]
    asset: Asset | None = None


def hover(state: CodeState, frame: Frame | None, word: Word) -> Hover | None:
    text, value, texts = state.cursor.text, None, []
    if word.kind == "number":
        value = parse_number(word.text)
        texts = [("Ctrl-drag changes it", theme.DIM)] if state.editing else []
    elif word.kind == "name" and (path := structure.path_at(text, word)):
        if len(path) == 1 and (entry := popups.help_on(word.text)) and _is_called(text, word):
            return Hover([*popups.summary(entry), ("Ctrl-U tells more", theme.DIM)])
        name, value = spelt(text.code[path[0].start : word.stop]), value_of(state, frame, path)
        if value is None:
            return Hover([(f"{name}: a local; stop here (F9) to see it", theme.DIM)])
        texts = [(f"{name} = {describe(state.vm, value, _ENTRIES)}", theme.TEXT)]
        word = word._replace(text=text.code[path[0].start : word.stop], start=path[0].start)
    if value is not None and value < NIL and (kind := _use_of(text, word)):
        asset = Asset(kind, value // ONE)
        if 0 <= asset.number < (score.SFX_COUNT if kind == "sfx" else 256):
            return Hover([(f"{kind} {asset.number}", theme.YELLOW), *texts], asset)
    return Hover(texts) if texts else None


def _is_called(text: Text, word: Word) -> bool:
    following = next(text.words_from(word.stop, 1), word)
    return following.text in (b"(", b"{") or following.kind == "string"


def _use_of(text: Text, word: Word) -> str | None:
    """What kind of asset a number or a path stands for, going by where it is."""
    before = text.words_before(word.start, 1)
    previous, earlier = next(before, word).text, next(before, word).text
    following = next(text.words_from(word.stop, 1), word).text
    if previous in (b"=", b"==") and earlier in _BY_NAME:
        return _BY_NAME[earlier]
    call = structure.call_at(text, word.start)
    if call is None or previous not in (b"(", b",", b"and", b"or"):
        return _BY_NAME.get(structure.last_part(word.text))
    if call.argument in _COLOURS.get(call.name, ()):
        return "colour"
    if (call.name, call.argument, following) == (b"print", 1, b")"):
        return "colour"
    if call.argument in _SPRITES.get(call.name, ()):
        return "sprite"
    return "sfx" if call.name.endswith(b"sfx") and call.argument == 0 else None


def draw(sheet: Sheet, state: CodeState, beside: Box, shown: Hover) -> None:
    box = popups.note(sheet, beside, shown.texts, _PICTURE if shown.asset else 0)
    if shown.asset is None:
        return
    (kind, number), memory = shown.asset, state.timeline.emulator.machine.memory
    if kind == "colour":
        sheet.picture(box.x, box.y, theme.CONSOLE[[[colour_index(number)]]], _PICTURE)
    elif kind == "sprite":
        pixels = art.by_sprite(art.sheet_pixels(art.sheet_bytes(memory)))[number]
        sheet.picture(box.x, box.y, pixels, _PICTURE // 8)
    else:
        sheet.well(box)
        for row, note in enumerate(sounds.notes(memory.read(0, at.GENERAL), number)):
            if note.volume:
                bar = Box(box.x + 2 * row, box.bottom - note.pitch - 1, 2, note.pitch + 1)
                sheet.fill(bar, theme.RAINBOW[note.instrument % len(theme.RAINBOW)])
