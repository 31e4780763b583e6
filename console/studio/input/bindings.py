"""Which keys and pad controls press each player's buttons."""

from typing import NamedTuple

from console.hardware.controls import PLAYERS
from console.studio.actions import action_of
from console.studio.input import keys
from console.studio.input.keys import Key

BUTTONS = ("left", "right", "up", "down", "o", "x", "pause")  # in the order of their bits
KEYS, PAD = "keys", "pad"

_FIRST_KEYS = (
    ("left", "right", "up", "down", "z c n", "x v m", "enter num_enter p"),
    ("s", "f", "e", "d", "lshift tab w", "q a", ""),
)
# Both neighbouring pairs give O and X, whichever way the maker has lettered them.
_FIRST_PAD = (
    "dpleft stickleft", "dpright stickright", "dpup stickup", "dpdown stickdown",
    "a y", "b x", "start",
)  # fmt: skip
PAD_CONTROLS = (
    *("a", "b", "x", "y", "start", "back", "guide", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"),
    *(source + way for source in ("dp", "stick", "rightstick") for way in BUTTONS[:4]),
)


_PAD_NAMES = {
    "leftshoulder": "L shoulder", "rightshoulder": "R shoulder",
    "lefttrigger": "L trigger", "righttrigger": "R trigger",
    "leftstick": "stick click", "rightstick": "R stick click",
    **{source + way: f"{name} {way}"
       for source, name in (("dp", "D-pad"), ("stick", "stick"), ("rightstick", "R stick"))
       for way in BUTTONS[:4]},
}  # fmt: skip
_KEY_NAMES = {
    "lshift": "left Shift", "rshift": "right Shift",
    "lwindows": "left Windows", "rwindows": "right Windows",
    "minus": "-", "equal": "=", "bracketleft": "[", "bracketright": "]", "backslash": "\\",
    "semicolon": ";", "apostrophe": "'", "grave": "`", "period": ".", "slash": "/",
    "pageup": "PgUp", "pagedown": "PgDn", "capslock": "Caps Lock",
}  # fmt: skip


def readable(device: str, control: str) -> str:
    """The name of a key or of a pad's control, as a player would say it."""
    if control.startswith("num_"):
        return f"keypad {control[4:].capitalize()}"
    return (_PAD_NAMES if device == PAD else _KEY_NAMES).get(control, control.capitalize())


class Target(NamedTuple):
    """One button of one player, on the keyboard or on that player's pad."""

    player: int
    device: str
    button: str

    @property
    def setting(self) -> str:
        return f"player{self.player + 1}.{self.device}.{self.button}"

    @property
    def default(self) -> tuple[str, ...]:
        if self.device == KEYS and self.player >= len(_FIRST_KEYS):
            return ()
        row = _FIRST_PAD if self.device == PAD else _FIRST_KEYS[self.player]
        return tuple(row[BUTTONS.index(self.button)].split())

    def shares_a_device_with(self, other: "Target") -> bool:
        return self.device == other.device and (self.device == KEYS or self.player == other.player)

    def refusal(self, control: str) -> str | None:
        """The reason that this button cannot be given that key or control, if there is one."""
        if self.device == PAD:
            return None if control in PAD_CONTROLS else f"{control} is nothing on a pad"
        if control not in keys.SCANCODES:
            return f"{control} is not a key that can be used"
        is_taken = control[1:] in ("ctrl", "alt") or action_of(Key(control, control))
        return f"{control} is for hot keys" if is_taken else None


TARGETS = [
    Target(player, device, button)
    for player in range(PLAYERS)
    for device in (KEYS, PAD)
    for button in BUTTONS
]
Table = dict[Target, tuple[str, ...]]


def masks(table: Table) -> dict[tuple[int | None, str], int]:
    """The bits of `Input.buttons` that each control sets, by its pad's player. A key has none."""
    found: dict[tuple[int | None, str], int] = {}
    for target, controls in table.items():
        bit = 1 << 8 * target.player + BUTTONS.index(target.button)
        for control in controls:
            source = target.player if target.device == PAD else None, control
            found[source] = found.get(source, 0) | bit
    return found


def rebound(table: Table, target: Target, control: str, adding: bool) -> Table:
    """The changes that bind `control` to `target`.

    If another button had only that control, it gets the ones that `target` gives up.
    """
    others = tuple(each for each in table[target] if each != control)
    changes = {target: (*others, control) if adding else (control,)}
    for other, controls in table.items():
        if other != target and other.shares_a_device_with(target) and control in controls:
            rest = tuple(each for each in controls if each != control)
            changes[other] = rest or (() if adding else others)
    return changes
