"""Where each screened case's files lie, so that `review` can show them."""

import json
from collections.abc import Sequence
from pathlib import Path

from gynlens.cohort.cases import Case
from gynlens.cohort.paths import exists
from gynlens.files import write_text

FILE = "sources.json"
COLUMNS = ("before", "points")


def write_whereabouts(folder: Path, cases: Sequence[Case], mpp: float | None) -> None:
    """An entry for each result row, and the names of the further columns that the tables had."""
    entries = [
        {"name": case.image, "image": str(case.path), "bytes": size_of(case.path)}
        | {column: str(path) for column in COLUMNS if (path := case.file(column))}
        for case in cases
    ]
    columns = list(dict.fromkeys(name for case in cases for name in case.columns))
    write_text(folder / FILE, json.dumps({"mpp": mpp, "columns": columns, "cases": entries}))


def size_of(path: Path) -> int | None:
    return path.stat().st_size if exists(path) and path.is_file() else None
