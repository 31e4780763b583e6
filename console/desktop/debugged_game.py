"""The game of `gate8 dap`, which an editor stops and steps."""

from collections.abc import Callable

from console.dap.session import Session
from console.desktop.game import Game, Plan
from console.desktop.notices import Notices
from console.hardware.controls import Input


class DebuggedGame(Game):
    def __init__(self, plan: Plan, notices: Notices, session: Session) -> None:
        super().__init__(plan, notices)
        self._session = session

    @property
    def is_over(self) -> bool:
        """A run of so many frames waits at an error, and while it is taken back from there."""
        is_held = self.timeline.paused or self.emulator.machine.error is not None
        return self._session.is_over or (super().is_over and not is_held)

    def attend(self) -> None:
        super().attend()
        self._session.attend(self.timeline)

    def advance(self, read_input: Callable[[], Input], deadline: float) -> bytes:
        sound = super().advance(read_input, deadline)
        self._session.attend(self.timeline)
        return sound

    def finish_frame(self, deadline: float) -> None:
        """Nothing is recorded, and a cart that was held must not run unseen."""
