import os

import pytest
from player import Player
from support import HEADER

from console import Console

pytest_plugins = ["window_rigs"]


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """No test, nor a command that it starts, touches the user's cache or saved data."""
    for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        os.environ[name] = str(tmp_path_factory.mktemp(name.lower()))


@pytest.fixture
def cart(tmp_path):
    """Write a cart with this code, and give its path."""

    def write(code, name="test.p8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(HEADER + code + "\n", encoding="utf-8", newline="\n")
        return path

    return write


@pytest.fixture
def lua(cart):
    """Boot a cart with this code. `printed` has its printh() lines."""

    def boot(code, **options):
        printed = []
        output = lambda text: printed.extend(text.splitlines())  # noqa: E731
        console = Console.load(cart(code), output=output, **options)
        console.printed = printed
        return console

    return boot


@pytest.fixture
def player():
    return Player


@pytest.fixture
def play(cart):
    """A cart with this code, run for some ticks, with the overlay shut or at a page."""

    def start(code, page=None, ticks=2, **options):
        player = Player(cart(code), **options)
        if page:
            player.open(page)
        player.run(ticks)
        return player

    return start


@pytest.fixture
def author(cart, tmp_path):
    """The editors, open at a page of a cart with this code, or of this cart."""
    from author import Author

    def start(code="function _draw() end", page="sprites"):
        made = Author(cart(code) if isinstance(code, str) else code, tmp_path / "home")
        made.editors.open(page)
        made.run(2)
        return made

    return start
