"""sfx() and music()."""

from typing import Final

from console.api.call import Call, builtin
from console.hardware import costs
from console.hardware.audio.score import NONE

STOP: Final = -1
RELEASE: Final = -2
EVERY_COPY: Final = -2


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


@builtin("music", cost=costs.SOUND)
def music(call: Call) -> None:
    call.audio.play_music(call.integer(0), call.integer(1), call.integer(2))
