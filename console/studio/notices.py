"""Short messages for the player, each shown for about as long as it takes to read."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

_MOST = 3
_LEAST_SECONDS, _LETTERS_A_SECOND = 1.5, 25


class Notice(NamedTuple):
    """A message, and the time at which it goes."""

    text: str
    is_warning: bool
    until: float


class Notices:
    """Holds the notices that are in view. Any thread may post one.

    Each new warning is also given to `report`, which prints it.
    """

    def __init__(
        self, report: Callable[[str], None], clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._report = report
        self._clock = clock
        self._posted: list[Notice] = []
        self._pinned: list[Notice] = []

    def tell(self, text: str) -> None:
        """Show a notice. It replaces the last one, unless that is a warning."""
        self._posted = [notice for notice in self._posted if notice.is_warning]
        self._post(text, False)

    def warn(self, text: str) -> None:
        if all(notice.text != text for notice in self.current()):
            self._report(text)
        self._post(text, True)

    def pin(self, text: str) -> None:
        """Show a warning until another is pinned. An empty text removes it."""
        self._pinned = [Notice(text, True, math.inf)] if text else []

    def clear(self) -> None:
        """Remove all but the pinned warning."""
        self._posted = []

    def current(self) -> list[Notice]:
        now = self._clock()
        return self._pinned + [notice for notice in self._posted if notice.until > now]

    def _post(self, text: str, is_warning: bool) -> None:
        until = self._clock() + _LEAST_SECONDS + len(text) / _LETTERS_A_SECOND
        others = [notice for notice in self._posted if notice.text != text]
        self._posted = [*others, Notice(text, is_warning, until)][-_MOST:]
