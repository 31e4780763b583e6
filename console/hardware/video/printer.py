"""print(): the text cursor, and P8SCII's control codes."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.video import glyphs, registers
from console.hardware.video.canvas import Canvas
from console.hardware.video.glyphs import Typeface
from console.hardware.video.words import SIDE

FINISHED: Final = -1
SLICE: Final = 1 << 15  # cycles after which a long text lets the machine have its turn
LINE: Final = 6  # the rows that a new line needs, in any font
NO_DECORATION: Final = -1

END: Final = 0
REPEAT: Final = 1
BACKGROUND: Final = 2
MOVE_X: Final = 3
MOVE_Y: Final = 4
MOVE: Final = 5
COMMAND: Final = 6
AUDIO: Final = 7
BACKSPACE: Final = 8
TAB: Final = 9
NEWLINE: Final = 10
DECORATE: Final = 11
FOREGROUND: Final = 12
RETURN: Final = 13
CUSTOM_FONT: Final = 14
BUILT_IN_FONT: Final = 15

_MODES: Final = {
    ord("w"): glyphs.WIDE,
    ord("t"): glyphs.TALL,
    ord("="): glyphs.STRIPEY,
    ord("p"): glyphs.PINBALL,
    ord("i"): glyphs.INVERTED,
    ord("b"): glyphs.PADDED,
    ord("#"): glyphs.SOLID,
    ord("u"): glyphs.UNDERLINED,
}


@final
class Printer:
    """One text on its way to the screen: `start` it, then `run` it until it is FINISHED.

    The closing newline is one more character at the end of the text. So "\\0" stops short of it,
    and a code that still wants a parameter swallows it and reads 0, as the console was seen to.
    """

    def __init__(self, canvas: Canvas, play_text: Callable[[bytes, int], int]) -> None:
        self.canvas: Final = canvas
        self.memory: Final = canvas.memory
        self.face: Final = Typeface(canvas)
        self.play_text = play_text
        self.text = b""
        self.index: i64 = 0
        self.end: i64 = 0
        self.repeats: i64 = 0
        self.repeat_from: i64 = 0  # where the code that is being repeated starts
        self.x: i64 = 0
        self.y: i64 = 0
        self.home_x: i64 = 0
        self.home_y: i64 = 0
        self.last_x: i64 = 0  # of the character before, for decorations
        self.last_y: i64 = 0
        self.last_width: i64 = 0  # for a backspace
        self.decoration: i64 = NO_DECORATION  # where the next character goes, if it is one
        self.furthest_x: i64 = 0
        self.furthest_y: i64 = 0
        self.line_height: i64 = 0  # of the tallest character on this line
        self.scrolls = False
        self.wraps = False
        self.boundary: i64 = 0
        self.delay: i64 = 0  # frames after every character
        self.wait: i64 = 0  # frames to let pass before going on
        self.waited = False
        self.cycles: i64 = 0  # what the last run() cost

    def start(self, text: bytes, x: i64, y: i64) -> None:
        registers.write(self.memory, at.MARGIN, x)
        self._begin(text, x, y)

    def start_at_cursor(self, text: bytes) -> None:
        memory = self.memory
        self._begin(text, memory.byte(at.CURSOR_X), memory.byte(at.CURSOR_Y))
        self.home_x = memory.byte(at.MARGIN)
        self.scrolls = not registers.option(memory, registers.NO_SCROLL)

    def _begin(self, text: bytes, x: i64, y: i64) -> None:
        self.text, self.index, self.repeats = text, 0, 0
        self.end = len(text) + i64(not registers.option(self.memory, registers.NO_NEWLINE))
        self.x = self.home_x = self.furthest_x = x
        self.y = self.home_y = self.furthest_y = y
        self.last_x = self.last_y = self.last_width = self.line_height = self.delay = 0
        self.decoration = NO_DECORATION
        self.scrolls = self.waited = False
        self.wraps, self.boundary = registers.option(self.memory, registers.WRAP_TEXT), SIDE
        self.face.begin()

    def run(self) -> i64:
        """Print on. Returns FINISHED, or the frames (perhaps 0) to let pass before the rest."""
        self.canvas.begin()
        self.wait, self.cycles = FINISHED, 0
        while self.wait == FINISHED and (self.index < self.end or self.repeats > 0):
            code = self._next()
            if code > BUILT_IN_FONT:
                self._place(self.face.load(code), True)
            else:
                self._control(code)
            self.furthest_x = max(self.furthest_x, self.x)
            self.furthest_y = max(self.furthest_y, self.y)
            if self.cycles > SLICE:
                self.wait = max(self.wait, 0)
        registers.write(self.memory, at.CURSOR_X, self.x)
        registers.write(self.memory, at.CURSOR_Y, self.y)
        self.waited = self.waited or self.wait > 0
        return self.wait

    def _next(self) -> i64:
        if self.repeats > 0:
            self.repeats -= 1
            self.index = self.repeat_from
        closing = self.index == len(self.text) and self.index < self.end
        code = self._take()
        return i64(NEWLINE) if closing else code

    def _take(self) -> i64:
        index = self.index
        self.index = min(index + 1, self.end)
        return i64(self.text[index]) if index < len(self.text) else i64(END)

    def _left(self) -> i64:
        return max(len(self.text) - self.index, 0)

    def _parameter(self) -> i64:
        return _digit(self._take())

    def _hex(self, digits: i64) -> i64:
        value: i64 = 0
        for _ in range(digits):
            value = value << 4 | self._parameter() & 0xF
        return value

    def _place(self, raised: i64, padded: bool) -> None:
        """Draw the glyph that the typeface has taken up, and move past it."""
        face, place = self.face, self.decoration
        x, y = self.last_x, self.last_y
        # Even for a decoration: a capture has "a\vfb\vfc" put the c a cell right of the b.
        self.last_x, self.last_y = self.x, self.y
        if place != NO_DECORATION:
            self.decoration = NO_DECORATION
            self._decorate(x + (place & 3) - 2, y + (place >> 2) - 8, raised, padded)
        else:
            if self.wraps and self.x + face.columns() > self.boundary:  # as if it were not wide
                self._new_line()
            self._make_room(face.cell_height(), 1)
            self.line_height = max(self.line_height, face.cell_height())
            self._draw(self.x, self.y - raised, padded)
            self.last_width = face.cell_width()
            self.x += self.last_width
        if self.delay > 0:
            self.wait = self.delay

    def _decorate(self, x: i64, y: i64, raised: i64, padded: bool) -> None:
        self.furthest_x, self.furthest_y = max(self.furthest_x, x), max(self.furthest_y, y)
        self._draw(x, y - raised, padded)

    def _draw(self, x: i64, y: i64, padded: bool) -> None:
        self.canvas.drawn = 0
        self.face.draw(x, y, padded)
        self.cycles += costs.character(self.face.outline != 0, self.canvas.drawn)

    def _new_line(self) -> None:
        self.x = self.home_x
        self.y += self.line_height or self.face.height  # a blank line is never tall
        self.line_height = 0

    def _make_room(self, height: i64, least: i64) -> None:
        """If the screen ends within `height` rows of the cursor, scroll by at least `least`."""
        rows = self.y - self.canvas.camera_y + height - SIDE
        if self.scrolls and rows > 0:
            rows = max(rows, least)
            self.canvas.scroll(rows, 0)
            self.y -= rows
            self.last_y -= rows
            self.cycles += costs.SCROLL

    def _control(self, code: i64) -> None:
        face = self.face
        if self.index <= len(self.text):  # the closing newline is in the price of the call
            self.cycles += costs.CONTROL_CODE
        if code == NEWLINE:
            self._new_line()
            self._make_room(LINE, LINE)
        elif code == END:
            self.index, self.repeats = self.end, 0
        elif code == REPEAT:
            self.repeats = self._parameter()
            self.repeat_from = self.index
            self._take()
        elif code == FOREGROUND:
            registers.write(self.memory, at.PEN, self._parameter())
        elif code == BACKGROUND:
            face.background = self._parameter()
            face.turn(glyphs.SOLID, True)
        elif code == COMMAND:
            self._command(self._take())
        elif code == AUDIO:
            start = min(self.index, len(self.text))
            self.index = self.play_text(self.text, start)
            self.cycles += costs.SOUND + self.index - start
        elif code == DECORATE:
            self.decoration = self._parameter()
        elif code >= CUSTOM_FONT:
            face.select(code == CUSTOM_FONT)
        else:
            self._move(code)

    def _move(self, code: i64) -> None:
        if code in (MOVE_X, MOVE):
            self.x += self._parameter() - 16
        if code in (MOVE_Y, MOVE):
            self.y += self._parameter() - 16
        elif code == RETURN:
            self.x = self.home_x
        elif code == BACKSPACE:
            self.x -= self.last_width or self.face.across(self.face.width)
        elif code == TAB:
            origin = self.home_x if self.face.tabs_from_home() else i64(0)
            self.x += self.face.tab - (self.x - origin) % self.face.tab

    def _command(self, letter: i64) -> None:
        face = self.face
        if ord("1") <= letter <= ord("9"):
            self.wait = 1 << letter - ord("1")
        elif letter == ord("d"):
            self.delay = self._parameter()
        elif letter == ord("c"):
            self._clear(self._parameter())
        elif letter == ord("g"):
            self.x, self.y = self.home_x, self.home_y
        elif letter == ord("h"):
            self.home_x, self.home_y = self.x, self.y
        elif letter == ord("j"):
            self.x = 4 * self._parameter()
            self.y = 4 * self._parameter()
        elif letter == ord("r"):
            self.wraps, self.boundary = True, 4 * self._parameter()
        elif letter == ord("s"):
            face.tab = 4 * self._parameter() or i64(glyphs.DEFAULT_TAB)
        elif letter == ord("x"):
            face.width = self._parameter()
            face.wide_width = face.width + 4
        elif letter == ord("y"):
            face.height = self._parameter()
        elif letter == ord("o"):
            self._outline()
        elif letter in (ord("@"), ord("!")):
            address = self._hex(4)
            self._poke(address, self._hex(4) if letter == ord("@") else len(self.text))
        elif letter in (ord("."), ord(","), ord(":"), ord(";")):
            self._one_off(letter >= ord(":"), letter in (ord(","), ord(";")))
        elif letter == ord("-"):
            self._turn(self._take(), False)
        else:
            self._turn(letter, True)

    def _turn(self, letter: i64, on: bool) -> None:
        if letter == ord("$"):
            self.wraps = on
        elif letter == ord("o"):
            self.face.outline = 0
            self.face.turn(glyphs.HOLLOW, False)
        else:
            self.face.turn(_MODES.get(letter, 0), on)

    def _one_off(self, in_hex: bool, padded: bool) -> None:
        if in_hex and self._left() < 16:  # too few digits are printed as text
            return
        for row in range(i64(8)):
            self.face.load_row(row, self._hex(2) if in_hex else self._take())
        self.cycles += costs.ONE_OFF_GLYPH
        self._place(0, padded)

    def _outline(self) -> None:
        if self._left() == 0:  # unlike other codes, it then leaves the closing newline
            return
        colour = self._take()
        in_pen = colour in (ord("$"), ord("!"))
        self.face.outline_colour = self.memory.byte(at.PEN) if in_pen else _digit(colour)
        self.face.turn(glyphs.HOLLOW, colour == ord("!"))
        self.face.outline = self._hex(2)

    def _clear(self, colour: i64) -> None:
        """Unlike cls(), it keeps to the clip, and leaves that and the margin as they are."""
        self.canvas.scroll(SIDE, colour & 0xF)
        self.x = self.y = self.line_height = 0
        self.cycles += costs.CLS

    def _poke(self, address: i64, count: i64) -> None:
        """A poke that wants more than the text has left ends the text, newline and all."""
        left = self._left()
        for offset in range(min(count, left)):
            self.memory.poke(address + offset, self._take())
        if count > left:
            self.index, self.repeats = self.end, 0
        self.canvas.begin()  # it may have been the draw state
        self.cycles += costs.EXTRA_VALUE * min(count, left)


def _digit(code: i64) -> i64:
    """Hexadecimal, but going on past f and even past z. Anything else is 0."""
    if code >= ord("a"):
        return code - ord("a") + 10
    if ord("A") <= code <= ord("Z"):
        return code - ord("A") + 10
    return code - ord("0") if ord("0") <= code <= ord("9") else i64(0)
