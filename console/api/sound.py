"""sfx() and music()."""

from typing import Final

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.hardware.audio.score import NONE

STOP: Final = -1
RELEASE: Final = -2
EVERY_COPY: Final = -2


describe("sound", """
    sfx(n, [channel], [offset], [length])

    Plays sound effect n, from 0 to 63, and returns its channel. The channel is 0 to 3, or -1 for
    any free one. offset and length are in notes. An n of -1 stops the channel, and -2 lets it out
    of its loop. A channel of -2 stops effect n wherever it plays.

    sfx(0)
    sfx(1,3,8,4)
    sfx(-1,3)
""")  # fmt: skip


@builtin("sfx", cost=costs.SOUND)
def sfx(call: Call) -> None:
    number, channel = call.integer(0), call.integer(1, NONE)
    if number == STOP:
        call.audio.stop_sfx(channel)
    elif number == RELEASE:
        call.audio.release_sfx(channel)
    elif channel == EVERY_COPY:
        call.audio.stop_copies(number)
    else:
        call.give_integer(call.audio.play_sfx(number, channel, call.integer(2), call.integer(3)))


describe("sound", """
    music(n, [fade_ms], [channels])

    Plays the music from pattern n, or stops it if n is -1. It fades in or out over fade_ms
    milliseconds. channels has a bit for each channel that sfx may not choose by itself.

    music(0,1000,0b0011)
    music(-1,500)
""")  # fmt: skip


@builtin("music", cost=costs.SOUND)
def music(call: Call) -> None:
    call.audio.play_music(call.integer(0), call.integer(1), call.integer(2))
