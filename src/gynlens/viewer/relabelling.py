"""Write the cases that people have decided as a cohort that `train` takes."""

import io
from collections import Counter
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import shapely
from PIL import ExifTags, Image

from gynlens.cohort.labels import default_positive, is_healthy, known_order
from gynlens.errors import UnreadableError
from gynlens.files import discard, write_bytes, write_csv, write_json
from gynlens.tasks.lesion.judging import PRESENCE
from gynlens.viewer import findings
from gynlens.viewer.cases import Case, Screening
from gynlens.viewer.standing import REJECTED, UNFIT, Standing, standings

_CARRIED = ("patient", "visit", "site", "position", "mpp")
_SUPERSEDED = ("truth", "mask", "annotation", "x", "y", "before", "points")
_WHOLE = 200  # With more objects than this, agreeing with an image does not vouch for each.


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
            row["annotation"] = _write_annotation(case, review, stem.with_suffix(".geojson"))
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
    columns = {name: str(path) for name in ("before", "points") if (path := case.source(name))}
    if review.points:
        columns["points"] = f"{stem.name}-points.csv"
        names = ("before_x", "before_y", "after_x", "after_y")
        write_csv(
            stem.with_name(columns["points"]),
            names,
            (dict(zip(names, p, strict=True)) for p in review.points),
        )
    clean = review.call == PRESENCE.names[0] or is_healthy(review.call or "")
    mask = _kept_lesions(case, review)
    if mask is not None and (clean or mask.any() or not review.call):
        exif, data = Image.Exif(), io.BytesIO()
        exif[ExifTags.Base.Orientation] = 1  # Says that it lies on the photograph as that displays.
        Image.fromarray(mask * (not clean)).save(data, "PNG", exif=exif)
        write_bytes(stem.with_suffix(".png"), data.getvalue())
        return columns | {"mask": f"{stem.name}.png"}
    if not graded:
        raise _LeftOutError("it has no outline to learn from")
    return columns | {"mask": ""}


def _kept_lesions(case: Case, review: Standing) -> np.ndarray | None:
    """The model's mask without the regions that lie mostly in a rejected lesion."""
    if not (path := case.evidence("mask")):
        return None
    mask = np.array(Image.open(path))
    rejected = np.zeros_like(mask)
    for number, found in enumerate(findings.objects(case)):
        if review.objects.get(number) == REJECTED and "rings" in found:
            cv2.fillPoly(rejected, [np.round(ring).astype(np.int32) for ring in found["rings"]], (1,))
    regions = np.asarray(cv2.connectedComponents(mask)[1], int)
    shares = np.bincount(regions.ravel(), rejected.ravel()) / np.maximum(np.bincount(regions.ravel()), 1)
    return mask * (shares < 0.5)[regions]


def _vouched_classes(found: list[dict[str, Any]], review: Standing, screening: Screening) -> list[str]:
    """The model's calls on objects that the image's call bears out."""
    classes = screening.classes
    if len(found) > _WHOLE:
        return []
    if not review.call:
        return [*classes, ""]
    rank = classes.index(review.call)
    names = {review.objects.get(number, item["call"]) for number, item in enumerate(found)}
    # If no object is as bad as the image, then the one that is may be among those called milder.
    return classes[: rank + 1] if names.intersection(classes[rank:]) else []


def _write_annotation(case: Case, review: Standing, path: Path) -> str:
    """A rejected object becomes background. One that nobody vouched for teaches nothing."""
    found = findings.objects(case)
    vouched = _vouched_classes(found, review, case.screening)
    features = []
    for number, item in enumerate(found):
        shape, verdict = findings.shape_of(item), review.objects.get(number)
        if verdict is None and item["call"] not in vouched:
            verdict = "Ignore*"
        name = {REJECTED: "Region*", None: item["call"]}.get(verdict, verdict)
        if name in ("Region*", "Ignore*") and "point" in item:
            shape = shape.buffer(item["point"][2], quad_segs=2)
        properties = {"objectType": "annotation"} | ({"classification": {"name": name}} if name else {})
        features.append(
            {"type": "Feature", "geometry": shapely.geometry.mapping(shape), "properties": properties}
        )
    write_json(path, {"type": "FeatureCollection", "features": features})
    return path.name
