"""`--trace`: a line for each change."""

from collections.abc import Callable

from console.cartridge.source_map import Place
from console.debug.debugger import Debugger
from console.debug.stop_conditions import Watch
from console.debug.watching.names import parse_target
from console.debug.watching.targets import Change
from console.lua.vm.core import Vm
from console.lua.vm.frames import frames
from console.machine.emulator import Emulator


def trace(emulator: Emulator, names: list[str], write: Callable[[str], None]) -> None:
    """Raises `TargetError`. What the console changes goes to the line that the cart waits in."""

    def report(change: Change, by: Vm) -> None:
        machine = emulator.machine
        if by.program.chunks:  # or this is the cart's own data, as the run begins
            source = machine.cart.source
            nowhere = Place(source.cart, 0)  # scripts rely on the line's form
            place = next((frame.place_in(source) for frame in frames(by)), nowhere)
            write(f"frame {machine.clock.frames}: {place}: {change}")

    debugger = Debugger.of(emulator)
    debugger.watches += [Watch(parse_target(name, emulator.cart), report=report) for name in names]
    debugger.update()
