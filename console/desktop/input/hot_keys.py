"""The keys that are the window's own. One table binds them and fills the F1 card."""

from typing import NamedTuple

from console.desktop.input.keys import Key


class HotKey(NamedTuple):
    action: str  # a method of `Play`, or else of `App`
    chords: tuple[str, ...]
    meaning: str


HOT_KEYS = (
    HotKey("open_menu", ("Escape",), "options, shelf"),
    HotKey("toggle_help", ("F1",), "these keys"),
    HotKey("save_state", ("F2",), "save state"),
    HotKey("load_state", ("F3",), "load state"),
    HotKey("next_slot", ("Shift-F2",), "next slot"),
    HotKey("undo_state", ("Shift-F3",), "undo save or load"),
    HotKey("rewind", ("F4", "Backspace"), "rewind (hold)"),
    HotKey("toggle_pause", ("F5",), "pause, continue"),
    HotKey("step_frame", ("F6",), "step one frame"),
    HotKey("step_back", ("Shift-F6",), "step one frame back"),
    HotKey("toggle_slow_motion", ("F7",), "slow motion"),
    HotKey("fast_forward", ("F8",), "fast forward (hold)"),
    HotKey("toggle_full_screen", ("F11", "Alt-Enter"), "full screen"),
    HotKey("toggle_overlay", ("F12", "Ctrl-D"), "debug overlay"),
    HotKey("reload", ("Ctrl-R",), "restart the cart"),
    HotKey("toggle_mute", ("Ctrl-M",), "mute"),
    HotKey("quieter", ("Ctrl-Minus",), "quieter"),
    HotKey("louder", ("Ctrl-Equal",), "louder"),
    HotKey("toggle_meter", ("Ctrl-P", "Ctrl-1"), "CPU meter"),
    HotKey("paste", ("Ctrl-V",), "paste to the cart"),
    HotKey("save_screenshot", ("Ctrl-6",), "screenshot"),
    HotKey("save_label", ("Ctrl-7",), "write the label"),
    HotKey("start_gif", ("Ctrl-8",), "start the GIF here"),
    HotKey("save_gif", ("Ctrl-9",), "save the GIF"),
    HotKey("quit", ("Ctrl-Q", "Alt-F4"), "quit"),
)
_ACTIONS = {chord.lower(): hot_key.action for hot_key in HOT_KEYS for chord in hot_key.chords}


def action_of(key: Key) -> str | None:
    """Shift is a button of player 2, so it spoils no chord."""
    chord = "ctrl-" * key.ctrl + "alt-" * key.alt + key.name
    return _ACTIONS.get("shift-" * key.shift + chord) or _ACTIONS.get(chord)
