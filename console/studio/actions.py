"""Everything that the user can ask of the window. Hot keys, menu rows and help come from here."""

from dataclasses import dataclass
from enum import Enum, auto

from console.studio.input.keys import Key


class Trigger(Enum):
    """How a hot key sets its action off."""

    ONCE = auto()
    REPEATS = auto()  # again and again while the key is down
    HELD = auto()  # the action lasts for as long as the key is down


@dataclass(frozen=True)
class Spec:
    """One row of the table."""

    label: str
    chords: tuple[str, ...] = ()
    trigger: Trigger = Trigger.ONCE
    in_menus: bool = False  # whether its keys also work while a menu is open


class Action(Enum):
    """`Studio.perform` carries these out. Help lists them in this order."""

    OPTIONS = Spec("options", ("Escape",))
    STATES = Spec("states")
    CONTROLS = Spec("controls")
    SHELF = Spec("shelf")
    HELP = Spec("keys", ("F1",), in_menus=True)
    SAVE_STATE = Spec("save state", ("F2",))
    LOAD_STATE = Spec("load state", ("F3",))
    NEXT_SLOT = Spec("next slot", ("Shift-F2",))
    UNDO_STATE = Spec("undo save or load", ("Shift-F3",))
    REWIND = Spec("rewind", ("F4", "Backspace"), Trigger.HELD)
    PAUSE = Spec("pause, continue", ("F5",))
    STEP_FRAME = Spec("step one frame", ("F6",), Trigger.REPEATS)
    STEP_BACK = Spec("step one frame back", ("Shift-F6",), Trigger.REPEATS)
    SLOW_MOTION = Spec("slow motion", ("F7",))
    FAST_FORWARD = Spec("fast forward", ("F8",), Trigger.HELD)
    FULL_SCREEN = Spec("full screen", ("F11", "Alt-Enter"), in_menus=True)
    DEBUGGER = Spec("debugger", ("F12", "Ctrl-D"))
    RESTART = Spec("restart the cart", ("Ctrl-R",))
    MUTE = Spec("mute", ("Ctrl-M",), in_menus=True)
    QUIETER = Spec("quieter", ("Ctrl-Minus",), Trigger.REPEATS, in_menus=True)
    LOUDER = Spec("louder", ("Ctrl-Equal",), Trigger.REPEATS, in_menus=True)
    CPU_METER = Spec("CPU meter", ("Ctrl-P", "Ctrl-1"))
    PASTE = Spec("paste", ("Ctrl-V",))
    SCREENSHOT = Spec("screenshot", ("Ctrl-6",))
    SAVE_LABEL = Spec("write the label", ("Ctrl-7",))
    START_GIF = Spec("start the GIF here", ("Ctrl-8",))
    SAVE_GIF = Spec("save the GIF", ("Ctrl-9",))
    QUIT = Spec("quit", ("Ctrl-Q", "Alt-F4"), in_menus=True)

    def __init__(self, spec: Spec) -> None:
        self.label, self.chords = spec.label, spec.chords
        self.trigger, self.in_menus = spec.trigger, spec.in_menus


_BY_CHORD = {chord.lower(): action for action in Action for chord in action.chords}


def action_of(key: Key) -> Action | None:
    """The action that a key is bound to. Shift is a button of player 2, so it spoils no chord."""
    chord = "ctrl-" * key.ctrl + "alt-" * key.alt + key.name
    return _BY_CHORD.get("shift-" * key.shift + chord) or _BY_CHORD.get(chord)
