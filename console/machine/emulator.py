"""`Emulator`: a machine with its input, captures and states. Front ends drive this."""

import math
from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from console.api.cart_data import FirstSaves
from console.cartridge.loaded_cart import LoadedCart
from console.errors import CartError
from console.hardware import p8scii
from console.hardware.controls import Input
from console.host.protocol import Host
from console.lua.values import ONE
from console.lua.vm.frames import frames
from console.machine import pause_menu
from console.machine.captures import Captures, Job
from console.machine.compiling import USUAL_COMPILER, Compiler, compile_source
from console.machine.machine import Machine, Phase, RunOptions
from console.machine.replay import Replay, raw_seed, zoned

if TYPE_CHECKING:
    from console.hardware.video.display import Picture
    from console.machine.state.kinds import Plain

EARLIER_VERSION = "this state plays an earlier version of the cart; Ctrl-R starts today's"


@mypyc_attr(allow_interpreted_subclasses=True)
class Emulator:
    """Call `tick` 60 times a second, or `boot` and then `run_frame` as fast as it goes.

    `cart` is today's version of the first cart. `machine.cart` is the one that runs: another after
    load(), or an earlier version after a state or a replay. Loading a state replaces `machine`.
    """

    def __init__(
        self,
        cart: LoadedCart,
        host: Host,
        *,
        replay: Replay | None = None,
        seed: float | None = None,
        param: str | None = None,
        started: datetime | None = None,
        limits: bool = True,
        compiler: Compiler = USUAL_COMPILER,
    ) -> None:
        """It begins as `replay` began, except where `seed`, `param` or `started` is given."""
        self.cart, self.host = cart, host
        self._limits, self._compiler = limits, compiler
        self._overrides = seed, param, started
        self.machine, self.recording = self._switched_on(replay or Replay(), datetime.now())
        self.captures = Captures(cart.path)
        self.given = Input()  # to the last frame that began
        self.listeners: list[Callable[[Machine], None]] = []  # called after each tick
        self.keep: Callable[[Job], None] = self._keep_now  # takes the cart's own captures
        self.generation = 0  # counts the times that `machine` has been replaced
        self.title = ""  # as extcmd("set_title") asked
        self.shut_down = False  # by extcmd("shutdown")
        self.unclaimed = False  # `boot` ran the first frame, and `run_frame` has yet to count it

    @property
    def frames(self) -> int:
        return self.machine.clock.frames - self.unclaimed

    @property
    def ended(self) -> bool:
        return self.machine.phase is Phase.ENDED

    @property
    def can_resume(self) -> bool:
        """Whether the cart has called stop() with more of its code still to run."""
        is_stopped = self.ended and self.machine.error is None and not self.shut_down
        return is_stopped and any(frames(self.machine.call.vm))

    @property
    def stop_message(self) -> bytes:
        """What the cart passed to stop()."""
        return self.machine.message

    @property
    def has_finished(self) -> bool:
        """Whether the cart has run to the end of its code."""
        return self.ended and self.machine.error is None and not self.can_resume

    @property
    def cpu(self) -> float:
        """stat(1) at the end of the last frame."""
        return self.machine.cpu / ONE

    @property
    def picture(self) -> "Picture":
        """What is displayed, as 128x128 indexes into the 32 colours."""
        from console.hardware.video.display import as_array

        return as_array(self.pixels)

    @property
    def pixels(self) -> bytearray:
        """The same as plain bytes, for a front end that does without numpy."""
        from console.machine.panels import picture

        return picture(self.machine)

    @property
    def running_cart(self) -> LoadedCart:
        """The cart that is running, which after a load() is not `cart`."""
        return self.machine.cart

    @property
    def next_cart(self) -> LoadedCart:
        """The cart that the next tick will run."""
        return self.machine.next_program or self.machine.cart

    @property
    def is_loading(self) -> bool:
        """Whether the next tick starts a cart, which may have to be compiled first."""
        return self.machine.next_program is not None

    @property
    def booted(self) -> bool:
        """Whether the cart has got past _init, or to its first frame."""
        return self.machine.booted

    @property
    def is_in_mid_frame(self) -> bool:
        return self.machine.booted and not self.machine.wants_input

    @property
    def error(self) -> CartError | None:
        """The error that ended the cart."""
        return self.machine.error

    @property
    def fps(self) -> int:
        """The frame rate that the cart is achieving, as stat(7) gives it."""
        return self.machine.clock.rate()

    @property
    def shown(self) -> bytes:
        """RAM from the draw state to the end of the screen, as the last frame left it."""
        return self.machine.shown

    @property
    def menu_row(self) -> int | None:
        """The row that the pause menu is on, or None while it is closed."""
        return self.machine.menu_row

    @property
    def menu_labels(self) -> list[bytes]:
        """The rows of the pause menu."""
        return [entry.label for entry in pause_menu.entries(self.machine.session)]

    def peek(self, address: int, size: int) -> bytes:
        return self.machine.memory.read(address, size)

    def make_audible(self) -> None:
        """Have each tick synthesise its samples, which a run with no speaker can skip."""
        self.machine.audio.audible = True

    def screenshot(self) -> Job:
        """A job that saves what is on the screen now. It may be run in another thread."""
        return self.captures.screen(self.machine, self.machine.shown)

    def gif(self) -> Job:
        """A job that saves the last seconds as a GIF."""
        return self.captures.gif(self.machine)

    def check_compiles(self, cart: LoadedCart) -> None:
        """Raise `CartError` if `cart` has a syntax error, or is over this run's limits."""
        compile_source(cart.source, self._limits, self._compiler)

    def resume(self) -> None:
        """Go on after the stop() that ended the cart, with the next frame."""
        if self.can_resume:
            self.machine.phase, self.machine.message = Phase.FLIPPED, b""

    def boot(self) -> None:
        """Run to the end of _init, or of the first frame if that comes sooner."""
        while not self.machine.booted:
            self.tick(Input)
            self.unclaimed = self.machine.clock.frames > 0
        self.raise_any_error()

    def run_frame(self, read_input: Callable[[], Input]) -> bool:
        """Returns False, and runs nothing, once the cart has ended."""
        if self.unclaimed:
            self.unclaimed = False
            return True
        if self.ended:
            return False
        frame = self.machine.clock.frames
        while self.machine.clock.frames == frame:
            Emulator.tick(self, read_input)  # `self.tick` would look for an override
        return True

    def tick(self, read_input: Callable[[], Input], deadline: float = math.inf) -> bool:
        """Advance 1/60 s, asking for input if a frame begins. See `Machine.tick` for the rest."""
        machine, self.unclaimed = self.machine, False
        if machine.wants_input:
            given = self.given = read_input().bounded()
            self.recording.record(machine.clock.frames, given)
            machine.begin_frame(given)
        if not machine.tick(deadline):
            return False
        self.tell_listeners()
        return True

    def tell_listeners(self) -> None:
        """That a tick has passed."""
        self.captures.observe(self.machine)
        for listener in self.listeners:
            listener(self.machine)

    def save_state(self) -> bytes:
        from console.machine.state import file  # a web page carries none of state/, and has no zlib

        return file.pack(self.snapshot())

    def load_state(self, state: bytes) -> None:
        """Raises `StateError` with the reason, and then nothing has changed."""
        from console.machine.state import file

        self.restore(file.unpack(state))
        if self.machine.cart.is_from_state:
            self.host.notify(EARLIER_VERSION)

    def snapshot(self, copy: Machine | None = None) -> "Plain":
        """A state as plain data: far quicker to take than `save_state`."""
        from console.machine.state import snapshots

        state = snapshots.capture(copy or self.machine, self.cart)
        return state | {"unclaimed": int(self.unclaimed)}

    def restore(self, state: "Plain") -> None:
        from console.machine.state import kinds, snapshots

        new, first = snapshots.rebuild(state, self.machine, self.cart)
        unclaimed = kinds.load(bool, state.get("unclaimed"), "unclaimed")
        self._replace(new)
        self.cart, self.unclaimed = first, unclaimed

    def copy_of(self, state: "Plain") -> Machine:
        """A machine to look into, apart from the one that plays."""
        from console.machine.state import snapshots

        return snapshots.rebuild(state, self.machine, self.cart)[0]

    def _replace(self, new: Machine) -> None:
        old = self.machine
        old.cart_data.flush()
        new.runner = old.runner
        new.audio.audible, new.audio.muted = old.audio.audible, old.audio.muted
        new.memory.observe(old.memory.observed)
        self.machine, self.unclaimed = new, False
        self.generation += 1

    def restart(self, replay: Replay) -> None:
        """Switch the console off and on, to begin as `replay` began."""
        machine, self.recording = self._switched_on(replay, self.machine.settings.started)
        self._replace(machine)

    def _switched_on(self, replay: Replay, now: datetime) -> tuple[Machine, Replay]:
        """A new machine, and the start of its recording. Every run begins here."""
        (seed, param, started), cart = self._overrides, self._cart_for(replay)
        raw = replay.seed or 0 if seed is None else raw_seed(seed)
        date = zoned(started or replay.started or now)
        saves = FirstSaves(dict(replay.saved))
        options = RunOptions(raw, date, self._limits, self._compiler, saves)
        machine = Machine(self.host, cart, options, self._obey)
        machine.session.param = replay.param or b"" if param is None else p8scii.encode(param)
        return machine, Replay(raw, machine.session.param, date, cart.fingerprint, saves.found)

    def _cart_for(self, replay: Replay) -> LoadedCart:
        """The version of the cart to play a replay on."""
        if replay.cart not in (None, self.cart.fingerprint):
            self.host.warn(f"the replay was recorded on other code than {self.cart.path.name}'s")
        return self.cart

    def close(self) -> None:
        """Write any saved data that is still waiting."""
        self.machine.cart_data.flush()

    def raise_any_error(self) -> None:
        if self.machine.error is not None:
            raise self.machine.error

    def _obey(self, name: bytes, text: bytes, first: int, second: int) -> None:
        if name == b"set_title":
            self.title = p8scii.printable(text[:100])
        self.shut_down |= name == b"shutdown"
        if job := self.captures.obey(self.machine, name, text, first, second):
            self.keep(job)

    def _keep_now(self, job: Job) -> None:
        with self.host.warning_on_failure():
            job()
