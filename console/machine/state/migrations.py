"""Bringing a state of an older version up to the newest, a step at a time, as plain data.

A step is never changed once its version is released. It checks nothing: loading does that.
"""

from collections.abc import Callable

from console.errors import StateError
from console.machine.state.kinds import Plain


def _from_1(old: Plain) -> Plain:
    """Version 2 names each field as its device does, and gives each chunk a source."""
    controls, session, video, vm = old["controls"], old["session"], old["video"], old["vm"]
    mouse = _named("x y buttons wheel dx dy", controls["mouse"])
    buttons = int.from_bytes(
        bytes(_named("0 1 2 3 4 5 6 7", controls["buttons"]).values()), "little"
    )
    machine = old | {
        "settings": {"seed": old["seed"], "started": old["started"]},
        "memory": {},
        "masked": int.from_bytes(old["masked"], "little"),
        "controls": controls | {"current": controls | {"buttons": buttons, "mouse": mouse}},
        "video": {
            "tiles": {"precision": video["tline"]},
            "waiting": video["waiting"] and _printer_from_1(video["waiting"], old["ram"]),
        },
        "session": session
        | {
            "dropped": [[item["channel"], item["data"]] for item in session["dropped"]],
            "menu": [[item["slot"], item] for item in session["menu"]],
        },
    }
    return old | {
        "machine": machine,
        "cart": old["slot"],
        "chunks": [linked | {"source": None} for linked in old["chunks"]],
        "heap": vm,
        "vm": vm | {"heap": vm, "deadline": vm["cycles"], "budget": 0},
    }


def _printer_from_1(old: Plain, ram: bytes) -> Plain:
    face = old["face"] | _named("width wide_width height tab", old["face"]["sizes"])
    face |= _named("offset_x offset_y", face["offset"]) | {"tab": face["tab"] + 1}
    face |= _named("background outline_colour", face["colours"])
    if face["outline_colour"] == -1:  # stood for the pen
        face["outline_colour"] = int.from_bytes(ram[0x5F25:0x5F26], "little")
    if face["modes"] & 0x4C != 0x4C:  # pinball counted only with wide, tall and stripey
        face["modes"] &= ~0x100
    span = _named("index end", old["span"])
    return (
        old
        | span
        | _named("x home_x last_x furthest_x", old["xs"])
        | _named("y home_y last_y furthest_y", old["ys"])
        | _named("repeats repeated delay", old["counts"])
        | _named("line_height boundary", old["sizes"])
        | {"face": face, "repeat_from": max(span["index"] - 1, 0), "last_width": 0}
        | {"decoration": -1, "waited": 1}
    )


def _from_2(old: Plain) -> Plain:
    """Version 3 carries each cart. Version 2 had only its name and the fingerprint of its code."""

    def cart(name: Plain, fingerprint: Plain) -> Plain:
        return {"name": name, "file": "", "fingerprint": fingerprint, "rom": None, "source": None}

    running, following, audio = old["cart"], old["next_program"], old["machine"]["audio"]
    channels = [each | {"tone": each["tone"] | {"next_dampen": 0}} for each in audio["channels"]]
    return old | {
        "machine": old["machine"] | {"audio": audio | {"channels": channels}},
        "first": cart(None, old["first"]),
        "cart": cart(running["name"], running["code"]),
        "next_program": following and cart(following["name"], following["code"]),
    }


def _named(names: str, values: Plain) -> Plain:
    return dict(zip(names.split(), values, strict=True))


STEPS: list[Callable[[Plain], Plain]] = [_from_1, _from_2]
VERSION = len(STEPS) + 1


def migrated(state: Plain, version: int) -> Plain:
    try:
        for step in STEPS[version - 1 :]:
            state = step(state)
    except (KeyError, TypeError, ValueError):
        raise StateError(f"the state is damaged: it is not of format {version}") from None
    return state
