"""What the sfx and music editors share: a tracker, the pen, and a list of 64."""

import functools
from collections.abc import Callable

from console.hardware.audio import score
from console.overlay.editors.page import EditorContext, EditorPage
from console.overlay.editors.strip import Strip
from console.overlay.editors.tracker import OCTAVES, Tracker
from console.overlay.page import Shortcuts
from console.overlay.widgets.sheet import Box
from console.workshop import sounds

_ACROSS = 32


def list_box(body: Box, number: int, height: int) -> Box:
    """Of one of 64, in two rows."""
    row, column = divmod(number, _ACROSS)
    pitch = (body.width + 4) // _ACROSS
    return Box(body.x - 2 + column * pitch, body.y + row * (height + 1), pitch - 1, height)


class SoundPage(EditorPage):
    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self.audition = context.audition
        self.number = 0  # of the sfx or the pattern
        self.tracker = Tracker(self, self.current_sfx, self.cross)

    def current_sfx(self) -> int | None:
        raise NotImplementedError

    def cross(self, step: int) -> None:
        """Take the cursor to the next column, or the one before."""
        raise NotImplementedError

    def play(self, from_cursor: bool) -> None:
        raise NotImplementedError

    def copy(self) -> None:
        """The whole sfx or patterns, when no notes are selected."""
        raise NotImplementedError

    def clear(self) -> None:
        raise NotImplementedError

    def go_to(self, place: int) -> None:
        self.number, self.tracker.anchor = place % 64, None

    def cancel(self) -> bool:
        had_one, self.tracker.anchor = self.tracker.anchor is not None, None
        return had_one

    def hints(self) -> dict[str, str]:
        return {"Space": "play", "-/+": "next", **self.tracker.hints()}

    def chords(self) -> Shortcuts:
        subject = self if self.tracker.anchor is None else self.tracker
        return {**self.tracker.chords(), "ctrl-c": subject.copy, "ctrl-x": subject.cut}

    def key(self, name: str, shift: bool) -> None:
        if len(name) == 1:  # the piano's keys go by their places, whatever their letters
            name = self.context.sheet.pressed_at or name
        steps = {"minus": -1, "num_subtract": -1, "equal": 1, "num_add": 1}
        if name == "space":
            self.play_or_stop(shift)
        elif name in steps:
            self.go_to(self.number + steps[name])
        elif name == "a":
            self.audition.release()
        elif name in ("comma", "period") and (sfx := self.current_sfx()) is not None:
            speed = sounds.setting(self.rom, sfx, score.SPEED) + (1 if name == "period" else -1)
            self.set(sfx, score.SPEED, min(max(speed, 1), 255))
        else:
            self.tracker.key(name, shift)

    def cut(self) -> None:
        self.copy()
        self.clear()

    def play_or_stop(self, from_cursor: bool = False) -> None:
        if self.audition.is_playing:
            self.audition.stop()
        else:
            self.play(from_cursor)

    def set(self, sfx: int, offset: int, value: int) -> None:
        self.change(sounds.with_setting(self.rom, sfx, offset, value))

    def set_pen(self, part: str, value: int) -> None:
        """Selected notes take it too; with Shift, all do."""
        self.context.pen = self.context.pen._replace(**{part: value})
        if self.shift or self.tracker.anchor is not None:
            rows = range(score.ROWS) if self.shift else self.tracker.rows
            self.tracker.alter(rows, lambda note: note._replace(**{part: value}))
        self.audition.play_instrument(self.context.pen._replace(pitch=12 * self.context.octave))

    def pen_setter(self, part: str) -> Callable[[int], None]:
        return functools.partial(self.set_pen, part)

    def draw_play(self, strip: Strip) -> None:
        strip.button("play", self.play_or_stop, "Space plays, and stops", self.audition.is_playing)
        strip.gap(4)

    def draw_speed(self, strip: Strip, sfx: int) -> None:
        speed = sounds.setting(self.rom, sfx, score.SPEED)
        tip = f"< and >: ticks of 1/120 s that each note of sfx {sfx} lasts"
        strip.spinner(
            "speed", speed, range(1, 256), functools.partial(self.set, sfx, score.SPEED), tip
        )

    def draw_octave(self, strip: Strip, label: str) -> None:
        put = functools.partial(setattr, self.context, "octave")
        tip = "Ctrl-0 to Ctrl-4: the octave of the keys Z to M; Q to P are the next"
        strip.spinner(label, self.context.octave, OCTAVES, put, tip)
