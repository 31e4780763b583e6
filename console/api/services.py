"""What the API asks of the machine around it."""

from abc import abstractmethod
from datetime import datetime
from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64, trait

from console.api.cart_data import CartData
from console.cartridge.loaded_cart import LoadedCart
from console.host.protocol import Host

MENU_SLOTS: Final = 5
DROPPED_FILE: Final = 0x800
DROPPED_IMAGE: Final = 0x802


@final
class MenuItem:
    def __init__(self, label: bytes, ignored: i64) -> None:
        self.label: Final = label
        self.ignored: Final = ignored  # buttons that do not reach its callback


@final
class Menu:
    """The items that a cart has added, by slot. Carts set them every frame, so it is no dict."""

    def __init__(self, items: dict[int, MenuItem]) -> None:
        self.slots: Final = vec[MenuItem | None]([items.get(n) for n in range(MENU_SLOTS + 1)])

    def items(self) -> list[tuple[int, MenuItem]]:
        return [(slot, item) for slot, item in enumerate(self.slots) if item is not None]


class Breadcrumb(NamedTuple):
    label: bytes
    cart: bytes


@final
class Session:
    """What outlives one program: run() and load() keep all but the last two."""

    def __init__(self) -> None:
        self.param = b""
        self.clipboard = b""
        self.breadcrumbs: list[Breadcrumb] = []
        self.dropped: dict[int, bytes] = {}  # unread bytes, by serial channel
        self.menu = Menu({})  # the callbacks are in the VM's registry
        self.chosen_item = 0  # the one whose callback is running


@trait
class Services:
    """The machine, as built-ins see it. All but the last three methods stop the VM."""

    host: Host
    session: Session
    cart_data: CartData
    cart: LoadedCart
    rom: bytes

    @abstractmethod
    def flip(self) -> None: ...
    @abstractmethod
    def enter_loop(self) -> None: ...
    @abstractmethod
    def reopen_menu(self, row: int) -> None: ...
    @abstractmethod
    def restart(self) -> None: ...
    @abstractmethod
    def load(self, name: bytes) -> bool: ...
    @abstractmethod
    def stop(self, message: bytes) -> None: ...
    @abstractmethod
    def command(self, name: bytes, text: bytes, first: int, second: int) -> None: ...
    @abstractmethod
    def now(self) -> datetime: ...
    @abstractmethod
    def moment(self) -> i64:
        """What reset() stirs in where the console takes the time of day. A replay repeats it."""
