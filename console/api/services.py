"""What the API asks of the machine around it."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from console.api.cart_data import CartData
from console.host.protocol import Host

DROPPED_FILE = 0x800
DROPPED_IMAGE = 0x802


class MenuItem(NamedTuple):
    label: bytes
    ignored: int  # buttons that do not reach its callback, which the VM's registry holds


class Breadcrumb(NamedTuple):
    label: bytes
    cart: bytes


@dataclass
class Session:
    """What outlives one program: run() and load() keep all but the last two."""

    param: bytes = b""
    clipboard: bytes = b""
    breadcrumbs: list[Breadcrumb] = field(default_factory=list)
    dropped: dict[int, bytes] = field(default_factory=dict)  # unread bytes, by serial channel
    menu: dict[int, MenuItem] = field(default_factory=dict)
    chosen_item: int = 0  # the one whose callback is running


class Services(Protocol):
    """All but the last three stop the VM after the running instruction."""

    host: Host
    session: Session
    cart_data: CartData
    rom: bytearray

    @property
    def cart_path(self) -> Path: ...

    def flip(self) -> None: ...
    def enter_loop(self) -> None: ...
    def reopen_menu(self, row: int) -> None: ...
    def restart(self) -> None: ...
    def load(self, name: bytes) -> bool: ...
    def stop(self, message: bytes) -> None: ...
    def command(self, name: bytes, text: bytes, first: int, second: int) -> None: ...
    def now(self) -> datetime: ...
    def reseed(self) -> None: ...
