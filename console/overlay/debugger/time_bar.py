"""The history as a bar, which can be dragged."""

import functools

from console.debug.past.history import CHECKPOINT_TICKS, SECONDS
from console.debug.timeline import Timeline
from console.hardware.clock import TICKS_A_SECOND
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Drag, Sheet

_LEAST_TICKS = 10 * TICKS_A_SECOND
_MOST_TICKS = SECONDS * TICKS_A_SECOND + 2 * CHECKPOINT_TICKS


def draw(sheet: Sheet, box: Box, timeline: Timeline) -> None:
    """The past is blue and the future grey. An edit is an orange mark."""
    history, track = timeline.history, Box(box.x, box.y + 4, box.width, box.height - 7)

    def x_of(position: int) -> int:
        return box.x + (position - history.start) * (box.width - 2) // _length(timeline)

    sheet.fill(track, theme.WELL)
    sheet.fill(track._replace(width=x_of(history.end) - box.x), theme.GREY)
    sheet.fill(track._replace(width=x_of(timeline.position) - box.x), theme.BLUE)
    for checkpoint in history.checkpoints[1:]:
        if checkpoint.vital:
            sheet.fill(track._replace(x=x_of(checkpoint.position), width=1), theme.ORANGE)
    sheet.fill(box._replace(x=x_of(timeline.position), width=2), theme.WHITE)
    sheet.on_drag(box.grown(3), functools.partial(_drag, timeline, box))


def _length(timeline: Timeline) -> int:
    """It doubles as the history grows, so that what is there does not creep."""
    history = timeline.history
    lengths = (_LEAST_TICKS, 2 * _LEAST_TICKS, 4 * _LEAST_TICKS, _MOST_TICKS)
    ticks = history.end - history.start
    return next((length for length in lengths if ticks <= length), ticks)


def _drag(timeline: Timeline, box: Box, drag: Drag) -> None:
    timeline.paused, timeline.dragging = True, not drag.ended
    timeline.seek(timeline.history.start + (drag.x - box.x) * _length(timeline) // (box.width - 2))
