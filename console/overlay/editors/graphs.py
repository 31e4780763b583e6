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

_PENTATONIC = [pitch for pitch in range(64) if pitch % 12 in (0, 3, 5, 7, 10)]  # C minor


class Graphs:
    def __init__(self, page: SoundPage) -> None:
        self._page, self._tracker = page, page.tracker
        self._last = (0, 0)

    def lay_out(self, body: Box) -> None:
        self.bar = (body.width - 28) // ROWS  # the width of a row
        self.step = (body.height - 272) // 72  # the height of a semitone or a step of volume
        self.pitches = Box(body.x + 28, body.y + 114, ROWS * self.bar, 64 * self.step)
        self.volumes = self.pitches._replace(y=self.pitches.bottom + 5, height=8 * self.step)
        self.waveform = self.pitches._replace(width=self.pitches.width // 64 * 64, height=256)

    def draw_notes(self, sheet: Sheet) -> None:
        page = self._page
        self._draw_paper(sheet, sounds.played_rows(page.rom, page.number))
        for row, note in enumerate(self._tracker.notes):
            if note.volume:
                self._draw_note(sheet, row, note)
        self._draw_loop(sheet)
        if cell := sheet.pointed(self.pitches, self.bar, self.step):
            pitch = self._snapped(HIGHEST_PITCH - cell[1])
            sheet.outline(self._mark(self.pitches, cell[0], pitch), theme.WHITE)
            sheet.tip = (
                f"{pitch_name(pitch)} in row {cell[0]}. Ctrl keeps to a scale; Shift paints only "
                "the instrument; right click takes it."
            )
        sheet.tip_at(self.volumes, "Volumes. The lowest makes a rest.")
        if not page.has_focus:  # the click that takes the keyboard paints nothing
            return
        sheet.on_drag(
            self.pitches,
            functools.partial(self._drag, self.pitches, ROWS, self.step, self._set_pitch),
        )
        sheet.on_drag(
            self.volumes,
            functools.partial(self._drag, self.volumes, ROWS, self.step, self._set_volume),
        )

    def _draw_paper(self, sheet: Sheet, played: range) -> None:
        playing = self._page.audition.row_of(self._page.number)
        for box in (self.pitches, self.volumes):
            sheet.well(box)
            for row in range(ROWS):
                column = box._replace(x=box.x + row * self.bar, width=self.bar)
                if row == playing or row not in played:
                    sheet.fill(column, theme.EDGE if row == playing else theme.BACK)
                elif row in self._tracker.rows:
                    sheet.fill(column, theme.BAR)
                if row % 4 == 0:
                    sheet.fill(column._replace(width=1), theme.BAR if row % 8 else theme.EDGE)
        for octave in range(6):
            y = self._mark(self.pitches, 0, 12 * octave).y + self.step // 2
            sheet.fill(self.pitches._replace(y=y, height=1), theme.BAR)
            sheet.text(BODY.x, y - 7, f"c-{octave}", theme.FAINT)
        sheet.text(BODY.x, self.volumes.y + 10, "vol", theme.FAINT)

    def _draw_loop(self, sheet: Sheet) -> None:
        page = self._page
        start, end = (
            min(sounds.setting(page.rom, page.number, offset), ROWS)
            for offset in (score.LOOP_START, score.LOOP_END)
        )
        if start < end:
            bar = Box(
                self.pitches.x + start * self.bar, self.pitches.y - 4, (end - start) * self.bar, 3
            )
            sheet.fill(bar, theme.GREEN)

    def draw_waveform(self, sheet: Sheet) -> None:
        box, page = self.waveform, self._page
        samples = np.frombuffer(sounds.sfx_bytes(page.rom, page.number)[:64], np.int8)
        pitch = box.width // 64
        sheet.well(box)
        sheet.fill(box._replace(y=box.y + 127, height=1), theme.EDGE)
        for number, sample in enumerate(samples.tolist()):
            top = box.y + 127 - max(sample, 0)
            sheet.fill(
                Box(box.x + pitch * number + 1, top, pitch - 2, abs(sample) + 1), theme.GREEN
            )
        if page.has_focus:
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
        if box != self.waveform and (note := self._tracker.notes[row]).volume:
            self._page.context.pen = note

    def _hear(self, box: Box, point: Point, is_new: bool) -> None:
        if box != self.waveform:
            self._tracker.move_to(point[0])
            if is_new and not self._page.audition.is_playing:
                self._tracker.hear(point[0])

    def _snapped(self, pitch: int) -> int:
        return min(_PENTATONIC, key=lambda each: abs(each - pitch)) if self._page.ctrl else pitch

    def _set_pitch(self, row: int, pitch: int) -> None:
        """A note that is there keeps its volume."""
        pen, note = self._page.context.pen, self._tracker.notes[row]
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

    def _mark(self, box: Box, row: int, level: int) -> Box:
        return Box(
            box.x + row * self.bar + 3,
            box.bottom - (level + 1) * self.step,
            self.bar - 5,
            self.step,
        )

    def _draw_note(self, sheet: Sheet, row: int, note: Note) -> None:
        for box, level, colour in (
            (self.pitches, note.pitch, colour_of(note.instrument)),
            (self.volumes, note.volume, theme.BLUE),
        ):
            mark = self._mark(box, row, level)
            sheet.fill(mark._replace(height=box.bottom - mark.y), _faded(colour))
            sheet.fill(mark, colour)


def _sweep(start: Point, end: Point) -> list[Point]:
    """A level for each column after the first."""
    (x, y), across, up = start, end[0] - start[0], end[1] - start[1]
    shares = [step / abs(across) for step in range(1, abs(across))]
    return [*((x + round(share * across), y + round(share * up)) for share in shares), end]


@functools.cache
def _faded(colour: int) -> int:
    return int(theme.mixed(theme.WELL, colour, 0.25))
