"""Finding carts by name, title and author, a little at a time."""

import contextlib
import functools
import hashlib
import json
import os
from pathlib import Path

from console.cartridge.formats import stem_of
from console.errors import FileError
from console.host.cache import LARGEST_ENTRY, cache_folder, keep_newest
from console.host.files import read_file, write_file
from console.studio.menus.catalogue import Item, read_cover, walk

_SAVE_EVERY = 200  # titles
_MOST_ROOTS = 20


class Search:
    """Searches the carts under one folder. Titles are cached, since reading one takes 15 ms."""

    def __init__(self, root: Path | None, first: list[Item]) -> None:
        self.is_done = False
        self._folders = walk(root) if root else iter(())
        self._texts: dict[Item, str] = {}
        self._add(first)
        digest = hashlib.sha256(bytes(root or Path())).hexdigest()[:32]
        self._cache = cache_folder() / f"{digest}.1.titles"
        self._old = _read_titles(self._cache)
        self._titles: dict[str, str] = {}  # by a file's path, size and time
        self._unsaved = 0

    @functools.cached_property
    def _untitled(self) -> list[Item]:
        return list(reversed(self._texts))

    def step(self) -> None:
        """Read one more folder or title. All file names are read before any title."""
        if (items := next(self._folders, None)) is not None:
            self._add(items)
        elif self._untitled:
            item = self._untitled.pop()
            self._texts[item] += self._title(item)
        else:
            self.is_done = True
        if self._unsaved >= (1 if self.is_done else _SAVE_EVERY):
            self._save()

    def matches(self, query: str) -> list[Item]:
        found = list(self._texts)
        for word in query.split():
            found = [item for item in found if word in self._texts[item]]
        return found

    def _add(self, items: list[Item]) -> None:
        self._texts |= {item: stem_of(item.name).lower() + " " for item in items}

    def _title(self, item: Item) -> str:
        try:
            status = os.stat(item.path)  # noqa: PTH116 (see `Item`)
        except OSError:
            return ""
        key = f"{item.path} {status.st_size} {status.st_mtime_ns}"
        self._unsaved += key not in self._old
        self._titles[key] = self._old.get(key) or " ".join(read_cover(item)[:2]).lower()
        return self._titles[key]

    def _save(self) -> None:
        self._unsaved = 0
        with contextlib.suppress(FileError, OSError):
            self._cache.parent.mkdir(parents=True, exist_ok=True)
            titles = self._titles if self.is_done else self._old | self._titles
            write_file(self._cache, json.dumps(titles).encode())
            keep_newest(self._cache.parent.glob("*.titles"), _MOST_ROOTS)


def _read_titles(path: Path) -> dict[str, str]:
    try:
        titles = json.loads(read_file(path, LARGEST_ENTRY))
        return {key: str(title) for key, title in titles.items()}
    except (FileError, ValueError, AttributeError, RecursionError):
        return {}
