"""The cart that the window plays: its emulator, its time, its overlay, and reloading them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from console.debug.timeline import Timeline
from console.desktop.hot_reload import HotReload
from console.desktop.input.keys import Key
from console.desktop.notices import Notices
from console.desktop.saver import Saver
from console.desktop.standard_input import StandardInput
from console.errors import CartError, Gate8Error, harmless, print_error
from console.hardware import memory_map as at
from console.hardware.controls import Input
from console.host.carts import load_cart
from console.host.watcher import Watcher
from console.launch.disk_emulator import DiskEmulator
from console.machine.compiling import compile_source
from console.machine.replay import Replay

if TYPE_CHECKING:
    from console.overlay.debugger.panel import Overlay
    from console.overlay.panel import Panel


@dataclass(frozen=True)
class Plan:
    new_emulator: Callable[[], DiskEmulator]
    replay: Replay | None = None  # played instead of the keys
    frames: int | None = None
    watch: bool = False
    hot: bool = False
    emulator_of: Callable[[Path], DiskEmulator] | None = (
        None  # of another cart, with the same options
    )


class _OutOfFramesError(Exception):
    """Stops fast forward, which runs several ticks at a time, on the very frame."""


class Game:
    """A reload replaces these, and the overlay."""

    emulator: DiskEmulator
    timeline: Timeline
    watcher: Watcher

    def __init__(self, plan: Plan, notices: Notices) -> None:
        self.plan = plan
        self._copied: str | None = None
        self.saver = Saver(notices)
        self._notices = notices
        self._input = StandardInput()
        self._reported: CartError | None = None
        self._overlay: Overlay | None = None
        self._insert(plan.new_emulator())

    @property
    def title(self) -> str:
        return self.emulator.title or f"{harmless(self.emulator.machine.cart_path.name)} - GATE-8"

    @property
    def devkit(self) -> int:
        """The flags with which the cart asks for mouse and keyboard."""
        return self.emulator.machine.memory.byte(at.DEVKIT)

    @property
    def overlay(self) -> "Overlay":
        """Made when it is first wanted, since importing its pages would delay the first frame."""
        if self._overlay is None:
            from console.overlay.debugger.panel import Overlay

            self._overlay = Overlay(self.timeline)
            self._overlay.update()
        return self._overlay

    @property
    def panel(self) -> "Panel[Any] | None":
        """The one that is open beside the game."""
        return self._overlay if self._overlay and self._overlay.is_open else None

    @property
    def panel_has_focus(self) -> bool:
        return self.panel is not None and self.panel.has_focus

    @property
    def is_over(self) -> bool:
        """Whether the window should close. A run of so many frames has nobody to show an end to."""
        counted = self.plan.frames is not None
        return self.emulator.shut_down or (counted and (self.emulator.ended or self._has_run_out()))

    def toggle_overlay(self) -> None:
        if self.overlay.is_open:
            self.overlay.close()
        else:
            self.overlay.open()

    def attend(self) -> None:
        """In each turn of the window, even under a menu."""
        self.saver.collect()

    def may_close(self, try_again: Callable[[], object]) -> bool:
        """Asked before the window closes, or leaves this cart. A game may first ask the user."""
        return True

    def take_key(self, key: Key) -> bool:
        """Whether a key is kept from the panel, the window and the cart."""
        return False

    def take_drop(self, path: Path) -> bool:
        """Whether a file that is dropped on the window is kept from the cart."""
        return False

    def take_copied(self) -> str | None:
        """What the cart or a panel has for the clipboard."""
        text, self._copied = self._copied, None
        if self.panel is not None and self.panel.copied is not None:
            text, self.panel.copied = self.panel.copied, None
        return text

    def _watch(self) -> None:
        self.watcher.add(self.emulator.machine.cart.source.files)
        changed = not self.saver.is_busy and self.watcher.changed()  # not a label being written
        machine, has_failed = self.emulator.machine, self.emulator.machine.error is not None
        if changed and (self._hot is None or (self.emulator.ended and not has_failed)):
            self.reload()
        elif self._hot and (changed or self._hot.is_behind(machine)):
            self.watcher.reset()
            self._hot.reload(quietly=not changed)

    def advance(self, read_input: Callable[[], Input], deadline: float) -> bytes:
        """Pass 1/60 s of the host's time, and give its sound."""
        if self.plan.watch or self.plan.hot:
            self._watch()
        try:
            sound = self.timeline.advance(lambda: self._next_input(read_input), deadline)
        except _OutOfFramesError:
            sound = b""
        if self._overlay:
            self._overlay.update()
        self._report_any_error()
        return sound

    def finish_frame(self, deadline: float) -> None:
        """So that the run ends where a replay of it can, unless the debugger has stopped it."""
        machine = self.emulator.machine
        while machine.booted and not machine.wants_input and self.timeline.debugger.stop is None:
            if self.timeline.in_the_past or not self.emulator.tick(Input, deadline):
                break
        self._report_any_error()

    def reload(self) -> None:
        """If the cart cannot be read or compiled, the old one plays on."""
        old, overlay = self.emulator, self._overlay
        self.watcher.reset()
        try:
            cart = load_cart(old.cart.path, old.host.explicit_root)
            self.watcher = Watcher(cart.source.files)  # the fault may be in a new include
            compile_source(cart.source, old.machine.settings.limits)
            emulator = self.plan.new_emulator()
        except Gate8Error as error:
            print_error(error)
            self._notices.pin(f"not reloaded: {str(error).splitlines()[0]}")
            return
        old.close()
        self._insert(emulator)
        if overlay:
            self.overlay.take_over(overlay)
        self._notices.pin("")
        self._notices.tell("reloaded")

    def _insert(self, emulator: DiskEmulator) -> None:
        emulator.machine.audio.audible = True
        emulator.host.notify = self._notices.warn
        emulator.host.read = self._input.read
        emulator.host.set_clipboard = self._copy
        emulator.keep = self.saver.save_capture
        self.emulator = emulator
        self.timeline = Timeline(emulator)
        self._overlay = None
        self.watcher = Watcher(emulator.cart.source.files)
        self._hot = (
            HotReload(self.timeline, self._notices, emulator.read_again) if self.plan.hot else None
        )

    def _copy(self, text: str) -> None:
        self._copied = text

    def _next_input(self, read_input: Callable[[], Input]) -> Input:
        if self._has_run_out():
            raise _OutOfFramesError
        replay = self.plan.replay
        return read_input() if replay is None else replay.at(self.emulator.machine.clock.frames)

    def _has_run_out(self) -> bool:
        machine, frames = self.emulator.machine, self.plan.frames
        return frames is not None and machine.booted and machine.clock.frames >= frames

    def _report_any_error(self) -> None:
        error = self.emulator.machine.error
        if error is not None and error is not self._reported:
            self._reported = error
            print_error(error)
