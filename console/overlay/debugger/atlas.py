"""All 64 KiB as one labelled picture: four columns, 64 bytes a row, two pixels a byte."""

from typing import NamedTuple

import numpy as np

from console.debug.activity import Activity
from console.debug.regions import Region
from console.hardware import memory_map as at
from console.hardware.video.display import unpacked
from console.machine.machine import Machine
from console.overlay.art import glowing
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import LINE, width

_ROW, _QUARTER = 64, at.SIZE // 4
_LABELLED = 2  # the columns that have room for names beside them
_AS_PICTURE = 256

# By glow and then by byte, as a number or (from 256) as part of a picture: its two pixels.
_SHADES = theme.ramp([theme.EDGE, theme.GREY, theme.DIM, theme.TEXT], 256)
_SHADES[0] = theme.WELL
_PAIRS = np.concatenate([
    np.stack([_SHADES, _SHADES], axis=1),
    theme.CONSOLE[unpacked(bytes(range(256))).reshape(256, 2)],
])  # fmt: skip
_LOOKS = np.concatenate(
    [glowing(_PAIRS[:256].ravel(), 0.7), glowing(_PAIRS[256:].ravel(), 0.18)], axis=1
).view(np.uint64).ravel()  # fmt: skip


class _Label(NamedTuple):
    name: str
    start: int
    size: int
    colour: int


def columns_in(body: Box) -> list[Box]:
    """The places of the four columns. They are twice the size where there is room."""
    scale = 2 if body.width >= 1212 and body.height >= 816 else 1
    wide = 128 * scale
    spare = min(body.width - 4 * wide - 188, 120) // 2  # for longer names
    lefts = 0, wide + 74 + spare, 2 * (wide + spare) + 180, 3 * wide + 2 * spare + 188
    return [Box(body.x + left, body.y + LINE + 3, wide, 2 * wide) for left in lefts]


def pointed(sheet: Sheet, columns: list[Box]) -> int | None:
    for number, box in enumerate(columns):
        if cell := sheet.pointed(box, box.width // _ROW, box.width // 128):
            return number * _QUARTER + cell[1] * _ROW + cell[0]
    return None


def draw(
    sheet: Sheet,
    columns: list[Box],
    machine: Machine,
    activity: Activity,
    regions: list[Region],
    shown: range,
) -> None:
    """`shown` is the part that the hex view has."""
    memory = machine.memory
    looks = activity.glows().astype(np.intp) << 9 | np.asarray(memoryview(memory.ram))
    for start in (memory.sprites_start(), memory.screen_start(), at.SCREEN):
        looks[start : start + at.PICTURE_SIZE] |= _AS_PICTURE
    quarters = _LOOKS.take(looks).view(np.uint32).reshape(4, -1, 2 * _ROW)
    labels = _labels(regions)
    for number, box in enumerate(columns):
        sheet.picture(box.x, box.y, quarters[number], box.width // 128)
        start = number * _QUARTER
        sheet.heading(box, f"{start:#06x}", "upper" if start == at.UPPER else "", theme.DIM)
        inside = [label for label in labels if _rows(box, start, label.start, label.size).height]
        _draw_labels(
            sheet, box, start, inside, columns[number + 1].x - 2 if number < _LABELLED else 0
        )
        if (rows := _rows(box, start, shown.start, len(shown))).height:
            sheet.outline(rows.grown(1), theme.WHITE)
    x, y = columns[1].right + 21, columns[1].bottom - 2 * LINE
    for row, (name, colour) in enumerate((("read", theme.READ), ("written", theme.WRITTEN))):
        sheet.fill(Box(x, y + row * LINE + 4, 7, 7), colour)
        sheet.text(x + 12, y + row * LINE, name, colour)


def _labels(regions: list[Region]) -> list[_Label]:
    labels = [
        _Label(
            area.name, area.start, area.size, theme.PINK if area.start == at.SHARED else theme.DIM
        )
        for area in at.AREAS
        if area.start != at.UPPER
    ]
    # An area's name goes to what the regions leave of it.
    for region in sorted(regions, key=lambda region: region.start):
        end = region.start + region.size
        labels = [
            label._replace(start=end, size=label.start + label.size - end)
            if label.start == region.start and label.size > region.size
            else label
            for label in labels
        ]
    labels += [_Label(region.name, region.start, region.size, theme.GREEN) for region in regions]
    return sorted(labels, key=lambda label: 2 * label.start + label.size)


def _rows(column: Box, first: int, start: int, size: int) -> Box:
    """The part of a column, which begins at address `first`, that has some of a span."""
    scale = column.width // 128
    top = min(max((start - first) // _ROW * scale, 0), column.height)
    bottom = min(max(-((first - start - size) // _ROW) * scale, 0), column.height)
    return column._replace(y=column.y + top, height=bottom - top)


def _draw_labels(sheet: Sheet, box: Box, first: int, labels: list[_Label], beside: int) -> None:
    """Each is as near the middle of its bytes as the others let it be.

    `beside` is where the room beside the column ends, or 0 to write on the column itself.
    """
    labels = labels[: box.height // (LINE - 2)]
    spans = [_rows(box, first, label.start, label.size) for label in labels]
    places = _spread([span.y + (span.height - LINE) // 2 for span in spans], box)
    end = beside or box.right
    for label, span, y in zip(labels, spans, places, strict=True):
        x = box.right + 3 if beside else box.x
        sheet.fill(Box(x, span.y, 2, max(span.height - 1, 1)), label.colour)
        if beside:
            middle = span.y + (span.height - 1) // 2
            sheet.line(x + 2, middle, box.right + 18, y + LINE // 2, theme.GREY)
            sheet.text(box.right + 21, y, label.name, label.colour, end)
        else:
            sheet.fill(Box(x + 2, y, min(width(label.name) + 4, box.width - 2), LINE), theme.BACK)
            sheet.text(x + 4, y, label.name, label.colour, end)


def _spread(wanted: list[int], box: Box) -> list[int]:
    """The mean of pushing down from the top and pushing up from the bottom."""
    pitch = LINE - 2
    down, up = [box.y - pitch], [box.bottom]
    for y, other in zip(wanted, reversed(wanted), strict=True):
        down.append(max(y, down[-1] + pitch))
        up.append(min(other, up[-1] - pitch))
    means = [(a + b) // 2 for a, b in zip(down[1:], up[:0:-1], strict=True)]
    return [
        min(max(y, box.y + n * pitch), box.bottom - (len(means) - n) * pitch)
        for n, y in enumerate(means)
    ]
