"""The files that cases are read from, so that a change to any of them is noticed."""

import glob
from collections.abc import Sequence
from pathlib import Path

from gynlens.cohort.cases import Case
from gynlens.cohort.paths import exists
from gynlens.files import is_content, quick_digest
from gynlens.parallel import threaded


def named_files(cases: Sequence[Case]) -> list[Path]:
    """Each case's image, mask, annotation and the like, once. Some may be folders, or missing."""
    return list(dict.fromkeys(path for case in cases for path in (case.path, *case.other_files)))


def parts(named: Sequence[Path], job: str) -> list[Path]:
    """The files that are read with the named ones: a folder's frames, or the rest of a slide."""
    places = dict.fromkeys(filter(None, (_place(path, job) for path in named if exists(path))))
    return [
        path
        for folder, pattern in places
        for path in sorted(folder.glob(pattern))
        if path.is_file() and is_content(path)
    ]


def _place(path: Path, job: str) -> tuple[Path, str] | None:
    if path.is_dir():
        return path, "[!.]*"
    match job, path.suffix.lower():
        case "cytology", ".mrxs":
            return path.with_suffix(""), "[!.]*"
        case "cytology", ".vms":
            return path.parent, f"{glob.escape(path.stem)}*"
        case "cytology", ".dcm":
            return path.parent, "[!.]*.[dD][cC][mM]"
    return None


def contents(files: Sequence[Path]) -> list[object]:
    """What tells whether each file has changed, even one that kept its size and date."""
    return list(threaded(_content, files))


def _content(path: Path) -> object:
    try:
        return path.name, path.stat().st_size, quick_digest(path)
    except OSError:  # Its case will fail, with the cause.
        return None
