"""`Console`: the whole emulator behind one small face. docs/running.md lists its names."""

import itertools
from collections.abc import Callable
from datetime import datetime
from enum import IntFlag
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from console.errors import CartError
from console.hardware import p8scii
from console.hardware.controls import Input
from console.host.guard import Guard
from console.launch.disk_emulator import DiskEmulator
from console.launch.replay_file import read_replay
from console.lua.faults import LuaSyntaxError, printable
from console.lua.values import NIL
from console.machine.python_values import Ram, to_python
from console.machine.reload.frame_start import FrameStart

if TYPE_CHECKING:
    from console.hardware.video.display import Picture
    from console.machine.reload.reloading import Reloader

AnyPath = str | PathLike[str]


class Button(IntFlag):
    """Player 0's buttons. Player n's are these shifted left by 8n bits."""

    LEFT = 1
    RIGHT = 2
    UP = 4
    DOWN = 8
    O = 16  # noqa: E741
    X = 32
    PAUSE = 64


class Console:
    """A PICO-8 with a cart in it. `load` and `step` are all that a script needs."""

    def __init__(
        self,
        cart: AnyPath,
        *,
        seed: float | None = None,
        param: str | None = None,
        home: AnyPath | None = None,
        root: AnyPath | None = None,
        limits: bool = True,
        started: datetime | None = None,
        output: Callable[[str], None] | None = None,
    ) -> None:
        """`home` keeps saved data, `root` bounds the cart's files, `output` takes printh()."""
        self._emulator = DiskEmulator(
            Path(cart),
            seed=seed,
            param=param,
            home=Path(home) if home else None,
            root=Path(root) if root else None,
            limits=limits,
            started=started,
            output=output,
        )
        self._frame_start = FrameStart(self._emulator)
        self._replays: set[Path] = set()  # that it has played
        self._reloader: Reloader | None = None
        self.ram = Ram(lambda: self._emulator.machine.memory, self._frame_start.note_edit)

    @classmethod
    def load(cls, cart: AnyPath, **options: Any) -> Self:
        """Run a cart to the end of _init, or of its first frame if that comes sooner."""
        console = cls(cart, **options)
        console._emulator.boot()
        return console

    def step(self, buttons: int | Input = 0, frames: int = 1) -> None:
        """Run frames with these buttons held. Raises `CartError` if the cart has failed."""
        given = buttons if isinstance(buttons, Input) else Input(int(buttons))
        inputs = itertools.chain([given], itertools.repeat(given.lasting()))
        self._run(inputs.__next__, frames)

    def play(self, replay: AnyPath) -> None:
        """Run a replay's input, through the frame of its last line.

        A recording starts the cart again as it was recorded. A typed one goes on from here.
        """
        emulator, played = self._emulator, read_replay(Path(replay))
        self._replays.add(Path(replay).absolute())
        if played.is_recording:
            emulator.restart(played)
            emulator.boot()
        start = emulator.frames
        self._run(lambda: played.at(emulator.machine.clock.frames - start), played.length)

    def reload(self) -> list[str]:
        """Apply the cart's files to the running game. Returns the changes that were not applied."""
        from console.machine.reload.reloading import Reloader

        self._reloader = self._reloader or Reloader(self._emulator, self._frame_start.go_back)
        notes = self._reloader.reload(self._emulator.read_again())
        self._emulator.boot()
        return notes

    def screenshot(self, path: AnyPath, scale: int = 1) -> None:
        """Write what is displayed as a PNG, though never over a cart or a file of this run."""
        from console.machine.pictures import png_file

        if scale not in range(1, 33):
            raise ValueError(f"scale is {scale}; it must be a whole number from 1 to 32")
        guard = Guard([self._emulator.cart.path], self._replays)
        guard.protect_reach(self._emulator.host)
        guard.write(Path(path), png_file(self.picture, scale))

    def _run(self, read_input: Callable[[], Input], frames: int) -> None:
        for _ in range(frames):
            self._frame_start.before_frame()
            if not self._emulator.run_frame(read_input):
                break
        self._emulator.close()
        self._emulator.raise_any_error()

    @property
    def frames(self) -> int:
        """How many have run."""
        return self._emulator.frames

    @property
    def ended(self) -> bool:
        return self._emulator.ended

    @property
    def cpu(self) -> float:
        """stat(1) at the end of the last frame."""
        return self._emulator.cpu

    @property
    def picture(self) -> "Picture":
        """What is displayed, as 128x128 indexes into the 32 colours."""
        return self._emulator.picture

    @property
    def screen(self) -> "Picture":
        """What is displayed, as 128x128x3 RGB."""
        from console.hardware.video.display import coloured

        return coloured(self.picture)

    def eval(self, expression: str) -> Any:
        """The value of a Lua expression. The clock does not move."""
        return self._evaluate(f"return {expression}")

    def exec(self, statements: str) -> Any:
        """Run Lua statements, and give the first value that they return, if any."""
        self._frame_start.note_edit()
        return self._evaluate(statements)

    def _evaluate(self, statements: str) -> Any:
        if self._emulator.machine.programs == 0:
            self._emulator.boot()
        try:
            with self._emulator.machine.evaluator() as evaluator:
                results = evaluator.evaluate(p8scii.encode(statements), [])
                return to_python(evaluator.vm.heap, results[0] if results else NIL)
        except LuaSyntaxError as error:
            raise CartError(printable(error.message), source=statements) from None
        finally:
            self._emulator.close()

    def save_state(self) -> bytes:
        return self._emulator.save_state()

    def load_state(self, state: bytes) -> None:
        """Raises `StateError` with the reason, and then nothing has changed."""
        self._emulator.load_state(bytes(state))

    def close(self) -> None:
        """Write any saved data that is still waiting."""
        self._emulator.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
