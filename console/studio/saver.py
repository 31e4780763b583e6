"""Files that are made while the game goes on: screenshots, GIFs and the cart's label."""

import dataclasses
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, TypeVar

from console.errors import FileError, Gate8Error, reason
from console.hardware.video.scanout import scan_out
from console.host import bundled
from console.host.carts import change_cart, read_cart
from console.launch.disk_emulator import DiskEmulator
from console.machine.captures import Job
from console.studio.notices import Notices

MOST_WAITING = 32

T = TypeVar("T")


class Saver:
    """Reads and writes files in another thread, one after another, so that the game goes on."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._worker = ThreadPoolExecutor(1)
        self._jobs: deque[tuple[str, Future[Any], Callable[[Any], str]]] = deque()

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def save_capture(self, job: Job) -> None:
        """Save a capture that a cart asked for. A cart that asks too fast loses some."""
        if len(self._jobs) < MOST_WAITING:
            self.start("no capture", job, _saved)
        else:
            self._notices.warn(f"no capture: {MOST_WAITING} are still being written")

    def save_screenshot(self, emulator: DiskEmulator) -> None:
        self.start("no screenshot", emulator.screenshot(), _saved)

    def start_gif(self, emulator: DiskEmulator) -> None:
        emulator.captures.start_gif()
        self._notices.tell("the GIF starts here; Ctrl-9 saves it")

    def save_gif(self, emulator: DiskEmulator) -> None:
        self._notices.tell("saving the GIF...")
        self.start("no GIF", emulator.gif(), _saved)

    def save_label(self, emulator: DiskEmulator, written: Callable[[], None]) -> None:
        path, label = emulator.running_cart.path, bytes(scan_out(emulator.shown))

        def write() -> None:
            if bundled.is_bundled(path):
                raise FileError("a bundled game keeps its own")
            if path.suffix.lower() == ".rom":
                raise FileError("a .p8.rom has no room for one")
            cart = dataclasses.replace(read_cart(path), label=label)
            change_cart(path, cart, emulator.host.backups)

        def done(_: None) -> str:
            written()
            return f"label written to {path.name}"

        self.start("no label", write, done)

    def collect(self) -> None:
        """Conclude the jobs that are done, and say how each went."""
        while self._jobs and self._jobs[0][1].done():
            failure, job, conclude = self._jobs.popleft()
            try:
                self._notices.tell(conclude(job.result()))
            except Gate8Error as error:
                self._notices.warn(f"{failure}: {error}")
            except OSError as error:
                self._notices.warn(f"{failure}: {error.filename}: {reason(error)}")

    def finish(self) -> None:
        """Wait for the files that are being written."""
        wait([job for _, job, _ in self._jobs])
        self.collect()

    def close(self) -> None:
        self.finish()
        self._worker.shutdown()

    def start(self, failure: str, work: Callable[[], T], conclude: Callable[[T], str]) -> None:
        """Queue `work`. Later `conclude` gets its result in this thread, and returns a notice."""
        self._jobs.append((failure, self._worker.submit(work), conclude))


def _saved(path: Path) -> str:
    return f"saved {path}"
