"""Painting on a grid, whether of pixels or of tiles. Each function gives a new array.

A brush is an array too: one colour, or a block of tiles, which repeats from an anchor.
"""

from typing import TypeAlias

import numpy as np

from console.workshop.grids import Rect
from console.workshop.nibbles import Cells, Mask

Point: TypeAlias = tuple[int, int]

_SLOPES = ((1, 0), (2, 1), (1, 1), (1, 2), (0, 1))


def whole(cells: Cells) -> Rect:
    return Rect(0, 0, cells.shape[1], cells.shape[0])


def points_between(start: Point, end: Point) -> list[Point]:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    length = max(abs(across), abs(down), 1)
    return [
        (x + (2 * across * n + length) // (2 * length), y + (2 * down * n + length) // (2 * length))
        for n in range(length + 1)
    ]


def line(cells: Cells, start: Point, end: Point) -> Mask:
    mask = np.zeros(cells.shape, bool)
    for x, y in points_between(start, end):
        if whole(cells).holds(x, y):
            mask[y, x] = True
    return mask


def rectangle(cells: Cells, start: Point, end: Point, solid: bool) -> Mask:
    return _shape(cells, Rect.between(start, end), solid, round_=False)


def oval(cells: Cells, start: Point, end: Point, solid: bool) -> Mask:
    return _shape(cells, Rect.between(start, end), solid, round_=True)


def _shape(cells: Cells, box: Rect, solid: bool, round_: bool) -> Mask:
    """Worked out a cell beyond each edge, so that the grid's edge is not taken for the shape's."""
    rows, columns = np.ogrid[-1 : cells.shape[0] + 1, -1 : cells.shape[1] + 1]
    across = abs(2 * (columns - box.x) + 1 - box.width)
    down = abs(2 * (rows - box.y) + 1 - box.height)
    inside = (across < box.width) & (down < box.height)
    if round_:  # a little small, which rounds the corners of a 3x3; the axes reach the box
        width, height = (side - 0.6 / side for side in box[2:])
        curve = (across / width) ** 2 + (down / height) ** 2 <= 1
        inside &= curve | (across <= 1) | (down <= 1)
    core = inside[:-2, 1:-1] & inside[2:, 1:-1] & inside[1:-1, :-2] & inside[1:-1, 2:]
    return np.asarray(inside[1:-1, 1:-1] & (solid | ~core))


def squared(start: Point, end: Point) -> Point:
    """The corner that makes a square."""
    across, down = end[0] - start[0], end[1] - start[1]
    side = max(abs(across), abs(down))
    return start[0] + (side if across >= 0 else -side), start[1] + (side if down >= 0 else -side)


def straightened(start: Point, end: Point) -> Point:
    """The end of the nearest line whose steps are all of one or two cells."""
    across, down = end[0] - start[0], end[1] - start[1]
    x, y = max(_SLOPES, key=lambda s: (s[0] * abs(across) + s[1] * abs(down)) / np.hypot(*s))
    steps = round((x * abs(across) + y * abs(down)) / (x * x + y * y))
    x, y = (steps * part + (part == 2) for part in (x, y))
    return start[0] + (x if across >= 0 else -x), start[1] + (y if down >= 0 else -y)


def flooded(cells: Cells, start: Point, bounds: Rect) -> Mask:
    """The cells like the first that touch it, side to side."""
    mask = np.zeros(cells.shape, bool)
    if not bounds.holds(*start):
        return mask
    rows, columns = np.nonzero(cells[bounds.slices] == cells[start[1], start[0]])
    alike = set(zip((columns + bounds.x).tolist(), (rows + bounds.y).tolist(), strict=True))
    waiting = [start]
    while waiting:
        x, y = point = waiting.pop()
        if point in alike:
            alike.remove(point)
            mask[y, x] = True
            waiting += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return mask


def dabs(cells: Cells, start: Point, end: Point, brush: Cells, anchor: Point) -> Mask:
    """A pen's trail. A block of tiles is laid whole, edge to edge with the first."""
    mask, (height, width) = np.zeros(cells.shape, bool), brush.shape
    for x, y in points_between(start, end):
        dab = Rect(x - (x - anchor[0]) % width, y - (y - anchor[1]) % height, width, height)
        mask[dab.within(whole(cells)).slices] = True
    return mask


def painted(cells: Cells, mask: Mask, brush: Cells, anchor: Point, bounds: Rect) -> Cells:
    rows, columns = np.indices(cells.shape)
    paint = brush[(rows - anchor[1]) % brush.shape[0], (columns - anchor[0]) % brush.shape[1]]
    result = cells.copy()
    np.copyto(result[bounds.slices], paint[bounds.slices], where=mask[bounds.slices])
    return result


def stamped(cells: Cells, block: Cells, corner: Point, clear: bool = False) -> Cells:
    """What falls off the grid is lost. With `clear`, 0 lets what is under it show."""
    place = Rect(*corner, block.shape[1], block.shape[0]).within(whole(cells))
    part, result = block[place.moved(-corner[0], -corner[1]).slices], cells.copy()
    np.copyto(result[place.slices], part, where=(part != 0) | (not clear))
    return result


def cleared(cells: Cells, area: Rect) -> Cells:
    result = cells.copy()
    result[area.slices] = 0
    return result
