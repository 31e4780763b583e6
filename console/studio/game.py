"""`Game`: the cart that the window is playing, with its timeline, its slots and its tools."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from console.cartridge.loaded_cart import LoadedCart
from console.debug.timeline import Timeline
from console.errors import CartError, Gate8Error, harmless, print_error
from console.hardware import memory_map as at
from console.hardware.controls import POINTER_LOCK, Input
from console.host.carts import load_cart
from console.host.watcher import Watcher
from console.launch.disk_emulator import DiskEmulator
from console.machine.replay import Replay
from console.studio.actions import Action
from console.studio.hot_reload import HotReload
from console.studio.hud import METER_FRAMES
from console.studio.notices import Notices
from console.studio.saver import Saver
from console.studio.slots import Slots
from console.studio.standard_input import StandardInput
from console.studio.tool import Tool

if TYPE_CHECKING:
    from console.overlay.panel import Panel

T = TypeVar("T", bound=Tool)
NewEmulator = Callable[[Path | LoadedCart], DiskEmulator]
Prepare = Callable[[DiskEmulator], None]  # changes a new emulator before its first tick


@dataclass(frozen=True)
class GameOptions:
    """What the command line asks of a game."""

    replay: Replay | None = None  # played instead of the keys
    frames: int | None = None  # close the window after this many
    watch: bool = False  # restart when the cart's files change
    hot: bool = False  # or hot reload them


class _OutOfFramesError(Exception):
    """Stops fast forward, which runs several ticks at a time, on the very frame."""


class Game:
    """Runs one cart for the studio. A restart replaces `emulator` and `timeline`."""

    emulator: DiskEmulator
    timeline: Timeline
    watcher: Watcher
    _hot: HotReload | None

    def __init__(
        self,
        cart: Path | LoadedCart,
        new_emulator: NewEmulator,
        options: GameOptions,
        notices: Notices,
    ) -> None:
        self.options = options
        self.notices = notices
        self.tools: list[Tool] = []
        # A tool that holds the cart itself, with unsaved edits, replaces these two.
        self.source: Callable[[Path], LoadedCart] = self.read_from_disk
        self.watches_files = options.watch or options.hot
        self.pause_sound: Callable[[], None] = lambda: None  # called before anything slow
        self.perform: Callable[[Action], None] = lambda action: None  # the studio sets these
        self.read_clipboard: Callable[[], str] = str
        self.saver = Saver(notices)
        self.slots = Slots(self.saver, lambda: self.emulator, lambda: self.pause_sound())
        self.cpu_loads = deque[float](maxlen=METER_FRAMES)  # stat(1) of the last frames
        self.is_slow = False
        self.is_pointer_freed = False  # by Esc, until the next click on the game
        self._new_emulator = new_emulator
        self._copied: str | None = None
        self._input = StandardInput()
        self._reported: CartError | None = None
        self._insert(new_emulator(cart))

    # Tools.

    def attach(self, tool: T) -> T:
        """Add a tool, in front of those that are attached already."""
        self.tools.insert(0, tool)
        return tool

    def tool(self, kind: type[T]) -> T:
        """The attached tool of this class."""
        return next(tool for tool in self.tools if isinstance(tool, kind))

    @property
    def panel(self) -> "Panel[Any] | None":
        """The panel that is shown beside the game."""
        return next((panel for tool in self.tools if (panel := tool.panel)), None)

    @property
    def focused_panel(self) -> "Panel[Any] | None":
        """The panel, if it has the keyboard."""
        panel = self.panel
        return panel if panel and panel.has_focus else None

    # What the window asks.

    @property
    def path(self) -> Path:
        return self.emulator.cart.path.resolve()

    @property
    def title(self) -> str:
        title = self.emulator.title or f"{harmless(self.emulator.running_cart.path.name)} - GATE-8"
        for tool in self.tools:
            title = tool.title(title)
        return title

    @property
    def devkit(self) -> int:
        """The flags with which the cart asks for mouse and keyboard."""
        return self.emulator.peek(at.DEVKIT, 1)[0]

    @property
    def locks_pointer(self) -> bool:
        is_wanted = self.devkit & POINTER_LOCK != 0 and not self.emulator.ended
        return is_wanted and not (self.is_pointer_freed or self.focused_panel)

    @property
    def reads_drops(self) -> bool:
        """Whether the cart may read files that are dropped on the window."""
        return b"serial" in self.emulator.running_cart.source.code

    @property
    def is_over(self) -> bool:
        """Whether the window should close. With --frames it also closes when the cart ends."""
        if any(tool.wants_to_quit for tool in self.tools):
            return True
        is_done = self.options.frames is not None and (self.emulator.ended or self._has_run_out())
        return (self.emulator.shut_down or is_done) and not self._is_held()

    def take_copied(self) -> str | None:
        """The text that the cart or a panel has copied, once."""
        text, self._copied = self._copied, None
        if self.panel is not None and self.panel.copied is not None:
            text, self.panel.copied = self.panel.copied, None
        return text

    def copy(self, text: str) -> None:
        """Put text on the computer's clipboard."""
        self._copied = text

    def actions(self) -> dict[Action, Callable[[], object]]:
        """How to carry out the actions that concern the game alone."""
        saver, emulator = self.saver, self.emulator
        return {
            Action.SAVE_STATE: self.slots.save,
            Action.LOAD_STATE: self.slots.load,
            Action.NEXT_SLOT: lambda: self.notices.tell(f"slot {self.slots.choose_next()}"),
            Action.UNDO_STATE: self.slots.undo,
            Action.PAUSE: self.timeline.toggle_pause,
            Action.STEP_FRAME: self.timeline.step_frame,
            Action.STEP_BACK: self.timeline.step_back,
            Action.SLOW_MOTION: self._toggle_slow_motion,
            Action.RESTART: self.restart,
            Action.SCREENSHOT: partial(saver.save_screenshot, emulator),
            Action.SAVE_LABEL: partial(saver.save_label, emulator, self.watcher.reset),
            Action.START_GIF: partial(saver.start_gif, emulator),
            Action.SAVE_GIF: partial(saver.save_gif, emulator),
        }

    def _toggle_slow_motion(self) -> None:
        self.is_slow = not self.is_slow

    # Time.

    def poll(self) -> None:
        """Call this in each turn of the window, even while a menu is open."""
        self.saver.collect()
        for tool in self.tools:
            tool.poll()

    def advance(self, read_input: Callable[[], Input], deadline: float) -> bytes:
        """Let 1/60 s of the player's time pass, and return its sound."""
        self._follow_changes()
        for tool in self.tools:
            tool.before_tick()
        frames = self.emulator.frames
        try:
            sound = self.timeline.advance(lambda: self._next_input(read_input), deadline)
        except _OutOfFramesError:
            sound = b""
        if self.emulator.frames != frames:
            self.cpu_loads.append(self.emulator.cpu)
        self._report_any_error()
        for tool in self.tools:
            sound = tool.after_tick(sound)
        return sound

    def finish_frame(self, deadline: float) -> None:
        """Run to the end of the frame, where a replay can end too, unless the cart is stopped."""
        emulator, timeline = self.emulator, self.timeline
        while emulator.is_in_mid_frame and not (timeline.debugger.stop or self._is_held()):
            if timeline.in_the_past or not emulator.tick(Input, deadline):
                break
        self._report_any_error()

    def may_close(self, try_again: Callable[[], object]) -> bool:
        """Whether the window may close or leave this cart. A tool may ask the user first."""
        return all(tool.may_close(try_again) for tool in self.tools)

    def close(self) -> None:
        for tool in self.tools:
            tool.close()
        self.saver.close()
        self.emulator.close()

    def _next_input(self, read_input: Callable[[], Input]) -> Input:
        if self._has_run_out():
            raise _OutOfFramesError
        replay = self.options.replay
        return read_input() if replay is None else replay.at(self.emulator.frames)

    def _has_run_out(self) -> bool:
        frames = self.options.frames
        return frames is not None and self.emulator.booted and self.emulator.frames >= frames

    def _is_held(self) -> bool:
        return any(tool.holds_cart for tool in self.tools)

    def _report_any_error(self) -> None:
        error = self.emulator.error
        if error is not None and error is not self._reported:
            self._reported = error
            print_error(error)

    # New versions of the cart.

    def read_from_disk(self, path: Path) -> LoadedCart:
        return load_cart(path, self.emulator.host.explicit_root)

    def restart(
        self,
        cart: Path | LoadedCart | None = None,
        quietly: bool = False,
        prepare: Prepare | None = None,
    ) -> bool:
        """Start again, with `cart` or the one that `source` gives. Returns whether it started.

        If the cart cannot be read or compiled, the old game plays on, under the reason.
        """
        self.pause_sound()
        self.watcher.reset()
        try:
            if not isinstance(cart, LoadedCart):
                cart = self.source(cart or self.emulator.cart.path)
            self.watcher = Watcher(cart.source.files)  # the fault may be in a new include
            self.emulator.check_compiles(cart)
            emulator = self._new_emulator(cart)
        except Gate8Error as error:
            self._report_not_reloaded(error)
            return False
        self.emulator.close()
        if prepare:
            prepare(emulator)
        self._insert(emulator)
        for tool in self.tools:
            tool.restarted()
        self.notices.pin("")
        if not quietly:
            self.notices.tell("restarted")
        return True

    def hot_reload(self, cart: LoadedCart | None = None, quietly: bool = False) -> None:
        """Put `cart`, or the one that `source` gives, into the game without restarting it."""
        self._hot = self._hot or HotReload(self.timeline, self.notices)
        self.watcher.reset()
        try:
            self._hot.reload(lambda: cart or self.source(self.emulator.next_cart.path), quietly)
        except Gate8Error as error:
            self._report_not_reloaded(error)

    def _follow_changes(self) -> None:
        emulator, has_changed = self.emulator, False
        if self.watches_files:
            self.watcher.add(emulator.running_cart.source.files)
            has_changed = not self.saver.is_busy and self.watcher.changed()  # not our own label
        if has_changed and not (self.options.hot and (emulator.error or not emulator.ended)):
            self.restart()
        elif has_changed or (self._hot and self._hot.is_behind()):
            self.hot_reload(quietly=not has_changed)

    def _report_not_reloaded(self, error: Gate8Error) -> None:
        print_error(error)
        self.notices.pin(f"not reloaded: {str(error).splitlines()[0]}")

    def _insert(self, emulator: DiskEmulator) -> None:
        emulator.make_audible()
        emulator.host.notify = self.notices.warn
        emulator.host.read = self._input.read
        emulator.host.set_clipboard = self.copy
        emulator.keep = self.saver.save_capture
        self.emulator = emulator
        self.timeline = Timeline(emulator)
        self.watcher = Watcher(emulator.cart.source.files)
        self._hot = HotReload(self.timeline, self.notices) if self.options.hot else None
