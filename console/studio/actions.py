"""Everything that the user can ask of the window. Hot keys, menu rows and help come from here."""

from dataclasses import dataclass
from enum import Enum, auto

from console.studio.input.keys import Key


class Trigger(Enum):
    """How a hot key sets its action off."""

    ONCE = auto()
    REPEATS = auto()  # again and again while the key is down
    HELD = auto()  # the action lasts for as long as the key is down


class Scope(Enum):
    """When an action's keys work."""

    GAME = auto()  # while no menu is open
    ALWAYS = auto()
    PANEL = auto()  # while a panel has the keyboard; they then outrank the others


@dataclass(frozen=True)
class Spec:
    """One row of the table."""

    label: str
    chords: tuple[str, ...] = ()
    trigger: Trigger = Trigger.ONCE
    scope: Scope = Scope.GAME


class Action(Enum):
    """`Studio.perform` carries these out. Help lists them in this order."""

    OPTIONS = Spec("options", ("Escape",))
    STATES = Spec("states")
    CONTROLS = Spec("controls")
    SHELF = Spec("shelf")
    HELP = Spec("keys", ("F1",), scope=Scope.ALWAYS)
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
    FULL_SCREEN = Spec("full screen", ("F11", "Alt-Enter"), scope=Scope.ALWAYS)
    DEBUGGER = Spec("debugger", ("F12", "Ctrl-D"))
    RESTART = Spec("restart the cart", ("Ctrl-R",))
    REPLAY = Spec("replay to here", ("Shift-Ctrl-R",))
    MUTE = Spec("mute", ("Ctrl-M",), scope=Scope.ALWAYS)
    QUIETER = Spec("quieter", ("Ctrl-Minus",), Trigger.REPEATS, scope=Scope.ALWAYS)
    LOUDER = Spec("louder", ("Ctrl-Equal",), Trigger.REPEATS, scope=Scope.ALWAYS)
    LARGER_TEXT = Spec("larger text", ("Ctrl-Equal",), scope=Scope.PANEL)
    SMALLER_TEXT = Spec("smaller text", ("Ctrl-Minus",), scope=Scope.PANEL)
    FITTING_TEXT = Spec("automatic size", ("Ctrl-0",), scope=Scope.PANEL)
    CPU_METER = Spec("CPU meter", ("Ctrl-P", "Ctrl-1"))
    PASTE = Spec("paste", ("Ctrl-V",))
    SCREENSHOT = Spec("screenshot", ("Ctrl-6",))
    SAVE_LABEL = Spec("write the label", ("Ctrl-7",))
    START_GIF = Spec("start the GIF here", ("Ctrl-8",))
    SAVE_GIF = Spec("save the GIF", ("Ctrl-9",))
    QUIT = Spec("quit", ("Ctrl-Q", "Alt-F4"), scope=Scope.ALWAYS)

    def __init__(self, spec: Spec) -> None:
        self.label, self.chords = spec.label, spec.chords
        self.trigger, self.scope = spec.trigger, spec.scope


_BY_CHORD = {
    (action.scope is Scope.PANEL, chord.lower()): action
    for action in Action
    for chord in action.chords
}


def action_of(key: Key, in_panel: bool = False) -> Action | None:
    """The action that a key is bound to: one of the window's, or else one of the panel's.

    Shift is a button of player 2, so it spoils no chord.
    """
    chord = "ctrl-" * key.ctrl + "alt-" * key.alt + key.name
    shifted = _BY_CHORD.get((in_panel, "shift-" * key.shift + chord))
    return shifted or _BY_CHORD.get((in_panel, chord))
