"""The sound page: the music's position, and each channel's wave and notes."""

import functools

import numpy as np

from console.debug.meanings import EFFECTS, WAVES, instrument_name, pitch_name
from console.hardware.audio import score, tone
from console.hardware.audio.channel import Channel
from console.overlay.debugger.page import Context, DebugPage
from console.overlay.page import BODY
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE

_NOTES_TOP = 272
_COLOURS = (theme.PINK, theme.ORANGE, theme.GREEN, theme.BLUE)
_SCOPE_SAMPLES = 333
_LOUDEST = 8000  # the sample that fills a scope


class SoundPage(DebugPage):
    name = "sound"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._last_sfx = [score.NONE] * score.CHANNELS  # a short one is gone before it is read

    def lay_out(self) -> None:
        pitch = (self.body.width + 12) // score.CHANNELS
        self.scopes = [Box(BODY.x + n * pitch, 116, pitch - 12, 84) for n in range(score.CHANNELS)]

    def enter(self) -> None:
        self.machine.audio.audible = True

    def hints(self) -> dict[str, str]:
        return {"0-3": "mute a channel", "A": "hear all"}

    def typed(self, character: str) -> None:
        if character in "0123":
            self._toggle_mute(int(character))
        elif character == "a":
            self.machine.audio.muted = 0

    def _toggle_mute(self, number: int) -> None:
        self.machine.audio.muted ^= 1 << number

    def draw(self, sheet: Sheet) -> None:
        self._draw_music(sheet)
        audio = self.machine.audio
        for number, (channel, box) in enumerate(zip(audio.channels, self.scopes, strict=True)):
            muted = audio.muted >> number & 1
            colour = theme.FAINT if muted else _COLOURS[number]
            reserved = audio.song.reserved >> number & 1
            sheet.heading(box, f"channel {number}", "reserved" * reserved, _COLOURS[number])
            _draw_scope(sheet, box, channel.wave(), colour)
            if muted:
                sheet.text_before(box.right - 4, box.y + 2, "muted", theme.RED)
            sheet.on_click(box.grown(4), functools.partial(self._toggle_mute, number))
            _draw_tone(sheet, box._replace(y=box.bottom + 6), channel, colour)
            notes = box._replace(
                y=_NOTES_TOP, height=min(self.body.bottom - _NOTES_TOP, score.ROWS * LINE)
            )
            self._draw_notes(sheet, notes, channel, colour)

    def _draw_music(self, sheet: Sheet) -> None:
        """A column for each pattern, with a lamp for each channel that it uses."""
        song, memory = self.machine.audio.song, self.machine.memory
        row = self.body._replace(y=BODY.y + LINE + 3, height=22)
        place = f"pattern {song.pattern}, tick {song.ticks} of {song.length}"
        sheet.heading(row, "music", place if song.is_playing() else "stopped")
        pitch = (row.width + 4) // score.PATTERN_COUNT
        for pattern in range(score.PATTERN_COUNT):
            box = row._replace(x=row.x + pattern * pitch, width=pitch - 3)
            sheet.fill(box, theme.WELL)
            for channel, colour in enumerate(_COLOURS):
                if score.pattern_sfx(memory, pattern, channel) != score.NONE:
                    lamp = Box(box.x + 1, box.y + 1 + 5 * channel, box.width - 2, 4)
                    sheet.fill(lamp, colour if pattern == song.pattern else theme.GREY)
            if pattern == song.pattern:
                sheet.outline(box.grown(1), theme.WHITE)
        progress = row._replace(y=row.bottom + 6, height=4)
        sheet.meter(progress, song.is_playing() * song.ticks / max(song.length, 1), theme.TEXT)

    def _draw_notes(self, sheet: Sheet, box: Box, channel: Channel, colour: int) -> None:
        sheet.well(box)
        sfx, playing = channel.sfx(), channel.row()
        if sfx == score.NONE:
            sfx, colour = self._last_sfx[channel.number], theme.FAINT
            if sfx == score.NONE:
                return
            sheet.heading(box, f"was sfx {sfx}", colour=colour)
        self._last_sfx[channel.number] = sfx
        shown = box.rows
        first = min(max(playing - shown // 2, 0), score.ROWS - shown)
        for row in range(first, first + shown):
            line, note = box.row(row - first), score.note_at(self.machine.memory, sfx, row)
            if row == playing or row % 4 == 0:
                sheet.fill(line, theme.SELECTED if row == playing else theme.BACK)
            x = sheet.text(line.x + 3, line.y, f"{row:2} ", theme.FAINT) - 3
            if score.volume_of(note) == 0:
                sheet.text(x, line.y, "...", theme.EDGE)
                continue
            sheet.text(x, line.y, pitch_name(score.pitch_of(note)), colour)
            sound = f"{instrument_name(note):8} {score.volume_of(note)}"
            x = sheet.text(x + 4 * COLUMN, line.y, sound, theme.DIM)
            sheet.text(x + COLUMN, line.y, _SHORT_EFFECTS[score.effect_of(note)], theme.VIOLET)


_SHORT_EFFECTS = ("", "sld", "vib", "drp", "in", "out", "arp", "ar2")


def _draw_scope(sheet: Sheet, box: Box, wave: list[int], colour: int) -> None:
    """It starts where the wave rises through zero, so a steady note stands still."""
    samples, length = np.array(wave), _SCOPE_SAMPLES
    rises = np.flatnonzero((samples[: -length - 1] < 0) & (samples[1:-length] >= 0))
    start = rises[-1] if rises.size else len(samples) - length
    middle = box.height // 2
    heights = (
        middle
        - samples[start + np.arange(box.width + 1) * (length - 1) // box.width]
        * (middle - 2)
        // _LOUDEST
    )
    heights = heights.clip(0, box.height - 1)
    low, high = np.minimum(heights[:-1], heights[1:]), np.maximum(heights[:-1], heights[1:])
    rows = np.arange(box.height)[:, None]
    sheet.well(box)
    sheet.fill(Box(box.x, box.y + middle, box.width, 1), theme.EDGE)
    sheet.stencil(box.x, box.y, (rows >= low) & (rows <= high), colour)


def _draw_tone(sheet: Sheet, box: Box, channel: Channel, colour: int) -> None:
    sfx, now = channel.sfx(), channel.tone
    sheet.meter(box._replace(height=4), now.amplitude / tone.FULL, colour)
    x, y = box.x, box.y + 9
    if sfx == score.NONE:
        sheet.text(x, y, "idle", theme.FAINT)
        return
    source = "effect" if channel.effect.is_playing() else "music"
    after = sheet.text(x, y, f"sfx {sfx}", theme.WHITE) + COLUMN
    sheet.text(after, y, f"{source}, spd {channel.player().head.speed()}", theme.DIM, box.right + 7)
    if now.amplitude:
        wave = WAVES[now.wave] if now.wave < tone.DRAWN else f"drawn {now.wave - tone.DRAWN}"
        effect = EFFECTS[score.effect_of(channel.player().head.note(channel.row()))]
        sheet.text(x, y + 17, f"{pitch_name(now.pitch)} {wave} {effect}", colour, box.right)
    filters = [
        name for name in ("noiz", "buzz", "detune", "reverb", "dampen") if getattr(now, name)
    ]
    sheet.text(x, y + 34, " ".join(filters), theme.VIOLET, box.right)
