"""Earlier editions of the bundled games, on which old replays still play."""

from dataclasses import replace

from console.cartridge.loaded_cart import LoadedCart
from console.host import bundled
from console.host.carts import load_cart
from console.machine.replay import Replay

FOLDER = bundled.FOLDER / "editions"
NOTICE = "this replay is of an earlier edition of the game, so that edition plays"


def for_replay(cart: LoadedCart, replay: Replay) -> LoadedCart | None:
    """The edition that a replay was recorded on, if `cart` is a later one of that game."""
    if replay.version != 1 and replay.cart in (None, cart.fingerprint):
        return None
    for game in bundled.games():
        if load_cart(game).fingerprint == cart.fingerprint:
            for path in sorted(FOLDER.glob(f"{game.stem}-*.p8")):
                edition = load_cart(path)
                # A replay of version 1 names no cart, and is as old as the first edition.
                if replay.version == 1 or replay.cart == edition.fingerprint:
                    return replace(edition, path=cart.path)
    return None
