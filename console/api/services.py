"""What the API asks of the machine around it."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from console.hardware.saved import Saved, State
from console.host.cart_data import CartData
from console.host.sandbox import Host

DROPPED_FILE = 0x800
DROPPED_IMAGE = 0x802


class MenuItem(NamedTuple):
    label: bytes
    ignored: int  # buttons that do not reach its callback, which the VM's registry holds


@dataclass
class Session:
    """What outlives one program: run() and load() keep all but the last two."""

    param: bytes = b""
    clipboard: bytes = b""
    breadcrumbs: list[tuple[bytes, bytes]] = field(default_factory=list)  # a label and a cart
    dropped: dict[int, bytes] = field(default_factory=dict)  # unread bytes, by serial channel
    menu: dict[int, MenuItem] = field(default_factory=dict)
    chosen_item: int = 0  # the one whose callback is running

    def state(self) -> State:
        return {
            "param": self.param,
            "clipboard": self.clipboard,
            "breadcrumbs": [{"label": label, "cart": cart} for label, cart in self.breadcrumbs],
            "dropped": [{"channel": key, "data": data} for key, data in self.dropped.items()],
            "menu": [{"slot": slot, **item._asdict()} for slot, item in self.menu.items()],
            "chosen_item": self.chosen_item,
        }

    @classmethod
    def restored(cls, saved: Saved) -> "Session":
        return cls(
            saved.blob("param"),
            saved.blob("clipboard"),
            [(part.blob("label"), part.blob("cart")) for part in saved.parts("breadcrumbs")],
            {part.integer("channel"): part.blob("data") for part in saved.parts("dropped")},
            {
                part.integer("slot", 1, 5): MenuItem(part.blob("label"), part.integer("ignored"))
                for part in saved.parts("menu")
            },
            saved.integer("chosen_item", 0, 5),
        )


class Services(Protocol):
    """All but `command` and `now` stop the VM after the running instruction."""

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
