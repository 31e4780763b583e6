"""Functions and threads, as the VM holds them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from console.cartridge.source_map import SourceMap
from console.lua import opcodes as op
from console.lua.chunk import Prototype
from console.lua.values import NIL

SUSPENDED: Final = 0
RUNNING: Final = 1
NORMAL: Final = 2  # it has resumed another
DEAD: Final = 3
STATUS_NAMES: Final = ("suspended", "running", "normal", "dead")

FIRST_STACK: Final = 8  # the slots of a new thread

# Below a frame's registers lie its closure, its link and, if it takes `...`, their number.
# The link is where the caller goes on. It is negative, so the collector takes it for a number.
CLOSURE_SLOT: Final = -1
LINK_SLOT: Final = -2
VARARGS_SLOT: Final = -3
LINK_SHIFT: Final = 24
LINK_BASE: Final = (1 << LINK_SHIFT) - 1


def link_to(pc: i64, base: i64) -> i64:
    return ~(pc << LINK_SHIFT | base)


@final
class Routine:
    """A prototype that has its place in a program."""

    def __init__(
        self, prototype: Prototype, origin: str, source: SourceMap | None, number: i64, entry: i64
    ) -> None:
        self.prototype = prototype
        self.origin = origin
        self.source = source
        self.number = number
        self.entry = entry
        self.parameters: i64 = prototype.parameters
        self.registers: i64 = prototype.registers
        self.closure_weight: i64 = prototype.closure_weight
        self.captures = vec[i64](prototype.captures)
        self.places: dict[int, str] = {}  # by instruction: the cache of `Frame.place_for_cart`

    def instruction(self, pc: i64) -> i64:
        """The number within the function of the instruction at `pc`."""
        return (pc - self.entry) // op.WIDTH


@final
@mypyc_attr(acyclic=True)
class Closure:
    def __init__(self, routine: Routine) -> None:
        self.routine = routine
        self.captures = vec[i64]([NIL] * len(routine.captures))

    def become(self, routine: Routine) -> None:
        """With room for its captures."""
        self.routine = routine
        if len(self.captures) != len(routine.captures):
            self.captures = vec[i64]([NIL] * len(routine.captures))


@final
class Thread:
    """All frames are in `stack`. `top` ends a list of values whose length is OPEN."""

    def __init__(self) -> None:
        self.stack = vec[i64]([NIL] * FIRST_STACK)
        self.pc: i64 = 0
        self.base: i64 = 0
        self.top: i64 = op.CALL_HEADER
        self.status: i64 = SUSPENDED
        self.resumer: i64 = NIL

    def clear(self, function: i64) -> None:
        """Become a new thread, about to call a function."""
        if len(self.stack) != FIRST_STACK:
            self.stack = vec[i64]([NIL] * FIRST_STACK)
        stack = self.stack  # filled from the end, so that one check of the index does for all
        stack[7] = stack[6] = stack[5] = stack[4] = stack[3] = stack[2] = stack[0] = NIL
        stack[1] = function
        self.pc, self.base, self.top = 0, 0, op.CALL_HEADER
        self.status, self.resumer = SUSPENDED, NIL

    def depth(self) -> i64:
        frames, base = i64(0), self.base
        while base > 0:
            frames += 1
            base = min(~self.stack[base + LINK_SLOT] & LINK_BASE, base - 1)
        return frames
