"""A labelled box that does something when clicked."""

from collections.abc import Callable

from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE, width

HEIGHT = LINE + 4


def fitting(x: int, y: int, label: str) -> Box:
    return Box(x, y, width(label) + 2 * COLUMN, HEIGHT)


def button(
    sheet: Sheet,
    box: Box,
    label: str,
    action: Callable[[], object],
    lit: bool = False,
    colour: int = theme.TEXT,
) -> Box:
    """`lit` is for one that stays down. Returns the box."""
    sheet.fill(box, theme.SELECTED if lit else theme.EDGE if sheet.pointed(box) else theme.BAR)
    sheet.outline(box, theme.BLUE if lit else theme.EDGE)
    x, y = box.x + (box.width - width(label)) // 2, box.y + (box.height - LINE) // 2
    sheet.text(x, y, label, theme.WHITE if lit else colour, box.right)
    sheet.on_click(box, action)
    return box
