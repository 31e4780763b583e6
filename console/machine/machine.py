"""The hardware and a program on it, advanced a tick of 1/60 s at a time."""

import binascii
import contextlib
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from console.api import library
from console.api.call import Call
from console.api.cart_data import CartData, FirstSaves
from console.api.maths import seed
from console.api.services import DROPPED_FILE, DROPPED_IMAGE, Menu, Services, Session
from console.cartridge.loaded_cart import LoadedCart
from console.errors import CartError
from console.hardware import memory_map as at
from console.hardware.audio.device import Audio
from console.hardware.clock import TICKS_A_SECOND, Clock
from console.hardware.controls import PAUSE, Controls, Input
from console.hardware.memory import Memory
from console.hardware.video.device import Video
from console.host.protocol import Host
from console.lua.chunk import CART
from console.lua.faults import LuaError
from console.lua.fixed import wrap
from console.lua.values import boolean
from console.lua.vm.core import Vm
from console.lua.vm.interpreter import SLICE, run
from console.lua.vm.objects import DEAD
from console.machine import pause_menu
from console.machine.boot import start_program
from console.machine.compiling import USUAL_COMPILER, Compiler, compile_source, runtime_error
from console.machine.evaluator import Evaluator

Runner = Callable[[Call, int], bool | None]
Command = Callable[[bytes, bytes, int, int], None]

SHOWN_SIZE: Final = at.UPPER - at.DRAW_STATE
_SAVE_INTERVAL: Final = TICKS_A_SECOND // 2
_NEVER: Final = math.inf
_SOUND_HELD: Final = 1
_SOUND_IN_MENU: Final = 2


class Phase(Enum):
    RUNNING = "running"
    FLIPPED = "flipped"  # waiting for the frame's time to pass
    STARTING = "starting"  # _init has returned; the game loop begins with the next tick
    ENDED = "ended"


@dataclass(frozen=True)
class RunOptions:
    """What is fixed when the console is switched on."""

    seed: int  # raw
    started: datetime
    limits: bool = True
    compiler: Compiler = USUAL_COMPILER
    first_saves: FirstSaves = field(default_factory=FirstSaves)


@final
class Machine(Services):
    """`runner` runs the VM toward a cycle; a debugger's returns True to stop in mid-tick."""

    def __init__(
        self, host: Host, cart: LoadedCart, settings: RunOptions, commands: Command
    ) -> None:
        self.host = host
        self.cart = cart
        self.settings = settings
        self.commands = commands
        self.runner: Runner = run
        self.memory = Memory()
        self.audio = Audio(self.memory)
        self.video = Video(self.memory, self.audio.play_text)
        self.controls = Controls(self.memory)
        self.clock = Clock()
        self.cart_data = CartData(self.memory, host, settings.first_saves)
        self.session = Session()
        self.rom = cart.rom
        self.call = self.new_call(library.native_names())
        self.phase = Phase.RUNNING
        self.programs = 0  # how many have been started
        self.booted = False
        self.wants_input = False  # a frame has ended, and the next has not begun
        self.next_program: LoadedCart | None = cart
        self.menu_row: int | None = None  # while the pause menu is open
        self.wants_menu = False
        self.masked = 0  # buttons still down from the menu
        self.shown = self.memory.read(at.DRAW_STATE, SHOWN_SIZE)
        self.sound = b""  # of the last tick
        self.cpu = self.system_cpu = 0  # stat(1) and stat(2) of the last frame, raw
        self.message = b""  # of stop()
        self.error: CartError | None = None
        self._evaluator: Evaluator | None = None

    @property
    def has_flipped(self) -> bool:
        """Whether the cart has finished a picture, and is waiting for the next frame."""
        return self.phase is Phase.FLIPPED

    def new_call(self, natives: list[str]) -> Call:
        vm = Vm(self.memory, natives)
        return Call(vm, self.video, self.audio, self.controls, self.clock, self)

    def begin_frame(self, given: Input) -> None:
        """Call this when `wants_input`."""
        self.wants_input = False
        self.masked &= given.buttons
        self.controls.take(
            given._replace(buttons=given.buttons & ~self.masked) if self.masked else given,
            self.clock.fps,
        )
        if given.pasted or given.dropped_file or given.dropped_image:
            self._take_events(given)
        vm, clock = self.call.vm, self.clock
        if self.phase is Phase.RUNNING:  # a forced frame: what the last one overran is still owed
            clock.begin_frame(min(vm.cycles(), clock.tick_start()), vm.system_cycles)
        else:
            clock.begin_frame(vm.cycles(), vm.system_cycles)
        if self.menu_row is not None:
            try:
                self._steer_menu(self.menu_row)
            except CartError as error:
                self._fail(error)
        elif self.phase is not Phase.ENDED and self._pause_is_asked_for():
            self.menu_row, self.phase = 0, Phase.FLIPPED
        if self.menu_row is None and self.phase is not Phase.ENDED:
            self.phase = Phase.RUNNING

    def tick(self, deadline: float = _NEVER) -> bool:
        """Returns False if the debugger or the host's clock (`time.perf_counter`) cut it short."""
        if self.phase is Phase.RUNNING:
            try:
                if self.next_program is not None:
                    self._start(self.next_program)
                if not self._run(deadline):
                    return False
            except CartError as error:
                self._fail(error)
        self._end_tick()
        return True

    def _start(self, cart: LoadedCart) -> None:
        """RAM above the cart's own data outlives a program; carts pass messages in it."""
        self.next_program = None
        if cart is not self.cart:
            self.cart, self.rom = cart, cart.rom
        self.cart_data.close()
        self.memory.write(0, self.rom)
        self.memory.reset_registers()
        seed(self.memory, wrap(self.settings.seed + self.programs))
        self.programs += 1
        self.video.reset()
        self.audio.stop()
        self.clock.restart()
        self.session.menu = Menu({})
        self.session.chosen_item = 0
        linked, compiler = self.call.vm.program.chunks, self.settings.compiler
        self.call = self.new_call(library.native_names())
        if cart.lost_code_fingerprint:  # an old state's cart starts again from the state's bytecode
            chunk = next(each.chunk for each in linked if each.origin == CART)
        else:
            chunk = compile_source(cart.source, self.settings.limits, compiler)
        start_program(self.call, compiler.bios(), chunk, cart.source)

    def _run(self, deadline: float) -> bool:
        call, end = self.call, self.clock.tick_end()
        while self.phase is Phase.RUNNING and (now := call.vm.cycles()) < end:
            if call.vm.thread.status == DEAD:  # a state's own BIOS may return
                self.stop(b"")
            elif self._run_slice(min(now + SLICE, end)):
                return False
            if self.phase is Phase.RUNNING and deadline < _NEVER and time.perf_counter() > deadline:
                return False
        return True

    def _run_slice(self, until: i64) -> bool:
        try:
            return bool(self.runner(self.call, until))
        except LuaError as error:
            raise runtime_error(self.cart.source, error, self.call.vm) from None
        finally:
            # Call it even with no lines. It is not compiled, so Python handles Ctrl-C in it.
            self.host.print_held_lines()

    def _end_tick(self) -> None:
        clock, samples = self.clock, self.clock.tick()
        flags = self.memory.byte(at.AUDIO_PAUSE)
        if flags == _SOUND_HELD or (self.menu_row is not None and flags != _SOUND_IN_MENU):
            self.sound = bytes(2 * samples)
        else:
            self.sound = self.audio.advance(samples)
        if clock.ticks % _SAVE_INTERVAL == 0:
            self.cart_data.flush()
        if self.phase is Phase.STARTING:
            self.wants_input = True
        elif self.phase is not Phase.RUNNING:
            if clock.is_due():
                self._end_frame()
        elif clock.is_overdue():
            self._show()
            clock.updates += 0 if clock.held else max(clock.fps // 30, 1)
            self._end_frame()
        elif clock.shows_unflipped():
            self._show()

    def _end_frame(self) -> None:
        self.clock.frames += 1
        self.wants_input = self.booted = True

    def _show(self) -> None:
        vm, clock = self.call.vm, self.clock
        self.shown = self.memory.read(at.DRAW_STATE, SHOWN_SIZE)
        self.cpu = clock.load(vm.cycles() - clock.frame_start)
        self.system_cpu = clock.load(vm.system_cycles - clock.system_start)

    def _halt(self, phase: Phase) -> None:
        self.phase = phase
        if self._evaluator:
            self._evaluator.abandoned = True
        self.call.vm.pause()

    def _fail(self, error: CartError) -> None:
        self.error, self.menu_row = error, None
        self.audio.stop()
        self.stop(b"")

    def _take_events(self, given: Input) -> None:
        self.session.clipboard = given.pasted or self.session.clipboard
        for channel, data in (
            (DROPPED_FILE, given.dropped_file),
            (DROPPED_IMAGE, given.dropped_image),
        ):
            if data:
                self.session.dropped[channel] = data

    def _pause_is_asked_for(self) -> bool:
        if self.session.chosen_item:
            return False
        asked, self.wants_menu = self.wants_menu, False
        if not self.controls.pressed_by_anyone() & PAUSE:
            return asked or self.controls.is_pause_held(self.clock.fps)
        blocked = self.memory.byte(at.BLOCK_PAUSE) == 1
        self.memory.set_byte(at.BLOCK_PAUSE, 0)
        return asked or not blocked

    def _steer_menu(self, row: int) -> None:
        row, entry, buttons = pause_menu.steer(self.session, row, self.controls.pressed_by_anyone())
        self.menu_row = None if entry else row
        if entry is None:
            return
        if buttons == pause_menu.CONFIRM:
            self._swallow_buttons()
        if entry.action == pause_menu.RESET:
            self.restart()
        elif entry.action == pause_menu.BACK:
            self._go_back()
        elif entry.action != pause_menu.CONTINUE:
            self._call_back(entry.action, buttons, row)

    def _swallow_buttons(self) -> None:
        """The cart sees none of those that are down until they have been let go."""
        self.masked |= self.controls.current.buttons
        self.controls.take(self.controls.current._replace(buttons=0, typed=b""), self.clock.fps)

    def _call_back(self, slot: int, buttons: int, row: int) -> None:
        """On a thread of its own, in console time: carts show whole screens from a callback."""
        vm, self.session.chosen_item = self.call.vm, slot
        registry = vm.heap.table(vm.registry)
        sideways = boolean(buttons != pause_menu.CONFIRM)
        arguments = [registry.item(slot), buttons << 16, sideways, row << 16, vm.running]
        vm.start(registry.field(vm.heap.string(b"call_back")), arguments)

    @contextlib.contextmanager
    def evaluator(self) -> Iterator[Evaluator]:
        """For calling Lua between two of the program's instructions. A flip there does nothing."""
        if not self.call.vm.program.chunks:
            raise self.error or CartError("no program is running")
        with Evaluator(self.call) as self._evaluator:
            try:
                yield self._evaluator
            except LuaError as error:
                raise runtime_error(self.cart.source, error, self.call.vm) from None
            finally:
                self._evaluator = None
                self.host.print_held_lines()

    def _go_back(self) -> None:
        if self.session.breadcrumbs:
            self.load(self.session.breadcrumbs.pop()[1])

    # The API's `Services`.

    def flip(self) -> None:
        if not self._evaluator:
            self._show()
            self.clock.flip()
            self._halt(Phase.FLIPPED)

    def enter_loop(self) -> None:
        self.booted = True
        self.clock.updates += 1
        self._show()
        self._halt(Phase.STARTING)

    def reopen_menu(self, row: int) -> None:
        self.menu_row = row
        self._show()
        self._halt(Phase.FLIPPED)

    def restart(self) -> None:
        self._replace_program(self.cart)

    def load(self, name: bytes) -> bool:
        if cart := self.host.journal.ask(lambda: self._read_cart(name)):
            self._replace_program(cart)
        return cart is not None

    def _read_cart(self, name: bytes) -> LoadedCart | None:
        with self.host.warning_on_failure():
            return self.host.load_cart(name)
        return None

    def _replace_program(self, cart: LoadedCart) -> None:
        self.next_program = cart
        self._halt(Phase.FLIPPED)

    def stop(self, message: bytes) -> None:
        self.message, self.booted = message, True
        self._show()
        self.cart_data.flush()
        self._halt(Phase.ENDED)

    def command(self, name: bytes, text: bytes, first: int, second: int) -> None:
        if name == b"pause":
            self.wants_menu = True
        elif name == b"reset":
            self.restart()
        elif name in (b"go_back", b"breadcrumb"):
            self._go_back()
        else:
            if name == b"shutdown":
                self.stop(b"")
            self.commands(name, text, first, second)

    def now(self) -> datetime:
        return self.settings.started + timedelta(seconds=self.clock.ticks / TICKS_A_SECOND)

    def moment(self) -> i64:
        return binascii.crc32(f"{self.settings.seed} {self.clock.frames}".encode() + bytes(8))
