"""What a state holds of the sound chip."""

from console.hardware.audio.channel import HISTORY, HISTORY_TICKS
from console.hardware.audio.oscillator import PEAK
from console.hardware.audio.pcm import CAPACITY
from console.hardware.audio.score import CHANNELS, NONE, PATTERN_COUNT, SFX_COUNT, TICK
from console.hardware.audio.song import LOUDEST
from console.hardware.audio.tone import DRAWN, FULL
from console.machine.state.kinds import DERIVED, Bytes, Layout, Samples, marked

COUNT = range(1 << 48)
SEMITONES = range(-64, 128)
NOISE_LEVEL = range(-PEAK, PEAK + 1)

PLAYHEAD: Layout = {
    "sfx": range(NONE, SFX_COUNT),
    "position": COUNT,
    "previous_row": COUNT,
    "memory": DERIVED,
}
PLAYER: Layout = {
    "head": PLAYHEAD,
    "instrument": PLAYHEAD,
    "ticks_left": COUNT,
    "released": bool,
    "in_tick": bool,
    **marked(DERIVED, "memory is_music"),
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
    "next_dampen": range(3),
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
        "memory": DERIVED,
    },
    "history": Samples(HISTORY),
    "newest": range(0, HISTORY, TICK),
    "quiet_ticks": range(HISTORY_TICKS + 1),
    **marked(DERIVED, "memory number last_tone _fading _new _old"),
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
        **marked(DERIVED, "memory channels"),
    },
    "pcm": {
        "queue": Bytes(range(CAPACITY + 1)),
        "played": range(4),
        "output": range(-0x8000, 0x8000),
        "memory": DERIVED,
    },
    "mix": Samples(TICK),
    "played": range(TICK),
    "odd_tick": bool,
    **marked(DERIVED, "memory audible muted"),
}
