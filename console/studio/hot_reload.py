"""Hot reload in the window: when the game needs one, and what the author is told about it."""

from collections.abc import Callable

from console.cartridge.loaded_cart import LoadedCart
from console.debug.timeline import Timeline
from console.errors import print_warning
from console.studio.notices import Notices


class HotReload:
    """Applies new versions of a cart to one timeline."""

    def __init__(self, timeline: Timeline, notices: Notices) -> None:
        from console.machine.reload.reloading import Reloader  # importing the compiler is slow

        self._timeline, self._emulator, self._notices = timeline, timeline.emulator, notices
        self._reloader = Reloader(timeline.emulator, timeline.to_frame_start)
        self._reloader.prepare()
        self._applied = timeline.emulator.running_cart
        self._stale_frame: int | None = None  # reloaded at a stop, so it ends in the old code

    def is_behind(self) -> bool:
        """Whether play goes on from a rewind or a state, whose code may be out of date."""
        emulator = self._emulator
        if emulator.error is not None and emulator.frames - 1 == self._stale_frame:
            return True  # it failed in that old code, which the author may have mended already
        is_live = not (self._timeline.in_the_past or self._timeline.is_still)
        return is_live and emulator.running_cart is not self._applied

    def reload(self, read_cart: Callable[[], LoadedCart], quietly: bool) -> None:
        """Apply the cart that `read_cart` gives. After a `Gate8Error` nothing has changed."""
        emulator, debugger = self._emulator, self._timeline.debugger
        generation, cart = emulator.generation, emulator.running_cart
        stop = debugger.stop if emulator.error is None else None
        self._stale_frame = emulator.frames if stop else None
        try:
            not_applied = self._reloader.reload(read_cart())
        finally:
            self._applied = emulator.running_cart
            debugger.stand_at(stop)
        has_new_code = emulator.generation != generation
        if has_new_code or self._applied is not cart:
            self._timeline.note_edit()
        elif quietly:
            return
        self._notices.pin("")
        if has_new_code:
            self._notices.tell("reloaded")
        if not_applied:
            more = f", and {len(not_applied) - 1} more" * (len(not_applied) > 1)
            self._notices.warn(f"{not_applied[0]}{more}; Shift-Ctrl-R replays, Ctrl-R restarts")
        for change in not_applied[1:]:
            print_warning(change)
