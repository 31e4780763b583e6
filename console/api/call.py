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
from console.lua.vm.native import NativeCall


@final
class Builtin:
    """`cost` is in system cycles. Only the BIOS can see one that is `hidden`."""

    def __init__(self, function: "Callable[[Call], None]", cost: i64, hidden: bool) -> None:
        self.function = function
        self.cost = cost
        self.hidden = hidden
        self.operator: i64 = -1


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
        BUILTINS[name] = Builtin(_apply_operator, 0, False)
        BUILTINS[name].operator = operator


def _apply_operator(call: "Call") -> None:
    operator = call.operators[call.value(-1) & HANDLE]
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
        super().__init__(vm)
        self.memory = vm.memory
        self.video = video
        self.audio = audio
        self.controls = controls
        self.clock = clock
        self.services = services
        self.dates = vec[i64]()  # what stat() gives for the date, which is slow to work out
        self.dates_at: i64 = -1  # the tick that it was worked out for
        self.builtins = vec[Builtin]([BUILTINS[name] for name in vm.program.natives])
        self.operators = vec[i64]([builtin.operator for builtin in self.builtins])

    def run(self, native: i64) -> None:
        self.vm.charge(self.builtins[native].cost)
        self.builtins[native].function(self)
