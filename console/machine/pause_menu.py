"""The pause menu: its entries, and what buttons do in it."""

from typing import NamedTuple

from console.api.services import Session
from console.hardware.controls import PAUSE, PLAYERS, Controls

LEFT, RIGHT, UP, DOWN = 1, 2, 4, 8
CONFIRM = 0x30 | PAUSE  # a callback is given all three, whichever was pressed
_PAUSE_BIT = PAUSE.bit_length() - 1
_ANY_PAUSE = sum(PAUSE << 8 * player for player in range(PLAYERS))

CONTINUE, BACK, RESET = 0, -1, -2


class Entry(NamedTuple):
    action: int  # one of the three above, or the slot of a menuitem()
    label: bytes


def entries(session: Session) -> list[Entry]:
    found = [Entry(CONTINUE, b"continue")]
    found += [Entry(slot, session.menu[slot].label) for slot in sorted(session.menu)]
    found += [Entry(BACK, label) for label, _ in session.breadcrumbs[-1:]]
    return [*found, Entry(RESET, b"reset cart")]


def is_forced(controls: Controls, fps: int) -> bool:
    """Held for half a second, the button opens it even in a cart that blocks it."""
    return controls.current.buttons & _ANY_PAUSE != 0 and any(
        controls.held_for[8 * player + _PAUSE_BIT] > fps // 2 for player in range(PLAYERS)
    )


def steer(session: Session, row: int, pressed: int) -> tuple[int, Entry | None, int]:
    """The new row; the entry that was chosen, if any; and the buttons that chose it."""
    rows = entries(session)
    row = (min(row, len(rows) - 1) + bool(pressed & DOWN) - bool(pressed & UP)) % len(rows)
    entry = rows[row]
    heeded = ~session.menu[entry.action].ignored if entry.action > 0 else CONFIRM
    if pressed & heeded & CONFIRM:
        return row, entry, CONFIRM
    sideways = pressed & heeded & (LEFT | RIGHT)
    return row, entry if sideways else None, sideways
