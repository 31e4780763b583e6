"""Which files a cart may #include. An include can put any text into a cart that is then shared."""

import os
import stat
from pathlib import Path

from console.errors import FileError
from console.host.paths import resolve

_CODE_ENDINGS = (".lua", ".p8")


def check_include(file: Path, folder: Path, root: Path | None) -> None:
    """Raise `FileError` unless a cart in `folder` may read `file`. `root` is -root_path's."""
    real, folder = resolve(file), resolve(folder)
    shared = next((each for each in (folder, *folder.parents) if real.is_relative_to(each)), None)
    steps = [each for each in (real, *real.parents) if not folder.is_relative_to(each)]
    if hidden := next(filter(_is_hidden, steps), None):
        raise FileError(f"{file}: {hidden.name} is hidden, and no hidden file or folder is read")
    if root:
        if real.is_relative_to(resolve(root)):
            return
        fault = f"is outside the root folder, {root}"
    elif real.is_relative_to(folder):
        return
    elif not real.is_relative_to(project := _project_of(folder)):
        fault = "is outside the cart's " + ("folder" if project == folder else "git work tree")
    elif real.suffix.lower() in _CODE_ENDINGS:
        return
    else:
        fault = "is outside the cart's folder, and is no .lua or .p8 file"
    raise FileError(f"{file}: {fault}; -root_path {shared or real.parent} would allow it")


def _project_of(folder: Path) -> Path:
    """The git work tree that a folder lies in, or else the folder itself.

    Some people keep their whole home folder in git. That is no project.
    """
    tree = next(
        (each for each in (folder, *folder.parents) if os.path.lexists(each / ".git")), None
    )
    home = Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111 (never raises)
    return folder if tree is None or home.is_relative_to(tree) else tree


def _is_hidden(path: Path) -> bool:
    """By its name, or by the mark that Windows puts on AppData and macOS on Library."""
    if path.name.startswith(".") or not os.path.lexists(path):
        return path.name.startswith(".")
    status = path.lstat()
    return bool(
        getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        or getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    )
