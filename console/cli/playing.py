"""`gate8 run`: the console that its options describe, played to an exit status."""

import argparse
import random
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from console.cartridge.loaded_cart import LoadedCart
from console.cli import switches
from console.cli.outputs.files import Outputs
from console.cli.terminal import write_output
from console.errors import print_warning
from console.hardware import p8scii
from console.host import bundled
from console.launch.disk_emulator import DiskEmulator
from console.launch.replay_file import read_replay
from console.machine.replay import Replay

if TYPE_CHECKING:
    from console.cli.opening import Opening


def play(options: argparse.Namespace, opening: "Opening | None") -> int:
    replay = read_replay(options.input) if options.input else Replay()
    outputs = Outputs(options)

    def new_emulator(cart: Path | LoadedCart = options.cart) -> DiskEmulator:
        emulator = emulator_for(options, cart, replay, opening.notices.warn if opening else None)
        switches.attach(options, emulator)
        outputs.attach(emulator)
        return emulator

    try:
        if opening is None:
            from console.cli import headless

            headless.play(new_emulator, replay, outputs)
        else:
            from console.cli import windowed

            windowed.play(opening, new_emulator, replay, outputs)
    finally:
        outputs.finish()
    return _status(outputs)


def _status(outputs: Outputs) -> int:
    if not hasattr(outputs, "emulator"):  # nothing was taken from the shelf
        return 0
    machine = outputs.emulator.machine
    if machine.error is not None:
        if outputs.options.headless:
            raise machine.error
        return machine.error.status  # the window reported it when it happened
    if machine.message:
        print_warning(f"stopped: {p8scii.printable(machine.message[:300])}")
    outputs.check_expectation()
    return 0


def emulator_for(
    options: argparse.Namespace,
    cart: Path | LoadedCart,
    replay: Replay,
    notify: Callable[[str], None] | None = None,
) -> DiskEmulator:
    """A replay and a parameter are for the cart that was named, not for others from the shelf."""
    seed, param, root = options.seed, options.param, options.root
    if (path := cart if isinstance(cart, Path) else cart.path) != options.cart:
        replay, param, root = Replay(), None, None if bundled.is_bundled(path) else root
    if seed is None and replay.seed is None and not (options.headless or options.input):
        seed = random.getrandbits(31) / 65536
    return DiskEmulator(
        cart,
        replay=replay,
        seed=seed,
        param=param,
        home=options.home,
        root=root,
        limits=not options.no_limits,
        output=write_output,
        notify=notify,
        joins_lines=True,
    )
