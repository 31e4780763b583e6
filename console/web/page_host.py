"""What a cart reaches outside the console when it plays in a page. This runs inside the runtime."""

import json
from binascii import crc32
from collections.abc import Callable, Collection, Sequence

from console.cartridge.loaded_cart import LoadedCart
from console.hardware.memory_map import ROM_SIZE
from console.host.memory import MemoryHost

Send = Callable[[bytes], bytes]  # gives the page a message, and returns its answer


class PageHost(MemoryHost):
    """Has the bundled carts, and leaves the rest to the page. static/saves.js keeps the data."""

    def __init__(self, carts: Sequence[LoadedCart], send: Send) -> None:
        super().__init__(carts)
        self._send = send
        self.held_lines = []
        self.output = lambda text: self.tell("print", text)
        self.notify = lambda text: self.tell("warn", text)
        self.set_clipboard = lambda text: self.tell("copy", text)
        # Many games share itch.io's storage, and cstore() has no id to tell them apart.
        self._game = crc32(b"\n".join([self.name_of(carts[0].path), *carts[0].cart.title]))
        self._editions = {name: crc32(cart.rom) for name, cart in self.carts.items()}
        for name, stored in json.loads(self.ask("stored", self._game)).items():
            try:
                self._restore(name.encode("latin-1"), *stored)
            except (TypeError, ValueError):
                self.warn("a cart that this browser kept for the game is damaged, and is left out")

    def _restore(self, name: bytes, edition: int, digits: str) -> None:
        if len(rom := bytes.fromhex(digits)) != ROM_SIZE:
            raise ValueError("not a whole cart")
        # What was stored over an earlier upload's data would hide this one's new art.
        if edition == self._editions.get(name, 0):
            super().store_rom(name, 0, rom)

    def ask(self, name: str, value: object) -> bytes:
        return self._send(f"{name}\n{json.dumps(value)}".encode())

    def tell(self, name: str, value: object) -> None:
        self.ask(name, value)

    def read_saved_data(self, name: str) -> bytes:
        return self.ask("read", name)

    def write_saved_data(self, name: str, data: bytes, slots: Collection[int], seen: bytes) -> None:
        values = {slot: data[4 * slot : 4 * slot + 4][::-1].hex() for slot in slots}
        self.tell("write", [name, values])

    def store_rom(self, name: bytes, address: int, data: bytes) -> None:
        before = {key: cart.rom for key, cart in self.carts.items()}
        super().store_rom(name, address, data)
        for key, cart in self.carts.items():
            if cart.rom != before.get(key):
                stored = [self._editions.get(key, 0), cart.rom.hex()]
                self.tell("store", [self._game, key.decode("latin-1"), stored])
