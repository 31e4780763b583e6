"""An emulator for a cart on disk."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from console.cartridge.loaded_cart import LoadedCart
from console.host.carts import load_cart
from console.host.sandbox import FolderHost
from console.launch import editions
from console.machine.emulator import Emulator
from console.machine.replay import Replay


class DiskEmulator(Emulator):
    """Gives a cart its folder as a sandbox, and reads it first if it is given as a path."""

    host: FolderHost

    def __init__(
        self,
        cart: Path | LoadedCart,
        *,
        replay: Replay | None = None,
        seed: float | None = None,
        param: str | None = None,
        started: datetime | None = None,
        home: Path | None = None,
        root: Path | None = None,
        limits: bool = True,
        output: Callable[[str], None] | None = None,
        notify: Callable[[str], None] | None = None,
        joins_lines: bool = False,
    ) -> None:
        host = FolderHost(cart if isinstance(cart, Path) else cart.path, root, home)
        host.output, host.notify = output or host.output, notify or host.notify
        host.held_lines = [] if joins_lines else None
        cart = load_cart(cart, root) if isinstance(cart, Path) else cart
        super().__init__(
            cart, host, replay=replay, seed=seed, param=param, started=started, limits=limits
        )

    def read_again(self) -> LoadedCart:
        """The cart that is running, or about to, as its files are now: for a hot reload."""
        return load_cart(self.next_cart.path, self.host.explicit_root)

    def _cart_for(self, replay: Replay) -> LoadedCart:
        if edition := editions.for_replay(self.cart, replay):
            self.host.notify(editions.NOTICE)
            return edition
        return super()._cart_for(replay)
