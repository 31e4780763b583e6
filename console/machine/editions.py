"""Earlier editions of the bundled games, for the states and replays that players made with them."""

from collections.abc import Iterable
from dataclasses import replace

from console.host import bundled
from console.machine.loaded_cart import LoadedCart
from console.machine.replay import Replay

FOLDER = bundled.FOLDER / "editions"


def notice(what: str) -> str:
    return f"this {what} is of an earlier edition of the game, so that edition plays"


def by_fingerprint(carts: Iterable[LoadedCart], fingerprint: str) -> LoadedCart | None:
    found = (edition for cart in carts for edition in _editions(cart))
    return next((edition for edition in found if edition.fingerprint == fingerprint), None)


def for_replay(cart: LoadedCart, replay: Replay) -> LoadedCart | None:
    if replay.version == 1:  # which names no cart, and is as old as the first edition
        return next(iter(_editions(cart)), None)
    if replay.cart is None or replay.cart == cart.fingerprint:
        return None
    return by_fingerprint([cart], replay.cart)


def _editions(cart: LoadedCart) -> list[LoadedCart]:
    """The editions of the bundled game that has this cart's code, oldest first, at its path."""
    return [
        replace(LoadedCart.read(path, None), path=cart.path)
        for game in bundled.games()
        if LoadedCart.read(game, None).fingerprint == cart.fingerprint
        for path in sorted(FOLDER.glob(f"{game.stem}-*.p8"))
    ]
