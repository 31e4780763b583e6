"""cartdata(): 256 bytes of RAM that the host keeps from one run to the next.

Only the slots that this run has written are saved. So a cart that was loaded from an old state,
or that runs twice at once, leaves the other slots as they are.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from console.hardware import memory_map as at
from console.hardware.memory import Memory
from console.host.protocol import Host
from console.host.slots import EMPTY, differing_slots, with_slots

MOST_IDS = 4  # in one program (the changelog of 0.2.7)
_ID = re.compile(r"[a-z0-9_-]{1,64}")


def checked_id(name: str) -> str:
    if not _ID.fullmatch(name):
        raise ValueError("an id is 1 to 64 of a..z, 0..9, _ and -")
    return name


@dataclass
class FirstSaves:
    """What a run found under each id when it first asked, which its recording must hold.

    `given` is that of the replay being played. It stands in for the host's data, and if the two
    differ the run saves nothing, since it is not the player's game.
    """

    given: Mapping[str, bytes] = field(default_factory=dict)
    found: dict[str, bytes] = field(default_factory=dict)
    kept_apart: set[str] = field(default_factory=set)

    def read(self, host: Host, name: str) -> bytes:
        if name in self.kept_apart:
            return b""
        stored = host.read_saved_data(name)
        if name in self.found:
            return stored
        self.found[name] = self.given.get(name, stored)
        if self.found[name] != stored:
            self.kept_apart.add(name)
            if stored:
                host.warn(f"the replay has its own saved data for {name}; yours is left as it is")
        return self.found[name]


class CartData:
    """If the host keeps nothing, the data lasts until the console is closed."""

    def __init__(self, memory: Memory, host: Host, first: FirstSaves) -> None:
        self._first = first
        self.memory = memory
        self.host = host
        self.opened: list[str] = []  # by this program, the one in use last
        self._latest: dict[str, bytes] = {}  # what each id held in RAM when it was last looked at
        # By id: the slots that the host has yet to take, and the data before they were written.
        self._unsaved: dict[str, tuple[set[int], bytes]] = {}

    def open(self, name: str) -> bool:
        """Map an id into RAM. Returns whether it had data; raises ValueError if it may not."""
        checked_id(name)
        if len({*self.opened, name}) > MOST_IDS:
            raise ValueError(f"a program may use {MOST_IDS} ids")
        if self.opened[-1:] != [name]:  # the console forgets what it has yet to save
            self.flush()
        self.opened = [other for other in self.opened if other != name] + [name]
        data = self.host.journal.ask(lambda: self._read(name))
        if data:
            self._latest[name] = data
        self.memory.write(at.CART_DATA, data or EMPTY)
        self.memory.take_written_slots()
        return bool(data)

    def flush(self) -> None:
        """Give the host the slots that have been written. What it fails to take is kept."""
        for name in self.opened[-1:]:
            before, data = self._latest.get(name, EMPTY), self._in_ram()
            # A debugger or a script changes RAM without the cart's writing to it.
            if slots := {*self.memory.take_written_slots()} | differing_slots(before, data):
                self._unsaved.setdefault(name, (set(), before))[0].update(slots)
                self._latest[name] = data
        for name, (slots, seen) in list(self._unsaved.items()):
            with self.host.warning_on_failure():
                if name not in self._first.kept_apart:
                    self.host.write_saved_data(name, self._latest[name], slots, seen)
                del self._unsaved[name]

    def close(self) -> None:
        self.flush()
        self.opened = []

    def resume(self) -> None:
        """After a state is loaded: what it holds counts as seen, and not as written."""
        for name in self.opened[-1:]:
            self._latest[name] = self._in_ram()

    def copy_from(self, other: "CartData") -> None:
        """Know the data that another machine has seen, for a host that keeps none."""
        self._latest = dict(other._latest)

    def _in_ram(self) -> bytes:
        return self.memory.read(at.CART_DATA, at.CART_DATA_SIZE)

    def _read(self, name: str) -> bytes:
        stored, latest = self._first.read(self.host, name), self._latest.get(name, b"")
        if stored and name in self._unsaved:
            return with_slots(stored, latest, self._unsaved[name][0])
        return stored or latest
