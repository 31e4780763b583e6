"""The music editor: patterns, and the notes of their four channels side by side."""

import functools

from console.cartridge.cart import BLANK_ROM
from console.debug.meanings import EFFECTS
from console.hardware.audio import score
from console.hardware.audio.score import CHANNELS, PATTERN_COUNT, ROWS, SFX_COUNT
from console.overlay.editors.notation import instrument_name
from console.overlay.editors.page import EditorContext
from console.overlay.editors.sound_page import SoundPage, list_box
from console.overlay.editors.strip import Strip
from console.overlay.page import BODY, Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import LINE
from console.workshop import clipboard, sounds

_FLAGS = {
    score.BEGINS_LOOP: ("loop start", theme.GREEN, "a loop begins at this pattern"),
    score.ENDS_LOOP: (
        "loop back",
        theme.ORANGE,
        "after this pattern, go back to where the loop began",
    ),
    score.STOPS: ("stop", theme.RED, "the music stops after this pattern"),
}


class MusicEditor(SoundPage):
    name = "music"

    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self.channel = 0
        self._other_end = 0  # of the patterns that are selected
        self._playing: int | None = None

    @property
    def patterns(self) -> range:
        return range(min(self.number, self._other_end), max(self.number, self._other_end) + 1)

    def current_sfx(self) -> int | None:
        return sounds.channels(self.rom, self.number)[self.channel]

    def cross(self, step: int) -> None:
        self.channel = (self.channel + step) % CHANNELS

    def place(self) -> tuple[int, int, int]:
        return self.number, self.channel, self.tracker.row

    def come_back(self, place: tuple[int, int, int]) -> None:
        self.go_to(place[0])
        _, self.channel, self.tracker.row = place

    def go_to(self, place: int) -> None:
        super().go_to(place)
        self._other_end = self.number

    def update(self) -> None:
        """The page turns with the music, unless the author has turned it elsewhere."""
        playing = self.audition.pattern
        if playing is not None and playing != self._playing == self.number:
            self.go_to(playing)
        self._playing = playing

    def chords(self) -> Shortcuts:
        return {**super().chords(), "ctrl-e": lambda: self._turn_channel(self.channel)}

    def play(self, from_cursor: bool) -> None:
        self.audition.play_music(self.number)
        self._playing = self.audition.pattern
        if self._playing is None:
            self.notice = "all four channels of this pattern are off"

    def copy(self) -> None:
        first, last = self.patterns[0], self.patterns[-1]
        self.context.copy(clipboard.patterns_text(self.rom, self.patterns))
        self.notice = f"copied pattern {first}" + f" to {last}" * (last != first)

    def clear(self) -> None:
        blank = sounds.pattern_bytes(BLANK_ROM, 0) * len(self.patterns)
        self.change(sounds.with_patterns(self.rom, self.patterns[0], blank))

    def paste(self, text: str) -> None:
        if clipboard.kind_of(text) == "notes":
            self.tracker.paste(text)
        else:
            self.change(clipboard.with_patterns(self.rom, self.patterns[0], text))

    def _click_pattern(self, pattern: int) -> None:
        other_end = self._other_end if self.shift else pattern
        self.go_to(pattern)
        self._other_end = other_end

    def _enter_channel(self, channel: int) -> None:
        self.channel, self.tracker.anchor = channel, None

    def _set_channel(self, channel: int, sfx: int | None) -> None:
        self._enter_channel(channel)
        self.change(sounds.with_channel(self.rom, self.number, channel, sfx))

    def _turn_channel(self, channel: int) -> None:
        """On, it has an sfx that nothing uses, at the speed of the music so far."""
        if sounds.channels(self.rom, self.number)[channel] is not None:
            self._set_channel(channel, None)
            return
        free = sounds.free_sfx(self.rom)
        nearby = (sounds.channels(self.rom, n) for n in (self.number, max(self.number - 1, 0)))
        model = next((sfx for each in nearby for sfx in each if sfx is not None), None)
        self._set_channel(channel, free or 0)
        self.tracker.row, self.tracker.field = 0, "pitch"
        if free is not None and model is not None:
            self.set(free, score.SPEED, sounds.setting(self.rom, model, score.SPEED))

    def _give_copy(self, channel: int, sfx: int) -> None:
        if (free := sounds.free_sfx(self.rom)) is None:
            self.notice = "all 64 sound effects are in use"
        else:
            self.change(sounds.with_sfx(self.rom, free, sounds.sfx_bytes(self.rom, sfx)))
            self._set_channel(channel, free)

    def _turn_flag(self, flag: int) -> None:
        self.change(sounds.with_flag_turned(self.rom, self.number, flag))

    def draw(self, sheet: Sheet) -> None:
        for pattern in range(PATTERN_COUNT):
            self._draw_in_list(sheet, pattern)
        self._draw_controls(Strip(self, sheet, BODY.x, BODY.y + 64))
        for channel, sfx in enumerate(sounds.channels(self.rom, self.number)):
            self._draw_channel(sheet, channel, sfx)

    def _draw_in_list(self, sheet: Sheet, pattern: int) -> None:
        """Its flags are marks along the top, and its channels along the foot."""
        box, channels = list_box(self.body, pattern, 28), sounds.channels(self.rom, pattern)
        is_used = channels != [None] * CHANNELS
        sheet.fill(
            box,
            theme.SELECTED if pattern in self.patterns else theme.EDGE if is_used else theme.WELL,
        )
        colour = theme.GREEN if pattern == self.audition.pattern else theme.WHITE
        sheet.text(box.x + 4, box.y + 7, f"{pattern:02}", colour if is_used else theme.FAINT)
        for flag, (_, colour, _) in _FLAGS.items():
            if sounds.has_flag(self.rom, pattern, flag):
                sheet.fill(Box(box.x + 2 + 6 * flag, box.y + 2, 5, 4), colour)
        for channel, sfx in enumerate(channels):
            if sfx is not None:
                sheet.fill(Box(box.x + 3 + 4 * channel, box.bottom - 6, 3, 3), theme.BLUE)
        if pattern == self.number:
            sheet.outline(box, theme.YELLOW)
        sheet.on_click(box, functools.partial(self._click_pattern, pattern))
        sheet.tip_at(box, f"music({pattern}). Shift-click selects several, to copy.")

    def _draw_controls(self, strip: Strip) -> None:
        self.draw_play(strip)
        for flag, (label, colour, tip) in _FLAGS.items():
            is_set = sounds.has_flag(self.rom, self.number, flag)
            strip.button(label, functools.partial(self._turn_flag, flag), tip, is_set, colour)
        strip.gap()
        if (sfx := self.current_sfx()) is not None:
            self.draw_speed(strip, sfx)
        strip.x, pen = self.body.right - 310, self.context.pen
        self.draw_octave(strip, "oct")
        for label, part, values, tip in (
            ("ins", "instrument", range(16), instrument_name(pen.instrument)),
            ("vol", "volume", range(1, 8), f"volume {pen.volume}"),
            ("fx", "effect", range(8), EFFECTS[pen.effect] or "no effect"),
        ):
            tip = f"{tip}, for new notes and those that are selected"
            strip.gap(4)
            strip.spinner(label, getattr(pen, part), values, self.pen_setter(part), tip)

    def _column(self, channel: int) -> Box:
        body = self.body
        pitch, row = (body.width + 4) // CHANNELS, min((body.height - 112) // ROWS, 2 * LINE)
        return Box(body.x + pitch * channel, body.y + 112, pitch - 5, ROWS * row)

    def _draw_channel(self, sheet: Sheet, channel: int, sfx: int | None) -> None:
        box, turn = self._column(channel), functools.partial(self._turn_channel, channel)
        strip = Strip(self, sheet, box.x, box.y - 23)
        strip.button(str(channel), turn, "Ctrl-E: this channel on or off", lit=sfx is not None)
        if sfx is None:
            sheet.outline(box.grown(1), theme.BLUE if channel == self.channel else theme.EDGE)
            sheet.text(box.x + 12, box.y + 14, "off; click to start", theme.FAINT)
            sheet.on_click(box, turn)
            return
        put = functools.partial(self._set_channel, channel)
        strip.spinner("", sfx, range(SFX_COUNT), put, "the sfx that this channel plays")
        strip.button(
            "sfx", functools.partial(self.context.show, "sfx", sfx), "open it in the sfx editor"
        )
        copy = functools.partial(self._give_copy, channel, sfx)
        strip.button("dup", copy, "give this pattern a copy of the sfx, to change on its own")
        mute, is_muted = (
            functools.partial(self.audition.mute, channel),
            self.audition.muted >> channel & 1,
        )
        strip.button("m", mute, "mute this channel while listening here", lit=bool(is_muted))
        enter = None if channel == self.channel else functools.partial(self._enter_channel, channel)
        self.tracker.draw(sheet, box, sfx, range(ROWS), enter)
