"""An sfx as bars that are drawn with the mouse: its pitches and volumes, or its waveform."""

import functools
from collections.abc import Callable

import numpy as np

from console.debug.meanings import pitch_name
from console.hardware.audio import score
from console.hardware.audio.score import ROWS
from console.overlay.editors.notation import colour_of
from console.overlay.editors.sound_page import SoundPage
from console.overlay.page import BODY
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.workshop import sounds
from console.workshop.grids import with_bytes
from console.workshop.painting import Point
from console.workshop.sounds import HIGHEST_PITCH, Note

BAR, STEP = 21, 4  # pixels for a row, and for a semitone or a step of volume
PITCHES = Box(BODY.right - ROWS * BAR, BODY.y + 114, ROWS * BAR, 64 * STEP)
VOLUMES = PITCHES._replace(y=PITCHES.bottom + 5, height=8 * STEP)
WAVEFORM = PITCHES._replace(width=640)
_PENTATONIC = [pitch for pitch in range(64) if pitch % 12 in (0, 3, 5, 7, 10)]  # C minor


class Graphs:
    def __init__(self, page: SoundPage) -> None:
        self._page, self._tracker = page, page.tracker
        self._last = (0, 0)

    def draw_notes(self, sheet: Sheet) -> None:
        page = self._page
        self._draw_paper(sheet, sounds.played_rows(page.rom, page.number))
        for row, note in enumerate(self._tracker.notes):
            if note.volume:
                _draw_note(sheet, row, note)
        self._draw_loop(sheet)
        if cell := sheet.pointed(PITCHES, BAR, STEP):
            pitch = self._snapped(HIGHEST_PITCH - cell[1])
            sheet.outline(_mark(PITCHES, cell[0], pitch), theme.WHITE)
            sheet.tip = (
                f"{pitch_name(pitch)} in row {cell[0]}. Ctrl keeps to a scale; Shift paints only "
                "the instrument; right click takes it."
            )
        sheet.tip_at(VOLUMES, "Volumes. The lowest makes a rest.")
        sheet.on_drag(PITCHES, functools.partial(self._drag, PITCHES, ROWS, STEP, self._set_pitch))
        sheet.on_drag(VOLUMES, functools.partial(self._drag, VOLUMES, ROWS, STEP, self._set_volume))

    def _draw_paper(self, sheet: Sheet, played: range) -> None:
        playing = self._page.audition.row_of(self._page.number)
        for box in (PITCHES, VOLUMES):
            sheet.well(box)
            for row in range(ROWS):
                column = box._replace(x=box.x + row * BAR, width=BAR)
                if row == playing or row not in played:
                    sheet.fill(column, theme.EDGE if row == playing else theme.BACK)
                elif row in self._tracker.rows:
                    sheet.fill(column, theme.BAR)
                if row % 4 == 0:
                    sheet.fill(column._replace(width=1), theme.BAR if row % 8 else theme.EDGE)
        for octave in range(6):
            y = _mark(PITCHES, 0, 12 * octave).y + STEP // 2
            sheet.fill(PITCHES._replace(y=y, height=1), theme.BAR)
            sheet.text(BODY.x, y - 7, f"c-{octave}", theme.FAINT)
        sheet.text(BODY.x, VOLUMES.y + 10, "vol", theme.FAINT)

    def _draw_loop(self, sheet: Sheet) -> None:
        page = self._page
        start, end = (
            min(sounds.setting(page.rom, page.number, offset), ROWS)
            for offset in (score.LOOP_START, score.LOOP_END)
        )
        if start < end:
            bar = Box(PITCHES.x + start * BAR, PITCHES.y - 4, (end - start) * BAR, 3)
            sheet.fill(bar, theme.GREEN)

    def draw_waveform(self, sheet: Sheet) -> None:
        box, page = WAVEFORM, self._page
        samples = np.frombuffer(sounds.sfx_bytes(page.rom, page.number)[:64], np.int8)
        sheet.well(box)
        sheet.fill(box._replace(y=box.y + 127, height=1), theme.EDGE)
        for number, sample in enumerate(samples.tolist()):
            top = box.y + 127 - max(sample, 0)
            sheet.fill(Box(box.x + 10 * number + 1, top, 8, abs(sample) + 1), theme.GREEN)
        sheet.on_drag(box, functools.partial(self._drag, box, 64, 1, self._set_sample))

    def _drag(
        self, box: Box, columns: int, step: int, put: Callable[[int, int], None], drag: Drag
    ) -> None:
        """A quick sweep leaves no column out."""
        column = min(max((drag.x - box.x) * columns // box.width, 0), columns - 1)
        point = column, min(max(box.bottom - 1 - drag.y, 0), box.height - 1) // step
        if drag.button == 2:
            self._take_up(box, column)
        elif drag.began or point != self._last:
            start, before = point if drag.began else self._last, self._page.rom
            for x, y in _sweep(start, point):
                put(x, y)
            self._hear(box, point, drag.began or self._page.rom != before)
        self._last = point

    def _take_up(self, box: Box, row: int) -> None:
        if box != WAVEFORM and (note := self._tracker.notes[row]).volume:
            self._page.bench.pen = note

    def _hear(self, box: Box, point: Point, is_new: bool) -> None:
        if box != WAVEFORM:
            self._tracker.move_to(point[0])
            if is_new and not self._page.audition.is_playing:
                self._tracker.hear(point[0])

    def _snapped(self, pitch: int) -> int:
        return min(_PENTATONIC, key=lambda each: abs(each - pitch)) if self._page.ctrl else pitch

    def _set_pitch(self, row: int, pitch: int) -> None:
        """A note that is there keeps its volume."""
        pen, note = self._page.bench.pen, self._tracker.notes[row]
        if self._page.shift:
            self._tracker.alter([row], lambda old: old._replace(instrument=pen.instrument))
        else:
            new = pen._replace(pitch=self._snapped(pitch), volume=note.volume or pen.volume)
            self._tracker.put(row, [new])

    def _set_volume(self, row: int, volume: int) -> None:
        """A row that has never had a note stays a rest."""
        note = self._tracker.notes[row]
        if note != Note():
            self._tracker.put(row, [note._replace(volume=volume)])

    def _set_sample(self, number: int, level: int) -> None:
        page = self._page
        address = score.sfx_address(page.number) + number
        page.change(with_bytes(page.rom, address, bytes([level - 128 & 0xFF])))


def _sweep(start: Point, end: Point) -> list[Point]:
    """A level for each column after the first."""
    (x, y), across, up = start, end[0] - start[0], end[1] - start[1]
    shares = [step / abs(across) for step in range(1, abs(across))]
    return [*((x + round(share * across), y + round(share * up)) for share in shares), end]


def _mark(box: Box, row: int, level: int) -> Box:
    return Box(box.x + row * BAR + 3, box.bottom - (level + 1) * STEP, BAR - 5, STEP)


def _draw_note(sheet: Sheet, row: int, note: Note) -> None:
    for box, level, colour in (
        (PITCHES, note.pitch, colour_of(note.instrument)),
        (VOLUMES, note.volume, theme.BLUE),
    ):
        mark = _mark(box, row, level)
        sheet.fill(mark._replace(height=box.bottom - mark.y), _faded(colour))
        sheet.fill(mark, colour)


@functools.cache
def _faded(colour: int) -> int:
    return int(theme.mixed(theme.WELL, colour, 0.25))
