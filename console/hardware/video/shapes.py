"""Lines, rectangles, circles and ovals, pixel for pixel as captures of the console show them."""

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from console.hardware.video.canvas import FAR, Canvas

OUTLINE: Final = 0
FILLED: Final = 1
INVERTED: Final = 2  # everything but the shape

HALF: Final = 0x8000
_ROOTS: Final = vec[u8](b"".join([bytes([root]) * (2 * root + 1) for root in range(128)]))


def walk(canvas: Canvas, x0: i64, y0: i64, x1: i64, y1: i64) -> tuple[i64, i64, i64, i64]:
    """How a line goes down the screen (y0 <= y1): its 16.16 steps, and which of them may show.

    This is not Bresenham's line: it starts from the middle of a pixel, and its slope is cut
    toward zero.
    """
    across, down = abs(x1 - x0), y1 - y0
    length = max(across, down)
    if across < down:
        first, last = canvas.top - y0, canvas.bottom - 1 - y0
    elif x0 <= x1:
        first, last = canvas.left - x0, canvas.right - 1 - x0
    else:
        first, last = x0 - canvas.right + 1, x0 - canvas.left
    step_x, step_y = (across << 16) // max(length, 1), (down << 16) // max(length, 1)
    return step_x if x0 <= x1 else -step_x, step_y, max(first, 0), min(last, length)


def line(canvas: Canvas, x0: i64, y0: i64, x1: i64, y1: i64) -> None:
    if y0 > y1:
        x0, y0, x1, y1 = x1, y1, x0, y0
    if x0 == x1 or y0 == y1:
        canvas.box(min(x0, x1), y0, max(x0, x1), y1)
        return
    ram = canvas.memory.ram
    step_x, step_y, first, last = walk(canvas, x0, y0, x1, y1)
    for step in range(first, last + 1):
        x, y = x0 + (HALF + step * step_x >> 16), y0 + (HALF + step * step_y >> 16)
        if canvas.shows(x, y):
            canvas.plot(ram, x, y, canvas.ink)
            canvas.drawn += 1


def rectangle(canvas: Canvas, x0: i64, y0: i64, x1: i64, y1: i64, style: i64) -> None:
    """Here and below, (x0, y0) is the top left corner and (x1, y1) the bottom right."""
    if style == FILLED:
        canvas.box(x0, y0, x1, y1)
    elif style == INVERTED:
        _above_and_below(canvas, y0, y1)
        canvas.box(-FAR, y0, x0 - 1, y1)
        canvas.box(x1 + 1, y0, FAR, y1)
    else:
        canvas.frame(x0, y0, x1, y1)


def circle(canvas: Canvas, x: i64, y: i64, radius: i64, style: i64, extra: i64 = 0) -> None:
    """An `extra` of 1 makes the width even, by a pixel more to the right and below."""
    # The furthest corner of the clip. An outline misses it if the pixel beyond is inside too.
    beyond = i64(style == OUTLINE)
    across = max(abs(x - canvas.left), abs(canvas.right - 1 - x - extra)) + beyond
    down = max(abs(y - canvas.top), abs(canvas.bottom - 1 - y - extra)) + beyond
    if down <= radius and across <= radius - _inset(radius, radius - down):
        _enclosing(canvas, style)
    elif radius >= 0:
        reach = radius + extra
        _rounded(canvas, x - radius, y - radius, x + reach, y + reach, radius, style)
    elif style == INVERTED:
        canvas.box(-FAR, -FAR, FAR, FAR)


def rounded_rectangle(
    canvas: Canvas, x: i64, y: i64, width: i64, height: i64, radius: i64, style: i64
) -> None:
    """The corners are those of a circle one larger, and the cap is one less than the manual's."""
    if width > 0 and height > 0:
        radius = min(radius, (min(width, height) >> 1) - 1)
        corner = radius + 1 if radius > 0 else i64(0)
        _rounded(canvas, x, y, x + width - 1, y + height - 1, corner, style)


def oval(canvas: Canvas, x0: i64, y0: i64, x1: i64, y1: i64, style: i64) -> None:
    """Walk a quarter, from the top round to the side."""
    a, b = (x1 - x0) >> 1, (y1 - y0) >> 1
    if a == 0 or b == 0 or not canvas.shows_any(x0, y0, x1, y1):
        rectangle(canvas, x0, y0, x1, y1, max(style, FILLED))
        return
    if style != OUTLINE and y0 + y1 < 0 and (y0 + y1) & 1 == 1:
        # The middle row is cut toward zero: so in a cart's label made on 0.2.4c. The changelog
        # mends only the same fault in x (0.2.2b).
        y0, y1 = y0 + 1, y1 + 1
    if _well_inside_oval(canvas, x0 + a, y0 + b, a, b):
        _enclosing(canvas, style)
        return
    if style == INVERTED:
        _above_and_below(canvas, y0, y1)
    canvas.rows, canvas.searched = min(y1 + 1, canvas.bottom) - max(y0, canvas.top), a + b
    aa, bb = a * a, b * b
    slack_a, slack_b = (aa >> 2) + (a & 1), (bb >> 2) + (b & 1)
    x: i64 = 0
    for depth in range(b + 1):
        first, y = x, b - depth
        error = bb * x * (x + 1) + aa * (y * (y - 1) - bb)
        while x < a and (error + bb * x <= -slack_a - bb or error + aa * y <= -slack_b):
            x += 1
            error += 2 * bb * x
        _row(canvas, x0, x1, y0 + depth, a - x, a - first, style)
        _row(canvas, x0, x1, y1 - depth, a - x, a - first, style)
        if x < a and error - aa * y <= -slack_b - aa:
            x += 1


def _well_inside_oval(canvas: Canvas, x: i64, y: i64, a: i64, b: i64) -> bool:
    """Whether the clip is, with two pixels to spare for the rounding of the walk."""
    across = float(max(abs(x - canvas.left), abs(canvas.right - 1 - x)) + 2) / float(a)
    down = float(max(abs(y - canvas.top), abs(canvas.bottom - 1 - y)) + 2) / float(b)
    return across * across + down * down < 1.0


def _enclosing(canvas: Canvas, style: i64) -> None:
    """A shape round the whole clip costs as a rectfill, or nothing: the 0.2.2b changelog."""
    if style == FILLED:
        canvas.box(-FAR, -FAR, FAR, FAR)


def _rounded(canvas: Canvas, x0: i64, y0: i64, x1: i64, y1: i64, radius: i64, style: i64) -> None:
    """A box with a quarter of a circle in each corner. Only the rows that show are worked out."""
    if style == INVERTED:
        _above_and_below(canvas, y0, y1)
    elif not canvas.shows_any(x0, y0, x1, y1):
        return
    for y in range(max(y0, canvas.top), min(y1 + 1, canvas.bottom)):
        canvas.rows += 1
        depth = min(y - y0, y1 - y)
        outer = _inset(radius, depth)
        if style == OUTLINE and depth > 0:
            _row(canvas, x0, x1, y, outer, max(outer, _inset(radius, depth - 1) - 1), style)
        else:
            _row(canvas, x0, x1, y, outer, outer, max(style, FILLED))


def _inset(radius: i64, depth: i64) -> i64:
    """The pixels that a round corner takes from the row `depth` below its top.

    The midpoint circle in closed form: with m the lesser and n the greater of its distances from
    the centre, a pixel is inside when m*m + n*(n-1) < radius*radius.
    """
    y = radius - depth
    if y <= 0:
        return 0
    room = radius * radius - y * y
    if y * (y - 1) < room:
        n = _root(room)
        return radius - n - i64(n * (n + 1) < room)
    return radius - _root(room + y - 1)


def _root(square: i64) -> i64:
    return i64(_ROOTS[square]) if square < len(_ROOTS) else i64(int(sqrt(float(square))))


def _row(canvas: Canvas, x0: i64, x1: i64, y: i64, outer: i64, inner: i64, style: i64) -> None:
    """A row of a round shape, whose outline runs from `outer` to `inner` pixels in from x0, x1."""
    if style == FILLED:
        canvas.span(canvas.memory.ram, x0 + outer, x1 - outer, y)
    elif style == INVERTED:
        canvas.box(-FAR, y, x0 + outer - 1, y)
        canvas.box(x1 - outer + 1, y, FAR, y)
    else:
        canvas.span(canvas.memory.ram, x0 + outer, x0 + inner, y)
        canvas.span(canvas.memory.ram, x1 - inner, x1 - outer, y)


def _above_and_below(canvas: Canvas, y0: i64, y1: i64) -> None:
    canvas.box(-FAR, -FAR, FAR, y0 - 1)
    canvas.box(-FAR, y1 + 1, FAR, FAR)
