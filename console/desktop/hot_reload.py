"""Hot reload in the window: when, and what the author is told."""

from collections.abc import Callable

from console.cartridge.loaded_cart import LoadedCart
from console.debug.timeline import Timeline
from console.desktop.notices import Notices
from console.errors import Gate8Error, print_error, print_warning
from console.machine.machine import Machine


class HotReload:
    def __init__(
        self, timeline: Timeline, notices: Notices, read_cart: Callable[[], LoadedCart]
    ) -> None:
        from console.machine.reload.reloading import Reloader  # it brings the compiler

        self._timeline, self._notices = timeline, notices
        self._reloader = Reloader(timeline.emulator, timeline.to_frame_start)
        self._read_cart = read_cart
        self._reloader.prepare()
        self._taken = timeline.emulator.machine.cart
        self._stale_frame: int | None = None  # reloaded at a stop, so it ends in the old code

    def is_behind(self, machine: Machine) -> bool:
        """Whether play goes on from a rewind or a state whose code may be older than the files."""
        if machine.error is not None and machine.clock.frames - 1 == self._stale_frame:
            return True  # it failed in that old code, which the author may have mended already
        is_live = not (self._timeline.in_the_past or self._timeline.is_still)
        return is_live and machine.cart is not self._taken

    def reload(self, quietly: bool) -> None:
        emulator, debugger = self._timeline.emulator, self._timeline.debugger
        before = emulator.machine, emulator.machine.cart
        stop = debugger.stop if emulator.machine.error is None else None
        self._stale_frame = emulator.machine.clock.frames if stop else None
        try:
            notes = self._reloader.reload(self._read_cart())
        except Gate8Error as error:
            print_error(error)
            self._notices.pin(f"not reloaded: {str(error).splitlines()[0]}")
            return
        finally:
            self._taken = emulator.machine.cart
            debugger.stand_at(stop)
        if emulator.machine is not before[0] or self._taken is not before[1]:
            self._timeline.note_edit()
        elif quietly:
            return
        self._notices.pin("")
        if emulator.machine is not before[0]:  # there was new code, and not only data
            self._notices.tell("reloaded")
        if notes:
            more = f", and {len(notes) - 1} more" * (len(notes) > 1)
            self._notices.warn(f"{notes[0]}{more}; Ctrl-R restarts")
        for note in notes[1:]:
            print_warning(note)
