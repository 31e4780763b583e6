"""Declaring an API function, and what it is handed when a cart calls it."""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from console.api.services import Services
from console.hardware.audio.device import Audio
from console.hardware.clock import Clock
from console.hardware.controls import Controls
from console.hardware.video.device import Video
from console.lua import operators
from console.lua.values import HANDLE
from console.lua.vm.core import Vm
from console.lua.vm.native import Builtin, NativeCall

BUILTINS: Final[dict[str, Builtin]] = {}


def builtin(
    *names: str, cost: int = 0, hidden: bool = False
) -> "Callable[[Callable[[Call], None]], Callable[[Call], None]]":
    def declare(function: "Callable[[Call], None]") -> "Callable[[Call], None]":
        for name in names:
            BUILTINS[name] = Builtin(function, cost, hidden)
        return function

    return declare


def declare_operators(**named: int) -> None:
    """Built-ins that are no more than an operator, which the VM can then apply without a call."""
    for name, operator in named.items():
        BUILTINS[name] = Builtin(_apply_operator, 0, False, operator)


def _apply_operator(call: "Call") -> None:
    operator = call.builtins[call.value(-1) & HANDLE].operator
    call.give(operators.function(operator, call.number(0), call.number(1)))


@final
class Call(NativeCall):
    def __init__(
        self,
        vm: Vm,
        video: Video,
        audio: Audio,
        controls: Controls,
        clock: Clock,
        services: Services,
    ) -> None:
        super().__init__(vm, [BUILTINS[name] for name in vm.program.natives])
        self.memory: Final = vm.memory
        self.video: Final = video
        self.audio = audio
        self.controls: Final = controls
        self.clock: Final = clock
        self.services: Final = services
        self.session: Final = services.session
        self.moment: i64 = 0  # the services', which is slow to work out
        self.moment_at: i64 = -1  # the frame that it was worked out for
        self.dates = vec[i64]()  # what stat() gives for the date, likewise
        self.dates_at: i64 = -1  # the tick that it was worked out for
        self.folder: bytes | None = None  # what stat(124) gives, likewise
