"""The camera that a game's world is drawn with. By the frame's end it has often been put back."""

from collections import Counter
from collections.abc import Callable

from console.api.call import Call
from console.debug.intercept import intercept
from console.hardware import memory_map as at
from console.machine.machine import Machine

_WORLD = ("map", "mapdraw", "spr", "sspr")


class WorldCamera:
    """That under which the map and the sprites drew most pixels, in the last frame with any."""

    def __init__(self) -> None:
        self._position: tuple[int, int] | None = None
        self._pixels: Counter[tuple[int, int]] = Counter()
        self._call: Call | None = None

    def position(self, machine: Machine) -> tuple[int, int]:
        return self._position or _camera(machine.call)

    def follow(self, machine: Machine) -> None:
        """Before the first tick, and as a listener."""
        if machine.call is not self._call:
            self.stop()
            self._call = machine.call
            intercept(machine.call, _WORLD, self._count)
        if machine.wants_input and self._pixels:
            self._position = self._pixels.most_common(1)[0][0]
            self._pixels.clear()

    def stop(self) -> None:
        if self._call is not None:
            intercept(self._call, _WORLD, None)
        self._call = None

    def _count(self, name: str, function: Callable[[Call], None], call: Call) -> None:
        function(call)
        self._pixels[_camera(call)] += call.video.canvas.drawn


def _camera(call: Call) -> tuple[int, int]:
    return call.memory.word(at.CAMERA_X), call.memory.word(at.CAMERA_Y)
