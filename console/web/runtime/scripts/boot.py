"""The first Python that the runtime runs: it prepares the import system for the emulator."""

import sys
from _frozen_importlib import BuiltinImporter, ModuleSpec


class LinkedModules:
    """Python's own finder does not look for a built-in module inside a package."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
        return BuiltinImporter.find_spec(name)


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = type(sys)(name)
    vars(sys.modules[name]).update(contents)


def _boot() -> None:
    sys.meta_path.insert(0, LinkedModules)
    _stand_in("librt", __path__=[])
    # mypyc makes each module's __file__ from that of the group.
    __import__("gate8__mypyc").__file__ = "/gate8__mypyc.so"

    # These would add a fifth to the page, and to the time that it takes to start.
    sys.modules["hashlib"] = __import__("_sha256")
    sys.modules["datetime"] = __import__("_datetime")
    _stand_in("inspect", signature=lambda function: "")  # for a dataclass's docstring
    _stand_in("urllib.parse", quote_from_bytes=None)  # for Path.as_uri


if sys.platform == "wasi":
    _boot()
