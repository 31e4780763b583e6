"""Pixels and shapes."""

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.api.draw_state import take_colour
from console.api.help import describe
from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.video import registers, shapes
from console.hardware.video.canvas import Canvas, clear
from console.hardware.video.shapes import FILLED, INVERTED, OUTLINE


def _canvas(call: Call, colour: i64) -> Canvas:
    """The canvas, ready for a shape whose colour is the argument of that index."""
    take_colour(call, colour)
    canvas = call.video.canvas
    canvas.begin()
    canvas.use_pen()
    return canvas


def _fill(call: Call, colour: i64) -> i64:
    if registers.inverts(call.memory, call.number(colour)):
        return INVERTED
    return FILLED


def _corners(call: Call, canvas: Canvas) -> tuple[i64, i64, i64, i64]:
    """Left, top, right and bottom on the screen, of two corners in any order."""
    x0, y0 = call.integer(0) - canvas.camera_x, call.integer(1) - canvas.camera_y
    x1, y1 = call.integer(2) - canvas.camera_x, call.integer(3) - canvas.camera_y
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def _charge(call: Call, canvas: Canvas, style: i64) -> None:
    if style == OUTLINE:
        call.charge(costs.outline(canvas.drawn, canvas.rows))
    else:
        call.charge(costs.rounded(canvas.drawn, canvas.rows))


describe("drawing", """
    cls([colour])

    Fills the screen with a colour, or with black. It also resets the clip and moves the text
    cursor to the top left.

    cls(12)
""")  # fmt: skip


@builtin("cls", cost=costs.CLS)
def cls(call: Call) -> None:
    clear(call.memory, call.integer(0))


describe("drawing", """
    pset(x, y, [colour])

    Sets one pixel of the screen. The top left is 0,0 and the bottom right is 127,127.

    pset(64,64,8)
""")  # fmt: skip


@builtin("pset")
def pset(call: Call) -> None:
    canvas = _canvas(call, 2)
    x, y = call.integer(0) - canvas.camera_x, call.integer(1) - canvas.camera_y
    if canvas.shows(x, y):
        canvas.plot(call.memory.ram, x, y, canvas.ink)


describe("drawing", """
    pget(x, y)

    Returns the colour of a pixel of the screen, or 0 outside it. The camera applies.

    pset(3,4,9)
    print(pget(3,4)) --> 9
""")  # fmt: skip


@builtin("pget")
def pget(call: Call) -> None:
    canvas = call.video.canvas
    canvas.begin()
    x, y = call.integer(0) - canvas.camera_x, call.integer(1) - canvas.camera_y
    if canvas.shows(x, y):
        call.give_integer(registers.read_pixel(call.memory, canvas.start, x, y))
    else:
        call.give_integer(registers.outside_value(call.memory, at.OUTSIDE_SCREEN))


describe("drawing", """
    line(x0, y0, x1, y1, [colour])
    line(x1, y1, [colour])
    line()

    Draws a line between two points. With one point, it goes on from the end of the last line.
    After line(), the next point only sets where to start.

    line(10,10,60,10,7)
    line(35,50)
    line(10,10)
""")  # fmt: skip


@builtin("line")
def line(call: Call) -> None:
    """Two ends, or one to go on to from the last, or none to lift the pen; then a colour."""
    memory, coordinates = call.memory, min(call.count & -2, 4)
    canvas, broken = _canvas(call, coordinates), memory.byte(at.LINE_BROKEN) != 0
    registers.write(memory, at.LINE_BROKEN, i64(coordinates == 0))
    if coordinates == 0:
        return
    x0 = call.integer(0) if coordinates == 4 else memory.word(at.LINE_X)
    y0 = call.integer(1) if coordinates == 4 else memory.word(at.LINE_Y)
    x1, y1 = call.integer(coordinates - 2), call.integer(coordinates - 1)
    registers.write_word(memory, at.LINE_X, x1)
    registers.write_word(memory, at.LINE_Y, y1)
    if coordinates == 4 or not broken:
        left, top = canvas.camera_x, canvas.camera_y
        shapes.line(canvas, x0 - left, y0 - top, x1 - left, y1 - top)
        slanting = x0 != x1 and y0 != y1
        call.charge(costs.straight(canvas.drawn) if slanting else costs.filled(canvas.drawn))


describe("drawing", """
    rect(x0, y0, x1, y1, [colour])

    Draws the outline of a rectangle, given two opposite corners. Both corners are part of it.

    rect(0,0,127,127,7)
""")  # fmt: skip


@builtin("rect")
def rect(call: Call) -> None:
    _rectangle(call, OUTLINE)


describe("drawing", """
    rectfill(x0, y0, x1, y1, [colour])

    Draws a filled rectangle, given two opposite corners. Both corners are part of it, so 0,0,7,7
    is 8 pixels wide.

    rectfill(0,100,127,127,3)
""")  # fmt: skip


@builtin("rectfill")
def rectfill(call: Call) -> None:
    _rectangle(call, _fill(call, 4))


def _rectangle(call: Call, style: i64) -> None:
    canvas = _canvas(call, 4)
    left, top, right, bottom = _corners(call, canvas)
    shapes.rectangle(canvas, left, top, right, bottom, style)
    call.charge(costs.filled(canvas.drawn))


describe("drawing", """
    rrect(x, y, w, h, radius, [colour])

    Draws the outline of a rectangle with round corners. Unlike rect, it takes a width and a
    height.

    rrect(20,20,88,30,4,7)
""")  # fmt: skip


@builtin("rrect")
def rrect(call: Call) -> None:
    _rounded_rectangle(call, OUTLINE)


describe("drawing", """
    rrectfill(x, y, w, h, radius, [colour])

    Draws a filled rectangle with round corners. Unlike rectfill, it takes a width and a height.

    rrectfill(20,20,88,30,4,1)
""")  # fmt: skip


@builtin("rrectfill")
def rrectfill(call: Call) -> None:
    _rounded_rectangle(call, _fill(call, 5))


def _rounded_rectangle(call: Call, style: i64) -> None:
    canvas = _canvas(call, 5)
    x, y = call.integer(0) - canvas.camera_x, call.integer(1) - canvas.camera_y
    shapes.rounded_rectangle(canvas, x, y, call.integer(2), call.integer(3), call.integer(4), style)
    _charge(call, canvas, style)


describe("drawing", """
    circ(x, y, [radius], [colour])

    Draws the outline of a circle whose centre is x,y. The radius is 4 if you leave it out.

    circ(64,64,20,7)
""")  # fmt: skip


@builtin("circ")
def circ(call: Call) -> None:
    _circle(call, OUTLINE)


describe("drawing", """
    circfill(x, y, [radius], [colour])

    Draws a filled circle whose centre is x,y. It is 2*radius+1 pixels wide. After poke(0x5f36,2),
    a radius such as 3.5 gives an even width.

    circfill(64,64,20,10)
""")  # fmt: skip


@builtin("circfill")
def circfill(call: Call) -> None:
    _circle(call, _fill(call, 3))


def _circle(call: Call, style: i64) -> None:
    canvas = _canvas(call, 3)
    x, y = call.integer(0) - canvas.camera_x, call.integer(1) - canvas.camera_y
    radius = call.number(2) if call.count > 2 else i64(4 << 16)
    extra = radius >> 15 & i64(registers.option(call.memory, registers.EVEN_CIRCLES))
    shapes.circle(canvas, x, y, radius >> 16, style, extra)
    _charge(call, canvas, style)


describe("drawing", """
    oval(x0, y0, x1, y1, [colour])

    Draws the outline of the ellipse that fits between two opposite corners.

    oval(20,40,108,88,7)
""")  # fmt: skip


@builtin("oval")
def oval(call: Call) -> None:
    _oval(call, OUTLINE)


describe("drawing", """
    ovalfill(x0, y0, x1, y1, [colour])

    Draws the filled ellipse that fits between two opposite corners.

    ovalfill(20,40,108,88,14)
""")  # fmt: skip


@builtin("ovalfill")
def ovalfill(call: Call) -> None:
    _oval(call, _fill(call, 4))


def _oval(call: Call, style: i64) -> None:
    canvas = _canvas(call, 4)
    left, top, right, bottom = _corners(call, canvas)
    if max(right - left, bottom - top) > 0xFFFF:  # only from a forged state; it would never end
        return
    shapes.oval(canvas, left, top, right, bottom, style)
    call.charge(costs.searched(canvas.searched))
    _charge(call, canvas, style)
