"""The card of keys that F1 shows: what it lists, and how it is turned and closed."""

from collections.abc import Callable
from typing import NamedTuple

from console.studio.actions import Action, Scope, Trigger, action_of
from console.studio.game import Game
from console.studio.input.bindings import BUTTONS, KEYS, PAD, Table, Target, readable
from console.studio.input.handler import InputHandler
from console.studio.input.keys import Key
from console.studio.input.panel_input import is_for_panel

_MODIFIERS = ("shift", "ctrl", "alt", "windows")
_TURNS = {"pagedown": 1, "down": 1, "right": 1, "pageup": -1, "up": -1, "left": -1}


class Section(NamedTuple):
    """A heading, and under it some keys, each with what it does."""

    title: str
    rows: tuple[tuple[str, str], ...]


class HelpCard(InputHandler):
    """While it is open the game stands still, and it is the first input handler.

    Any key, button or click closes it. A hot key then goes on to do what the card said it does.
    """

    def __init__(self) -> None:
        self.is_open = False
        self.page = 0
        self.page_count = 1  # set as it is drawn

    def toggle(self) -> None:
        self.is_open, self.page = not self.is_open, 0

    def key(self, key: Key) -> bool:
        if key.name in _TURNS and self.page_count > 1:
            self._turn(_TURNS[key.name])
        elif key.name[1:] not in _MODIFIERS:
            self.is_open = False
            is_chord = key.ctrl or key.alt or action_of(key) is not None
            return not is_chord or key.name in ("escape", "backspace", "f1")
        return True

    def text(self, text: str) -> bool:
        return True

    def pad(self, player: int, control: str, is_down: bool) -> bool:
        self.is_open &= not is_down
        return is_down

    def mouse_press(self, x: float, y: float, button: int) -> bool:
        self.is_open = False
        return True

    def scroll(self, x: float, y: float, steps: float) -> bool:
        self._turn(-1 if steps > 0 else 1)
        return True

    def _turn(self, step: int) -> None:
        self.page = max(0, min(self.page + step, self.page_count - 1))


def player_sections(bindings: Table, pad_names: dict[int, str]) -> list[Section]:
    """The buttons of the first two players, and of every pad that is plugged in."""
    sections = [_buttons(bindings, 0, KEYS, "player 1"), _buttons(bindings, 1, KEYS, "player 2")]
    pads = [_buttons(bindings, each, PAD, f"player {each + 1}'s pad") for each in sorted(pad_names)]
    return sections + pads


def _buttons(bindings: Table, player: int, device: str, title: str) -> Section:
    def controls(button: str) -> list[str]:
        bound = bindings[Target(player, device, button)]
        return [readable(device, it) for it in bound if it != "num_enter" or "enter" not in bound]

    directions = [(controls(way) or ["-"])[0] for way in BUTTONS[:4]]
    rows = [
        (", ".join(controls("o")), "🅾️ the O button"),
        (", ".join(controls("x")), "❎ the X button"),
        (_together(directions), "move"),
        (", ".join(controls("pause")), "pause menu"),
    ]
    return Section(title, tuple(row for row in rows if row[0]))


def _together(directions: list[str]) -> str:
    """Four names as one, where they are "Left" to "Down" or "D-pad left" to "D-pad down"."""
    rests = {name.lower().removesuffix(way) for name, way in zip(directions, BUTTONS, strict=False)}
    if len(rests) > 1 or directions[0] == "-":
        return " ".join(directions)
    return directions[0][: len(rests.pop())].strip() or "arrows"


def game_sections(game: Game) -> list[Section]:
    """The keys of the tools and of the panel, and then the hot keys that those leave alone."""
    sections, panel = [], game.panel
    tool_keys = {chord: text for tool in game.tools for chord, text in tool.keys().items()}
    if tool_keys:
        sections.append(Section("here", tuple(tool_keys.items())))
    if panel:
        sizes = _rows([each for each in Action if each.scope is Scope.PANEL])
        title = f"{panel.page.name} page" + ", after Tab or a click" * (not panel.has_focus)
        sections.append(Section(title, (*panel.help_keys().items(), *sizes)))

    listed = {chord for section in sections for chord, _ in section.rows}

    def is_free(chord: str) -> bool:
        *modifiers, name = chord.lower().split("-")
        key = Key(name, name, **dict.fromkeys(modifiers, True))
        return _spelt(chord) not in listed and not (panel and is_for_panel(panel, key))

    hot = [each for each in Action if each.scope is not Scope.PANEL]
    return [*sections, Section("window", _rows(hot, is_free))]


def menu_sections(keys: dict[str, str]) -> list[Section]:
    """The keys of the menu that is open, and the hot keys that work in it."""
    hot = _rows([each for each in Action if each.scope is Scope.ALWAYS])
    return [Section("menu", tuple(keys.items())), Section("window", hot)]


def _rows(
    actions: list[Action], is_free: Callable[[str], bool] = lambda chord: True
) -> tuple[tuple[str, str], ...]:
    return tuple(
        (chords, action.label + " (hold)" * (action.trigger is Trigger.HELD))
        for action in actions
        if (chords := ", ".join(map(_spelt, filter(is_free, action.chords))))
    )


def _spelt(chord: str) -> str:
    return chord.replace("Escape", "Esc").replace("Equal", "Plus").replace("-0", "-zero")
