"""Find the file that a table's cell names, on whichever system the table was typed."""

import os
import unicodedata
from functools import lru_cache
from pathlib import Path


def locate(folder: Path, typed: str) -> Path:
    """The absolute path of `typed`, relative to `folder`. The file need not exist.

    As on Windows and macOS, either slash will do, and a name that differs only in case or in how its accents
    are coded is the same name, so long as just one file fits.
    """
    path = folder / typed.replace("\\", "/").replace("\0", "")
    return Path(os.path.realpath(_existing(path) or path))


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, false too for a name that the system rejects."""
    return os.access(path, os.F_OK)


def _existing(path: Path) -> Path | None:
    if exists(path):
        return path
    parent = None if path.parent == path else _existing(path.parent)
    if parent is None or not parent.is_dir() or not os.access(parent, os.R_OK):
        return None
    names = _listing(parent, parent.stat().st_mtime_ns).get(_folded(path.name), [])
    if path.name in names:
        return parent / path.name
    return parent / names[0] if len(names) == 1 else None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@lru_cache(maxsize=64)
def _listing(folder: Path, _modified: int) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for path in folder.iterdir():
        names.setdefault(_folded(path.name), []).append(path.name)
    return names
