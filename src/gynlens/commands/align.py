"""Align the photographs before and after acetic acid."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from gynlens.alignment.automatic import align_photographs
from gynlens.alignment.pictures import chequerboard, warp
from gynlens.alignment.points import align_points, read_points
from gynlens.errors import InputError, RefusedError, UnreadableError
from gynlens.files import digest, write_json
from gynlens.images.photograph import read_photograph
from gynlens.output import FORMAT_VERSION, claim
from gynlens.report.pictures import write_jpeg

_RECORD, _WARPED, _CHEQUERBOARD = "alignment.json", "warped.jpg", "chequerboard.jpg"


@dataclass(frozen=True)
class Aligned:
    """A finished alignment. One that was refused has a reason, and no matrix."""

    folder: Path
    status: str
    reason: str
    matrix: np.ndarray | None
    summary: str

    def __fspath__(self) -> str:
        return str(self.folder)


def align(
    before: str | Path, after: str | Path, output: str | Path, *, points: str | Path | None = None
) -> Aligned:
    """Lay `before` on `after`, automatically or from a table of matching `points`."""
    paths = {"before": Path(before), "after": Path(after)}
    photographs = {name: _read(path) for name, path in paths.items()}
    pairs = None if points is None else read_points(Path(points))
    for (name, photograph), spots in zip(photographs.items(), pairs or (), strict=False):
        _require_inside(name, spots, photograph)
    identity = {name: digest(path) for name, path in paths.items()} | {"points": pairs}
    with claim(Path(output), "align", identity) as folder:
        if not folder.finished:
            record = _align(photographs["before"], photographs["after"], pairs, folder.path)
            write_json(folder.path / _RECORD, {"format_version": FORMAT_VERSION} | record)
            folder.finish()
        record = json.loads((folder.path / _RECORD).read_bytes())
    matrix = None if record["matrix"] is None else np.array(record["matrix"])
    return Aligned(folder.path, record["status"], record["reason"], matrix, _summary(record, folder.path))


def _read(path: Path) -> np.ndarray:
    try:
        return read_photograph(path)
    except UnreadableError as error:
        raise InputError(f"{path}: {error}") from None


def _require_inside(name: str, points: np.ndarray, photograph: np.ndarray) -> None:
    height, width = photograph.shape[:2]
    for x, y in points:
        if not (-0.5 <= x <= width and -0.5 <= y <= height):
            raise InputError(
                f"The point ({x:g}, {y:g}) is outside the {name} photograph, which displays at "
                f"{width} x {height} pixels."
            )


def _align(
    before: np.ndarray, after: np.ndarray, pairs: tuple[np.ndarray, np.ndarray] | None, folder: Path
) -> dict[str, Any]:
    try:
        alignment = align_photographs(before, after) if pairs is None else align_points(*pairs)
    except RefusedError as error:
        return {"status": "refused", "reason": str(error), "matrix": None}
    warped, valid = warp(before, alignment.matrix, (after.shape[1], after.shape[0]))
    write_jpeg(folder / _WARPED, warped)
    write_jpeg(folder / _CHEQUERBOARD, chequerboard(warped, after, valid))
    return {"status": "ok", "reason": ""} | asdict(alignment)


def _summary(record: dict[str, Any], folder: Path) -> str:
    if record["status"] != "ok":
        return f"Refused. {record['reason']}"
    kind = "points" if record["method"] == "points" else "patches"
    evidence = "{matches} of {tried} {kind} agree, with an error of {error:.1f} pixels".format(
        kind=kind, **record
    )
    if record["tried"] == 3:
        evidence = "any 3 points fit exactly, so add a fourth to check them"
    return f"Aligned: {evidence}.\nLook at {folder / _CHEQUERBOARD}"
