"""The pause menu: its entries, and what buttons do in it."""

from typing import NamedTuple

from console.api.services import Session
from console.hardware.controls import PAUSE

LEFT, RIGHT, UP, DOWN = 1, 2, 4, 8
CONFIRM = 0x30 | PAUSE  # a callback is given all three, whichever was pressed

CONTINUE, BACK, RESET = 0, -1, -2


class Entry(NamedTuple):
    action: int  # one of the three above, or the slot of a menuitem()
    label: bytes


def entries(session: Session) -> list[Entry]:
    found = [Entry(CONTINUE, b"continue")]
    found += [Entry(slot, item.label) for slot, item in session.menu.items()]
    found += [Entry(BACK, label) for label, _ in session.breadcrumbs[-1:]]
    return [*found, Entry(RESET, b"reset cart")]


def steer(session: Session, row: int, pressed: int) -> tuple[int, Entry | None, int]:
    """The new row; the entry that was chosen, if any; and the buttons that chose it."""
    rows = entries(session)
    row = (min(row, len(rows) - 1) + bool(pressed & DOWN) - bool(pressed & UP)) % len(rows)
    entry = rows[row]
    item = session.menu.slots[max(entry.action, 0)]
    heeded = ~item.ignored if item else CONFIRM
    if pressed & heeded & CONFIRM:
        return row, entry, CONFIRM
    sideways = pressed & heeded & (LEFT | RIGHT)
    return row, entry if sideways else None, sideways
