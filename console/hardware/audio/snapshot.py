"""The sound chip in a save state: every field, with the values that it may take."""

import struct
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from console.hardware.audio.channel import HISTORY, HISTORY_TICKS
from console.hardware.audio.oscillator import PEAK
from console.hardware.audio.pcm import CAPACITY
from console.hardware.audio.score import CHANNELS, NONE, PATTERN_COUNT, SFX_COUNT, TICK
from console.hardware.audio.song import LOUDEST
from console.hardware.audio.tone import DRAWN, FULL
from console.hardware.saved import Saved, State


class Samples(NamedTuple):
    size: int

    @property
    def format(self) -> str:
        return f"<{self.size}i"


class Queue(NamedTuple):
    capacity: int


# A field is a flag, a number in a range, samples, bytes, a part, or a list of parts.
Layout: TypeAlias = "dict[str, type[bool] | range | Samples | Queue | Layout | list[Layout]]"

COUNT = range(1 << 48)
SEMITONES = range(-64, 128)
NOISE_LEVEL = range(-PEAK, PEAK + 1)

PLAYHEAD: Layout = {"sfx": range(NONE, SFX_COUNT), "position": COUNT, "previous_row": COUNT}
PLAYER: Layout = {
    "head": PLAYHEAD,
    "instrument": PLAYHEAD,
    "ticks_left": COUNT,
    "released": bool,
    "in_tick": bool,
}
TONE: Layout = {
    "wave": range(DRAWN + 8),
    "amplitude": range(FULL + 1),
    "step": range(0x10000),
    "pitch": SEMITONES,
    "written_pitch": SEMITONES,
    "crackle": range(7 * FULL + 1),
    "noiz": bool,
    "buzz": bool,
    "detune": range(3),
    "reverb": range(3),
    "dampen": range(3),
}
CHANNEL: Layout = {
    "effect": PLAYER,
    "music": PLAYER,
    "tone": TONE,
    "oscillator": {
        "phase": range(1 << 16),
        "second_phase": range(1 << 17),
        "random": range(1 << 32),
        "noise": NOISE_LEVEL,
        "next_noise": NOISE_LEVEL,
        "noise_age": range(512),
    },
    "history": Samples(HISTORY),
    "newest": range(0, HISTORY, TICK),
    "quiet_ticks": range(HISTORY_TICKS + 1),
}
AUDIO: Layout = {
    "channels": [CHANNEL] * CHANNELS,
    "song": {
        "pattern": range(NONE, PATTERN_COUNT),
        "patterns_played": COUNT,
        "ticks": COUNT,
        "length": COUNT,
        "leader": range(CHANNELS),
        "reserved": range(1 << CHANNELS),
        "level": range(LOUDEST + 1),
        "fade": range(-LOUDEST - 1, LOUDEST + 2),
        "in_tick": bool,
    },
    "pcm": {"queue": Queue(CAPACITY), "played": range(4), "output": range(-0x8000, 0x8000)},
    "mix": Samples(TICK),
    "played": range(TICK),
    "odd_tick": bool,
}


def capture(part: object, layout: Layout = AUDIO) -> State:
    state: State = {}
    for name, kind in layout.items():
        value = getattr(part, name)
        if isinstance(kind, dict):
            value = capture(value, kind)
        elif isinstance(kind, list):
            value = [capture(item, each) for item, each in zip(value, kind, strict=True)]
        elif isinstance(kind, Samples):
            value = struct.pack(kind.format, *value)
        state[name] = int(value) if kind is bool else value
    return state


def restore(audio: object, saved: Saved) -> None:
    """Nothing changes unless the whole state is sound."""
    for part, name, value in list(_checked(audio, AUDIO, saved)):
        if isinstance(value, tuple):  # in place: mypyc leaks a vec that Python assigns
            samples = getattr(part, name)
            for index, sample in enumerate(value):
                samples[index] = sample
        else:
            setattr(part, name, value)


def _checked(part: Any, layout: Layout, saved: Saved) -> Iterator[tuple[object, str, object]]:
    for name, kind in layout.items():
        if isinstance(kind, dict):
            yield from _checked(getattr(part, name), kind, saved.part(name))
        elif isinstance(kind, list):
            for index, item in enumerate(saved.parts(name, len(kind))):
                yield from _checked(getattr(part, name)[index], kind[index], item)
        else:
            yield part, name, _value(saved, name, kind)


def _value(saved: Saved, name: str, kind: type[bool] | range | Samples | Queue) -> object:
    if isinstance(kind, Samples):
        return struct.unpack(kind.format, saved.blob(name, 4 * kind.size))
    if isinstance(kind, Queue):
        if len(saved.blob(name)) > kind.capacity:
            raise saved.damaged(name)
        return saved.blob(name)
    if isinstance(kind, range):
        if saved.integer(name) not in kind:
            raise saved.damaged(name)
        return saved.integer(name)
    return saved.flag(name)
