"""`Emulator`: a machine with its input, captures and states. Front ends drive this."""

import math
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from console.errors import StateError
from console.hardware import p8scii
from console.hardware.controls import Input
from console.host.sandbox import Host
from console.lua.values import ONE
from console.machine import editions
from console.machine.captures import Captures, Job
from console.machine.loaded_cart import LoadedCart
from console.machine.machine import Machine, Phase, Settings
from console.machine.replay import Replay, raw_seed, zoned
from console.machine.state import file, snapshots
from console.machine.state.kinds import Plain, load

if TYPE_CHECKING:
    from console.hardware.video.display import Picture


class Emulator:
    """Call `tick` 60 times a second, or `boot` and then `run_frame` as fast as it goes.

    `cart` is the one that it was started with. `machine` is replaced whenever a state is loaded.
    """

    def __init__(
        self,
        cart: Path,
        *,
        seed: float = 0,
        param: str = "",
        home: Path | None = None,
        root: Path | None = None,
        limits: bool = True,
        started: datetime | None = None,
        output: Callable[[str], None] | None = None,
    ) -> None:
        self.host = Host(cart, root, home)
        self.host.output = output or self.host.output
        self.cart = LoadedCart.read(cart, root)
        settings = Settings(raw_seed(seed), zoned(started or datetime.now()), limits)
        self.machine = Machine(self.host, self.cart, settings, self._obey)
        self.machine.session.param = p8scii.encode(param)
        self.versions = {self.cart.fingerprint: self.cart}  # whose states can be loaded
        self.captures = Captures(cart)
        self.recording = Replay(
            settings.seed, self.machine.session.param, settings.started, self.cart.fingerprint
        )
        self.given = Input()  # to the last frame that began
        self.listeners: list[Callable[[Machine], None]] = []  # called after each tick
        self.keep: Callable[[Job], None] = self._keep_now  # takes the cart's own captures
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
    def cpu(self) -> float:
        """stat(1) at the end of the last frame."""
        return self.machine.cpu / ONE

    @property
    def picture(self) -> "Picture":
        """What is displayed, as 128x128 indexes into the 32 colours."""
        from console.machine.panels import picture

        return picture(self.machine)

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
            self.tick(read_input)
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
        return file.pack(self.snapshot())

    def load_state(self, state: bytes) -> None:
        """Raises `StateError` with the reason, and then nothing has changed."""
        self.restore(file.unpack(state))

    def snapshot(self, copy: Machine | None = None) -> Plain:
        """A state as plain data: far quicker to take than `save_state`."""
        state = snapshots.capture(copy or self.machine, self.cart)
        return state | {"unclaimed": int(self.unclaimed)}

    def restore(self, state: Plain) -> None:
        new, first = snapshots.rebuild(state, self.machine, self._version)
        unclaimed = load(bool, state.get("unclaimed"), "unclaimed")
        self._replace(new)
        self.cart, self.unclaimed = first, unclaimed

    def copy_of(self, state: Plain) -> Machine:
        """A machine to look into, apart from the one that plays."""
        return snapshots.rebuild(state, self.machine, self._version)[0]

    def _replace(self, new: Machine) -> None:
        old = self.machine
        old.cart_data.flush()
        new.runner = old.runner
        new.audio.audible, new.audio.muted = old.audio.audible, old.audio.muted
        new.memory.observe(old.memory.observed)
        self.machine, self.unclaimed = new, False

    def _version(self, fingerprint: str) -> LoadedCart:
        for cart in self.versions.values():
            if cart.has_fingerprint(fingerprint):
                return cart
        if edition := editions.by_fingerprint(self.versions.values(), fingerprint):
            self.host.notify(editions.notice("state"))
            return edition
        name = self.cart.path.name
        raise StateError(f"the state is of another cart, or of other code than {name}'s")

    def restart(
        self, replay: Replay, seed: float | None, param: str | None, started: datetime | None
    ) -> None:
        """From power-on, as a replay began. The other three outrank it."""
        settings = self.machine.settings
        raw = replay.seed or 0 if seed is None else raw_seed(seed)
        settings = Settings(
            raw, zoned(started or replay.started or settings.started), settings.limits
        )
        self._replace(Machine(self.host, self.cart, settings, self._obey))
        self.machine.session.param = replay.param or b"" if param is None else p8scii.encode(param)
        self.recording = Replay(
            raw, self.machine.session.param, settings.started, self.cart.fingerprint
        )
        self.follow(replay)

    def follow(self, replay: Replay) -> None:
        """Before the first tick: run the code that a replay was recorded on, or say why not."""
        if edition := editions.for_replay(self.cart, replay):
            self.host.notify(editions.notice("replay"))
            self.cart = self.machine.next_program = edition
            self.recording.cart = edition.fingerprint
        elif replay.cart not in (None, self.cart.fingerprint):
            self.host.warn(f"the replay was recorded on other code than {self.cart.path.name}'s")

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
