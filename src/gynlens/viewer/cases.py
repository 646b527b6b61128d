"""Finished screenings, as the cases that a person can look at."""

import csv
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from gynlens.cohort.paths import exists, locate
from gynlens.cohort.table import parse_number
from gynlens.errors import InputError, UnreadableError
from gynlens.files import unguard
from gynlens.output import FORMAT_VERSION
from gynlens.runtime import whereabouts
from gynlens.viewer.store import Store

VIEWERS = {"grade": "photograph", "lesion": "photograph", "oct": "oct", "cytology": "slide"}


class Screening:
    """One results folder. `images` is where its table's paths start from, if the files have moved."""

    def __init__(self, folder: Path, images: Path | None = None) -> None:
        self.folder, self.images = folder.resolve(), images and images.resolve()
        try:
            self.summary = json.loads((folder / "screening.json").read_bytes())
            self.rows, self.patients = (_read(folder / name) for name in ("results.csv", "patients.csv"))
            stored = folder / whereabouts.FILE
            self.sources = json.loads(stored.read_bytes()) if stored.exists() else {}
        except (OSError, ValueError, csv.Error):
            raise InputError(
                f"{folder} holds no finished screening. Give a folder that `screen` wrote."
            ) from None
        if self.summary["format_version"] > FORMAT_VERSION:
            raise InputError(f"{folder} was written by a newer gynlens. Upgrade gynlens.")
        self.job, self.classes, self.positive = (self.summary[key] for key in ("job", "classes", "positive"))
        self.store = Store(folder)
        self._require_order()
        self.cases = [Case(self, number, row) for number, row in enumerate(self.rows)]

    def _require_order(self) -> None:
        """Decisions and sources go by row, so rows sorted in a spreadsheet would mix patients up."""
        listed = self.sources.get("cases")
        names = [row.get("image") for row in self.rows]
        if (
            len(names) != sum(self.summary["counts"].values())
            or (listed and names != [entry["name"] for entry in listed])
            or not self.store.is_of(names)
        ):
            raise InputError(
                f"The rows of {self.folder / 'results.csv'} have been changed or sorted since the screening. "
                "Put the original file back."
            )


@dataclass(frozen=True, eq=False)
class Case:
    screening: Screening
    number: int  # Its row of results.csv, from 0.
    row: dict[str, str]

    @property
    def viewer(self) -> str:
        return VIEWERS[self.screening.job]

    @property
    def is_positive(self) -> bool:
        return self.row.get("call") in self.screening.positive

    @cached_property
    def score(self) -> float | None:
        """Its own or, for a slide with no call, that of its worst object."""
        score = parse_number(self.row.get("score") or self.row.get("worst_object") or "")
        return None if math.isnan(score) else score

    @property
    def mpp(self) -> float | None:
        typed = parse_number(self.row.get("mpp") or "")
        return self.screening.sources.get("mpp") if math.isnan(typed) else typed

    def source(self, column: str = "image") -> Path | None:
        """The screened file, or the one in another of its columns. None if its place is not known."""
        typed, images = self.row.get(column), self.screening.images
        if typed and (images or Path(typed).is_absolute()):
            return locate(images or Path(), typed)
        return Path(self._stored[column]) if column in self._stored else None

    def image(self) -> Path:
        """The screened file, if it is still that."""
        if (path := self.source()) is None or not exists(path):
            raise UnreadableError(
                "The image was not found. Give review --images, the folder that its path starts from."
            )
        if self._stored and whereabouts.size_of(path) != self._stored["bytes"]:
            raise UnreadableError("The image has changed since it was screened. Screen it again.")
        return path

    def evidence(self, column: str) -> Path | None:
        """A file that the screening wrote. No cell can name one outside the results."""
        path = (self.screening.folder / self.row.get(column, "")).resolve()
        return path if path.is_relative_to(self.screening.folder) and path.is_file() else None

    @property
    def _stored(self) -> dict[str, Any]:
        return self.screening.sources["cases"][self.number] if self.screening.sources else {}


def open_screenings(
    results: str | Path | Sequence[str | Path], images: str | Path | None = None
) -> list[Screening]:
    folders = [results] if not isinstance(results, list | tuple) else results
    if images and not Path(images).is_dir():
        raise InputError(f"--images is {images}, which is not a folder.")
    unique = dict.fromkeys(Path(folder).resolve() for folder in folders)  # type: ignore[arg-type]
    return [Screening(folder, Path(images) if images else None) for folder in unique]


def _read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        lines = ([unguard(cell) for cell in line] for line in csv.reader(file))
        columns = next(lines, [])
        return [dict(zip(columns, line, strict=True)) for line in lines]
