"""Write the cases that people have decided as a cohort that `train` takes."""

from collections import Counter
from pathlib import Path
from typing import Any

from gynlens.alignment import points
from gynlens.cohort.labels import default_positive, known_order
from gynlens.errors import UnreadableError
from gynlens.files import discard, write_csv
from gynlens.runtime import whereabouts
from gynlens.tasks.lesion.judging import PRESENCE
from gynlens.viewer import corrected
from gynlens.viewer.cases import Case, Screening
from gynlens.viewer.standing import UNFIT, Standing, standings

_CARRIED = ("patient", "visit", "site", "position", "mpp")
_SUPERSEDED = ("truth", "mask", "annotation", "x", "y", "before", "points")


class _LeftOutError(Exception):
    """Why a decided case is not in the cohort."""


def write_cohort(screening: Screening) -> tuple[Path | None, list[str]]:
    """The table, and what to tell the user of it."""
    table, rows, left_out = screening.folder / "reviewed" / "cohort.csv", [], Counter[str]()
    for number, review in sorted(standings(screening.store).items()):
        if review.calls or review.objects or review.points:
            try:
                rows.append(_row(screening.cases[number], review, table.parent))
            except _LeftOutError as reason:
                left_out[str(reason)] += 1
    notes = [f"Left out of the cohort ({count}): {reason}." for reason, count in left_out.items()]
    if not rows:
        discard(table)
        return None, notes
    write_csv(table, list(dict.fromkeys(name for row in rows for name in row)), rows)
    if not all(row["patient"] for row in rows):
        notes.append("Some files were screened without a table. Fill in their patient before you train.")
    return table, [f"Reviewed cases ({len(rows)}): {table}", *notes, *_class_advice(screening, rows)]


def _class_advice(screening: Screening, rows: list[dict[str, Any]]) -> list[str]:
    """What `train` must be told, where it would not find the model's order and treatment line itself."""
    used = {row.get("label") for row in rows}
    names = [name for name in screening.classes if name in used]
    positive = [name for name in names if name in screening.positive]
    if not 0 < len(positive) < len(names) or (known_order(names), default_positive(names)) == (
        names,
        positive,
    ):
        return []
    return [f'Train on it with --classes "{",".join(names)}" --positive "{",".join(positive)}".']


def _row(case: Case, review: Standing, folder: Path) -> dict[str, Any]:
    if not review.calls:
        raise _LeftOutError("it has corrections, but nobody has agreed with it or called it")
    if review.call is None:
        raise _LeftOutError("its reviewers disagree")
    if review.call == UNFIT:
        raise _LeftOutError("it cannot be judged")
    try:
        image = case.image()
    except UnreadableError:
        raise _LeftOutError("its image has changed, or has moved and needs --images") from None
    row = _carried(case) | {"image": str(image), "label": review.call, "reviewed_by": "; ".join(review.calls)}
    stem = folder / f"{case.number + 1:06}"
    if case.screening.job == "lesion":
        if tuple(case.screening.classes) in (PRESENCE.names, ()):
            del row["label"]
        return row | _lesion_columns(case, review, stem, graded="label" in row)
    if case.screening.job == "cytology":
        row["mpp"] = str(case.mpp or "")
        if case.row.get("tiles", "0") not in ("0", ""):  # Else the image is one cut-out object, or has none.
            row["annotation"] = corrected.write_annotation(case, review, stem.with_suffix(".geojson"))
    return row


def _carried(case: Case) -> dict[str, str]:
    """The screened table's own columns, such as covariates, under the names that it gave them."""
    given = (name for name in case.screening.sources.get("columns", ()) if name not in _SUPERSEDED)
    return {
        name: case.row.get(f"input_{name}", case.row.get(name, ""))
        for name in (*_CARRIED, *given)
        if name in case.row or f"input_{name}" in case.row
    }


def _lesion_columns(case: Case, review: Standing, stem: Path, graded: bool) -> dict[str, str]:
    columns = {name: str(path) for name in whereabouts.COLUMNS if (path := case.source(name))}
    if review.points:
        columns["points"] = f"{stem.name}-points.csv"
        pairs = (dict(zip(points.COLUMNS, pair, strict=True)) for pair in review.points)
        write_csv(stem.with_name(columns["points"]), points.COLUMNS, pairs)
    mask = corrected.write_mask(case, review, stem.with_suffix(".png"))
    if not mask and not graded:
        raise _LeftOutError("it has no outline to learn from")
    return columns | {"mask": mask}
