"""The sfx editor. Its bars and its tracker show the same notes."""

import functools

from console.debug.meanings import EFFECTS
from console.hardware.audio import score
from console.hardware.audio.score import ROWS, SFX_COUNT
from console.overlay.editors.graphs import Graphs
from console.overlay.editors.notation import colour_of, instrument_name
from console.overlay.editors.page import EditorContext
from console.overlay.editors.sound_page import SoundPage, list_box
from console.overlay.editors.strip import Strip
from console.overlay.page import BODY
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.workshop import clipboard, sounds
from console.workshop.sounds import FILTERS, INSTRUMENTS, Note

_FILTER_TIPS = {
    "noiz": "pure white noise, for the noise instrument",
    "buzz": "a harsher form of each waveform",
    "detune": "a second voice: 1 nearly in tune, 2 mostly an octave off",
    "reverb": "an echo after 2 or 4 ticks",
    "dampen": "a low-pass filter",
}
_FOR_ALL = "Selected notes take it too; with Shift, all do."


class SfxEditor(SoundPage):
    name = "sfx"

    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self.graphs = Graphs(self)

    def lay_out(self) -> None:
        self.graphs.lay_out(self.body)

    def current_sfx(self) -> int:
        return self.number

    def cross(self, step: int) -> None:
        self.tracker.move_to(self.tracker.row + 8 * step)

    def place(self) -> tuple[int, int]:
        return self.number, self.tracker.row

    def come_back(self, place: tuple[int, int]) -> None:
        self.go_to(place[0])
        self.tracker.move_to(place[1])

    def go_to(self, place: int) -> None:
        super().go_to(place)
        self.tracker.row, self.tracker.field = 0, "pitch"

    def play(self, from_cursor: bool) -> None:
        if sounds.is_waveform(self.rom, self.number):
            note = Note(
                12 * self.context.octave, INSTRUMENTS + self.number, self.context.pen.volume
            )
            self.audition.play_instrument(note)
        else:
            self.audition.play_sfx(self.number, self.tracker.row // 8 * 8 * from_cursor)

    def copy(self) -> None:
        self.context.copy(clipboard.sfx_text(self.rom, self.number))
        self.notice = f"copied sfx {self.number}"

    def clear(self) -> None:
        self.change(sounds.blanked(self.rom, self.number))

    def paste(self, text: str) -> None:
        if clipboard.kind_of(text) == "sfx":
            self.change(clipboard.with_effects(self.rom, self.number, text))
        else:
            self.tracker.paste(text)

    def draw(self, sheet: Sheet) -> None:
        self._draw_list(sheet)
        self._draw_settings(Strip(self, sheet, BODY.x, BODY.y + 44))
        self._draw_instruments(Strip(self, sheet, BODY.x, BODY.y + 66))
        self._draw_effects(Strip(self, sheet, BODY.x, BODY.y + 88))
        if sounds.is_waveform(self.rom, self.number):
            self.graphs.draw_waveform(sheet)
            return
        self.graphs.draw_notes(sheet)
        above, bar = self.graphs.volumes, self.graphs.bar
        for first in range(0, ROWS, 8):
            box = Box(above.x + first * bar, above.bottom + 8, 8 * bar - 4, 8 * 18)
            self.tracker.draw(sheet, box, self.number, range(first, first + 8), None)

    def _draw_list(self, sheet: Sheet) -> None:
        for sfx in range(SFX_COUNT):
            box, is_blank = list_box(self.body, sfx, 18), sounds.is_blank(self.rom, sfx)
            sheet.fill(
                box,
                theme.SELECTED if sfx == self.number else theme.WELL if is_blank else theme.EDGE,
            )
            sheet.text(box.x + 4, box.y + 2, f"{sfx:02}", theme.FAINT if is_blank else theme.WHITE)
            if sfx == self.number:
                sheet.outline(box, theme.YELLOW)
            sheet.on_click(box, functools.partial(self.go_to, sfx))
            if sheet.pointed(box):
                patterns = " ".join(map(str, sounds.patterns_with(self.rom, sfx)))
                sheet.tip = f"sfx({sfx})" + f", in patterns {patterns}" * bool(patterns)

    def _draw_settings(self, strip: Strip) -> None:
        self.draw_play(strip)
        if sounds.is_waveform(self.rom, self.number):
            is_bass = sounds.setting(self.rom, self.number, score.SPEED) & 1 != 0
            turn = functools.partial(self._turn_bits, score.SPEED, 1)
            strip.button("bass", turn, "an octave lower", lit=is_bass)
        else:
            self.draw_speed(strip, self.number)
            self._draw_loop(strip)
        strip.gap(4)
        for name, (_, levels) in FILTERS.items():
            level = sounds.filter_level(self.rom, self.number, name)
            label = name if levels == 2 else f"{name} {level}"
            turn = functools.partial(self._set_filter, name, (level + 1) % levels)
            strip.button(label, turn, _FILTER_TIPS[name], lit=level > 0)
        if self.number < INSTRUMENTS:
            strip.gap(4)
            turn = functools.partial(self._turn_bits, score.LOOP_START, 0x80)
            tip = "this sfx is a drawn waveform, to serve as an instrument"
            strip.button("wave", turn, tip, lit=sounds.is_waveform(self.rom, self.number))

    def _draw_loop(self, strip: Strip) -> None:
        offsets = score.LOOP_START, score.LOOP_END
        start, end = (sounds.setting(self.rom, self.number, offset) for offset in offsets)
        put_start, put_end = (functools.partial(self.set, self.number, at) for at in offsets)
        tip = "the row to go back to, and where; the first alone is a length. A ends the loop"
        strip.spinner(" len" if start and not end else "loop", start, range(64), put_start, tip)
        strip.spinner("", end, range(64), put_end, tip)

    def _set_filter(self, name: str, level: int) -> None:
        self.change(sounds.with_filter(self.rom, self.number, name, level))

    def _turn_bits(self, offset: int, bits: int) -> None:
        self.set(self.number, offset, sounds.setting(self.rom, self.number, offset) ^ bits)

    def _draw_instruments(self, strip: Strip) -> None:
        chosen = self.context.pen.instrument
        self.draw_octave(strip, "octave")
        strip.gap()
        for wave in range(INSTRUMENTS):
            each = chosen & INSTRUMENTS | wave
            take, label = functools.partial(self.set_pen, "instrument", each), instrument_name(each)
            tip = f"Instrument {wave}. {_FOR_ALL}"
            strip.button(label, take, tip, each == chosen, colour_of(each))
        strip.x = BODY.right - 54
        turn = functools.partial(self.set_pen, "instrument", chosen ^ INSTRUMENTS)
        strip.button("custom", turn, "sfx 0-7 serve as instruments", lit=chosen >= INSTRUMENTS)

    def _draw_effects(self, strip: Strip) -> None:
        pen = self.context.pen
        strip.spinner("volume", pen.volume, range(1, 8), self.pen_setter("volume"), _FOR_ALL)
        strip.gap()
        for effect, name in enumerate(EFFECTS):
            take = functools.partial(self.set_pen, "effect", effect)
            strip.button(
                name or "plain", take, f"Effect {effect}. {_FOR_ALL}", effect == pen.effect
            )
