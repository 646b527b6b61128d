"""The tables of results that training and screening both write."""

from collections.abc import Sequence
from pathlib import Path

from gynlens.cohort.cases import Case
from gynlens.files import write_csv
from gynlens.runtime.decision import Decision, Row

# Every name that a job fills for some cases only. A table may be an earlier results.csv, and hold them all.
_OWN = (
    *("status", "reason", "images", "truth", "seen_in_training", "fold", "heatmap", "objects"),
    *("overlay", "aligned", "chance_map", "used", "unpaired", "findings", "biopsy_points"),
    *("lesions", "lesion_share", "lesion_score"),
    *("kind", "risks", "grid", "peak_frame", "clock", "high_risk_positions"),
    *("gallery", "overview", "objects_found", "objects_positive", "worst_object", "tiles", "tiles_dropped"),
)


def case_row(case: Case, decision: Decision) -> Row:
    """What a case brings to its result. A column of the user's never passes for one of ours."""
    ours = {name.lower() for name in (*_OWN, *decision.columns)}
    names = {name: f"input_{name}" if name in ours else name for name in case.columns} | {
        "mask": "truth_mask"
    }
    if not case.label:
        names["truth"] = "truth"
    row: Row = {"patient": case.patient, "visit": case.visit, "image": case.image, "truth": case.label}
    return row | {names[name]: value for name, value in case.columns.items()}


def write_results(path: Path, rows: Sequence[Row], decision: Decision, unit: str = "image") -> None:
    """Write a row per image or, where `unit` is `images`, per patient."""
    first = ["patient", "visit", unit, "status", "reason", *decision.columns, "truth", "seen_in_training"]
    others = dict.fromkeys(name for row in rows for name in row if name not in first and name != "image")
    write_csv(path, [*first, *others], rows)


def write_patients(path: Path, patients: Sequence[Row], decision: Decision) -> None:
    write_results(path, patients, decision, unit="images")
