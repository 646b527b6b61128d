"""Write a review's decisions as tables."""

from pathlib import Path

from gynlens.viewer.cases import open_screenings
from gynlens.viewer.exports import Exported, export_screening


def export(results: str | Path, *, images: str | Path | None = None) -> Exported:
    """Write `decisions.csv`, `reads.csv` and `reviewed/cohort.csv` into a results folder."""
    return export_screening(open_screenings(results, images)[0])
