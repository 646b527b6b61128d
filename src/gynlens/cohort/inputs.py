"""Turn the files, folders and tables given to `screen` into cases."""

import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from gynlens.cohort import table
from gynlens.cohort.cases import Case, read_cases, reject
from gynlens.errors import InputError
from gynlens.files import is_content, natural_order


def find_cases(inputs: Sequence[Path], suffixes: Collection[str]) -> list[Case]:
    """Cases in the order given. Folders are searched for `suffixes`; a named file is always taken."""
    cases: list[Case] = []
    seen: set[Path] = set()
    for given in map(Path, inputs):
        if not given.exists():
            raise InputError(f"{given} does not exist. Give a file, a folder or a table.")
        for path in _files_under(given, suffixes) if given.is_dir() else [given]:
            resolved = Path(os.path.realpath(path))
            if resolved in seen or not is_content(path):
                continue
            seen.add(resolved)
            if path.suffix.lower() in table.SUFFIXES:
                rows, problems = read_cases(path, ("image",))
                reject(path, problems)
                cases += rows
            else:
                cases.append(Case(None, "", "", _printable(path), resolved, "", {}))
    if not cases:
        raise InputError(
            f"No images in {', '.join(map(str, inputs))}. Looked for: {', '.join(sorted(suffixes))}."
        )
    return cases


def _printable(path: Path) -> str:
    """A name that can be written to a table, even if it was unzipped in another code page."""
    return os.fsencode(path.as_posix()).decode(errors="backslashreplace")


def _files_under(folder: Path, suffixes: Collection[str], above: tuple[Path, ...] = ()) -> Iterator[Path]:
    if folder.resolve() in above:  # A link back up the tree.
        return
    for path in sorted(folder.iterdir(), key=natural_order):
        if path.name.startswith(".") or path.name in ("__MACOSX", "@eaDir", "$RECYCLE.BIN"):
            continue
        if not path.is_dir():
            if path.suffix.lower() in suffixes:
                yield path
        elif not (path / "gynlens.json").exists():
            yield from _files_under(path, suffixes, (*above, folder.resolve()))
