"""Where on the shelf the player is, and what is there. It draws nothing."""

import time
from collections.abc import Callable
from pathlib import Path

from console.errors import reason
from console.host import bundled
from console.studio.menus import catalogue
from console.studio.menus.catalogue import Cover, Item
from console.studio.menus.search import Search
from console.studio.settings import Settings

_WORK = 0.010  # seconds of reading in each tick
_MOST_COVERS = 512


class Browser:
    """Lists what the shelf shows: the matches of `query`, or else the list that `tab` names."""

    def __init__(self, root: Path | None, settings: Settings, warn: Callable[[str], None]) -> None:
        self.root = self.folder = root
        self.tab, self.query = "carts", ""
        self.covers: dict[Item, Cover] = {}
        self._settings, self._warn = settings, warn
        self._search: Search | None = None

    @property
    def is_searching(self) -> bool:
        return bool(self.query and self._search and not self._search.is_done)

    @property
    def is_in_subfolder(self) -> bool:
        return self.tab == "carts" and self.folder != self.root

    @property
    def place(self) -> str:
        if self.tab != "carts":
            return ""
        if self.root is None or self.folder is None:
            return "drop a folder of carts here"
        return "/".join([self.root.name, *self.folder.relative_to(self.root).parts])

    def forget(self) -> None:
        """Forget what was read from the files, since they may have changed."""
        self.covers, self._search = {}, self._search if self.query else None

    def items(self) -> list[Item]:
        games = [Item(str(path.resolve())) for path in bundled.games()]
        if self.query:
            self._search = self._search or Search(self.root, games)
            return self._search.matches(self.query)
        if self.tab == "carts":
            return games * (self.folder == self.root) + self._in_folder()
        return [Item(str(path)) for path in self._settings.paths(self.tab)]

    def work(self, in_view: list[Item]) -> bool:
        """Read the covers in view, then search for a moment. Returns whether a cover is new."""
        deadline = time.perf_counter() + _WORK
        unread = [item for item in in_view if not (item.is_folder or item in self.covers)]
        for item in unread:
            if len(self.covers) >= _MOST_COVERS:
                del self.covers[next(iter(self.covers))]
            self.covers[item] = catalogue.read_cover(item)
            if time.perf_counter() > deadline:
                break
        while self._search and self.is_searching and time.perf_counter() < deadline:
            self._search.step()
        return bool(unread)

    def _in_folder(self) -> list[Item]:
        if self.folder is None or self.folder == bundled.FOLDER.resolve():
            return []
        try:
            return catalogue.listing(self.folder)
        except OSError as error:
            self._warn(f"{self.folder}: {reason(error)}")
            return []
