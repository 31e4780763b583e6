"""The input handler for the window's own keys."""

from collections.abc import Callable

from console.studio.actions import Action, Trigger, action_of
from console.studio.input.handler import InputHandler
from console.studio.input.keys import Key


class HotKeys(InputHandler):
    """Performs the action that a key is bound to, and remembers which actions are being held."""

    def __init__(self, perform: Callable[[Action], None]) -> None:
        self._perform = perform
        self._held: dict[str, Action] = {}  # by the place of the key

    def is_held(self, action: Action) -> bool:
        return action in self._held.values()

    def key(self, key: Key) -> bool:
        action = action_of(key)
        if action and action.trigger is Trigger.HELD:
            self._held[key.place] = action
        elif action:
            self._perform(action)
        return action is not None

    def repeat(self, key: Key) -> None:
        if (action := action_of(key)) and action.trigger is Trigger.REPEATS:
            self._perform(action)

    def release(self, place: str) -> None:
        self._held.pop(place, None)

    def release_all(self) -> None:
        self._held.clear()
