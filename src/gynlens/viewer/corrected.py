"""The model's masks and objects as reviewers left them, in the files that `train` reads."""

import io
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import shapely
from PIL import ExifTags, Image

from gynlens.cohort.labels import is_healthy
from gynlens.files import write_bytes, write_json
from gynlens.viewer import findings
from gynlens.viewer.cases import Case, Screening
from gynlens.viewer.standing import REJECTED, Standing

_WHOLE = 200  # With more objects than this, agreeing with an image does not vouch for each.


def write_mask(case: Case, review: Standing, path: Path) -> str:
    """The file's name, or "" where the model has no outline that fits the reviewers' call."""
    clean = is_healthy(review.call or "")
    mask = _kept_lesions(case, review)
    if mask is None or (review.call and not clean and not mask.any()):
        return ""
    exif, data = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 1  # Says that it lies on the photograph as that displays.
    Image.fromarray(mask * (not clean)).save(data, "PNG", exif=exif)
    write_bytes(path, data.getvalue())
    return path.name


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


def write_annotation(case: Case, review: Standing, path: Path) -> str:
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
