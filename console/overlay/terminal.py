"""The console's own screen while a cart is stopped: its last picture, with the prompt on it."""

import contextlib
import re
import textwrap
from collections import deque
from collections.abc import Iterator

import numpy as np

from console.debug import prompt, side_effects
from console.debug.timeline import Timeline
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.hardware.audio.device import Audio
from console.hardware.clock import Clock
from console.hardware.memory import Memory
from console.hardware.video.display import Picture, displayed, unpacked
from console.lua.vm.frames import Frame
from console.machine.machine import SHOWN_SIZE, Machine
from console.machine.panels import write
from console.overlay.prompt import Style
from console.workshop.nibbles import joined

_BLACK, _GREY, _WHITE, _RED, _PINK = 0, 6, 7, 8, 14
_COLOURS = {Style.TYPED: _WHITE, Style.OUTPUT: _GREY, Style.WARNING: _PINK}
_SIDE, _LINE, _LETTER = 128, 6, 4
_PAGE = 19  # lines of one command's output, before it waits
_DRAW_STATE_SIZE = at.HARDWARE - at.DRAW_STATE
_CURSOR_X, _CURSOR_Y = at.CURSOR_X - at.DRAW_STATE, at.CURSOR_Y - at.DRAW_STATE
_DISPLAY = at.DISPLAY_PALETTE - at.DRAW_STATE


class Terminal:
    """It has a screen and a draw state of its own, which Lua at the prompt draws on.

    So a game that is resumed finds its screen, camera and palette as it left them.
    """

    columns = _SIDE // _LETTER
    prefers_variables = False

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.transcript = deque[str](maxlen=100)  # the last texts that were written
        self._pixels = np.zeros((_SIDE, _SIDE), np.uint8)
        self._draw_state = bytearray(_DRAW_STATE_SIZE)
        self._waiting = deque[tuple[bytes, int]]()  # lines for the next page, with their colours
        self._lines_on_page = 0
        self._audio: Audio | None = None  # for sfx() and music() while the game stands still
        self._audio_clock = Clock()
        self.reset()

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    def reset(self) -> None:
        """Give the draw state its defaults, but for the cursor."""
        memory, y = Memory(), self._draw_state[_CURSOR_Y]
        memory.reset_registers()
        self._draw_state[:] = memory.read(at.DRAW_STATE, _DRAW_STATE_SIZE)
        self._draw_state[_CURSOR_Y] = y

    def clear(self) -> None:
        self._pixels[:] = self._draw_state[_CURSOR_Y] = 0

    def take_picture(self) -> None:
        """Start from what the game shows, in its colours, except those that our text needs."""
        shown = self.timeline.screen
        self.reset()
        self._pixels = unpacked(shown[at.SCREEN - at.DRAW_STATE :]).copy()
        for colour in set(range(16)) - {_BLACK, *_COLOURS.values()}:
            self._draw_state[_DISPLAY + colour] = shown[_DISPLAY + colour]
        self._draw_state[_CURSOR_Y] = shown[_CURSOR_Y] if shown[_CURSOR_Y] < _SIDE else 0
        self._audio, self._lines_on_page = None, 0
        self._waiting.clear()

    # Text.

    def write(self, text: str, style: Style) -> None:
        self.transcript.append(text)
        if style is Style.TYPED:
            self._lines_on_page = 0
            rows = _cut(_glyphs(text))
        else:
            lines = (_glyphs(line.lower()) for line in text.split("\n"))  # capitals are small here
            rows = [row for line in lines for row in _wrapped(line)]
        self._waiting += ((row, _COLOURS[style]) for row in rows)
        self._write_page()

    def turn_page(self, goes_on: bool) -> None:
        """Show more of a long output, or drop the rest."""
        self._lines_on_page = 0
        if not goes_on:
            self._waiting.clear()
        self._write_page()

    def _write_page(self) -> None:
        while self._waiting and self._lines_on_page < _PAGE:
            y = _make_room(self._pixels, self._draw_state[_CURSOR_Y], 1)
            _write_row(self._pixels, y, *self._waiting.popleft())
            self._draw_state[_CURSOR_X], self._draw_state[_CURSOR_Y] = 0, y + _LINE
            self._lines_on_page += 1

    def picture(self, before: str, after: str, shows_cursor: bool) -> Picture:
        """The screen, with the line that is being typed: its parts before and after the cursor."""
        pixels, start = displayed(self._snapshot()).copy(), _glyphs(f"> {before}")
        rows = [b"more: press enter"] if self.has_more else _cut(start + _glyphs(after) + b" ")
        top = _make_room(pixels, self._draw_state[_CURSOR_Y], len(rows))
        for number, row in enumerate(rows):
            _write_row(pixels, top + number * _LINE, row, _PINK if self.has_more else _WHITE)
        if shows_cursor and not self.has_more:
            *above, last = _cut(start + b" ")
            x, y = _width(last) - _LETTER, top + len(above) * _LINE
            cell = pixels[y : y + _LINE - 1, x : x + _LETTER]
            cell[cell == _BLACK] = _RED
        return pixels

    def _snapshot(self) -> bytes:
        """As RAM from the draw state to the end of the screen."""
        screen = joined(self._pixels)
        return bytes(self._draw_state).ljust(SHOWN_SIZE - len(screen), b"\0") + screen

    # Lua.

    def scope(self) -> tuple[Machine, Frame | None]:
        return self.timeline.emulator.machine, None

    def evaluate(self, lua: str) -> str:
        """A line that draws shows no values: nobody wants those that print() and color() return."""
        machine = self.timeline.emulator.machine
        self._draw_state[_CURSOR_Y] = _make_room(self._pixels, self._draw_state[_CURSOR_Y], 1)
        before, screen = side_effects.observable(machine), self._snapshot()
        try:
            with self._lent_to(machine):
                values = prompt.values(machine, None, lua)
        finally:
            self._draw_state[_CURSOR_X] = 0
            if side_effects.has_changed(before, machine):
                self.timeline.note_edit()
        is_quiet = self._snapshot() != screen or re.match(r"\?|(print|sfx|music)\b", lua)
        return "" if is_quiet else prompt.described(machine, values)

    def next_sound(self) -> bytes:
        """The next 1/60 s of what was played at the prompt."""
        return self._audio.advance(self._audio_clock.tick()) if self._audio else b""

    @contextlib.contextmanager
    def _lent_to(self, machine: Machine) -> Iterator[None]:
        """Put our screen, draw state and sound chip in the place of the game's."""
        memory, call, chip = machine.memory, machine.call, machine.call.audio
        state, screen = (
            memory.read(at.DRAW_STATE, _DRAW_STATE_SIZE),
            memory.read(at.SCREEN, at.PICTURE_SIZE),
        )
        memory.write(at.DRAW_STATE, bytes(self._draw_state))
        memory.write(at.SCREEN, joined(self._pixels))
        if self.timeline.paused:
            if self._audio is None or self._audio.memory is not memory:
                self._audio = Audio(memory)
                self._audio.audible = True
            call.audio = self._audio
        try:
            yield
        finally:
            call.audio = chip
            self._draw_state[:] = memory.read(at.DRAW_STATE, _DRAW_STATE_SIZE)
            self._pixels = unpacked(memory.read(at.SCREEN, at.PICTURE_SIZE)).copy()
            memory.write(at.DRAW_STATE, state)
            memory.write(at.SCREEN, screen)


def _glyphs(text: str) -> bytes:
    """Text as the console's font has it. A control code, as in a file's name, only shows a mark."""
    for stranger in set(p8scii.strangers(text)) - {p8scii.SELECTOR}:
        text = re.sub(f"{re.escape(stranger)}(?!{p8scii.SELECTOR})", "?", text)
    return re.sub(b"[\0-\x0f]", b"?", p8scii.encode(text.expandtabs(1)))


def _width(row: bytes) -> int:
    return _LETTER * (len(row) + sum(code >= 128 for code in row))


def _cut(line: bytes) -> list[bytes]:
    """Break a line wherever the screen ends."""
    rows = [b""]
    for code in line:
        if _width(rows[-1] + bytes([code])) > _SIDE:
            rows.append(b"")
        rows[-1] += bytes([code])
    return rows


def _wrapped(line: bytes) -> list[bytes]:
    """Break a line between its words."""
    rows = textwrap.wrap(line.decode("latin-1"), Terminal.columns) or [""]
    return [part for row in rows for part in _cut(row.encode("latin-1"))]


def _make_room(pixels: Picture, y: int, rows: int) -> int:
    """Scroll until so many rows of text fit at `y`. Returns where `y` has moved to."""
    y = min(y, _SIDE)
    if (excess := min(y + rows * _LINE - _SIDE, y)) > 0:
        pixels[: _SIDE - excess], pixels[_SIDE - excess :] = pixels[excess:].copy(), _BLACK
        return y - excess
    return y


def _write_row(pixels: Picture, y: int, row: bytes, colour: int) -> None:
    """On black, so that it can be read over any picture."""
    pixels[max(y - 1, 0) : y + _LINE, : _width(row)] = _BLACK
    write(pixels, row, 0, y, colour)
