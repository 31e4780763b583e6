"""--wav, --gif and -o, which are written as the run goes on and put in place at its end."""

from abc import ABC, abstractmethod
from pathlib import Path

from console.cli.terminal import whole_step
from console.errors import FileError, print_warning
from console.hardware.audio import wav
from console.host.files import Draft
from console.host.guard import Guard
from console.machine.emulator import Emulator
from console.machine.machine import Machine


class Recording(ABC):
    """If the disk fills, the game goes on, and `finish` raises the error."""

    def __init__(self, path: Path, emulator: Emulator) -> None:
        self.path = path
        self.emulator = emulator
        self._draft = Draft(path)
        self._failure: FileError | None = None
        emulator.listeners.append(self._observe)

    @abstractmethod
    def after_tick(self, machine: Machine) -> bytes: ...

    @abstractmethod
    def ends(self) -> tuple[bytes, bytes]:
        """What goes over the first bytes, and what comes after the last."""

    def _observe(self, machine: Machine) -> None:
        if self._failure is None:
            with whole_step():
                self.write(self.after_tick(machine))

    def write(self, data: bytes) -> None:
        try:
            self._draft.write(data)
        except FileError as error:
            self._failure = error
            self.close()

    def finish(self, guard: Guard) -> None:
        if self._failure:
            raise self._failure
        guard.check(self.path)
        header, last = self.ends()
        self._draft.write(last)
        self._draft.commit(header)

    def close(self) -> None:
        self._draft.close()


class Sound(Recording):
    def __init__(self, path: Path, emulator: Emulator, scale: int) -> None:
        super().__init__(path, emulator)
        emulator.machine.audio.audible = True
        self._size = 0
        self.write(wav.wav_header(0))

    def after_tick(self, machine: Machine) -> bytes:
        samples = machine.sound[: wav.MOST_BYTES - self._size]
        self._size += len(samples)
        if samples and self._size == wav.MOST_BYTES:
            print_warning(f"{self.path}: is as long as a WAV file can be; the rest is left out")
        return samples

    def ends(self) -> tuple[bytes, bytes]:
        return wav.wav_header(self._size), b""


class Film(Recording):
    def __init__(self, path: Path, emulator: Emulator, scale: int) -> None:
        from console.machine.pictures import Gif  # Pillow is slow to import

        super().__init__(path, emulator)
        self._gif = Gif(scale)

    def after_tick(self, machine: Machine) -> bytes:
        return self._gif.add(self.emulator.picture, 1) if machine.booted else b""

    def ends(self) -> tuple[bytes, bytes]:
        only = b"" if self._gif.ticks else self._gif.add(self.emulator.picture, 1)
        return b"", only + self._gif.end()


class SerialOutput(Recording):
    """What the cart sends to serial(0x807)."""

    def __init__(self, path: Path, emulator: Emulator, scale: int) -> None:
        super().__init__(path, emulator)
        self._sent: list[bytes] = []
        emulator.host.write_to_file = self._sent.append

    def after_tick(self, machine: Machine) -> bytes:
        data = b"".join(self._sent)
        self._sent.clear()
        return data

    def ends(self) -> tuple[bytes, bytes]:
        return b"", b"".join(self._sent)


RECORDINGS: dict[str, type[Sound | Film | SerialOutput]] = {
    "wav": Sound,
    "gif": Film,
    "serial_out": SerialOutput,
}
