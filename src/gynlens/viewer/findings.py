"""What the model found on a case, for the browser. Blinded reading never reaches this module."""

import json
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
import shapely

from gynlens.viewer import pixels
from gynlens.viewer.cases import Case

_CROP = 144
_COLOURS = cv2.applyColorMap(np.arange(256, dtype=np.uint8)[:, None], cv2.COLORMAP_TURBO)[:, 0]


@lru_cache(maxsize=3)
def objects(case: Case) -> list[dict[str, Any]]:
    """In the order of its GeoJSON. A `point` has no outline of its own: a cell's nucleus, or a biopsy."""
    path = case.evidence("objects")
    return [_object(feature) for feature in json.loads(path.read_bytes())["features"]] if path else []


def _object(feature: dict[str, Any]) -> dict[str, Any]:
    geometry, properties = feature["geometry"], feature["properties"]
    found = {
        "call": properties.get("classification", {}).get("name", ""),
        "score": properties.get("measurements", {}).get("score"),
    }
    if geometry["type"] == "Point":
        return found | {"point": [*geometry["coordinates"], 0]}
    rings = geometry["coordinates"]
    if geometry["type"] == "MultiPolygon":
        rings = [ring for polygon in rings for ring in polygon]
    if len(rings[0]) == 17:  # A cell is stored as a regular 16-gon round its nucleus.
        (right, y), (left, level), (x, top), (_, bottom) = (rings[0][at] for at in (0, 8, 4, 12))
        corner = rings[0][2][0] - x - 0.7071 * (right - x)
        if max(abs(y - level), abs(right - left - (bottom - top)), abs(corner)) < 0.03:
            return found | {"point": [x, y, round(right - x, 1)]}
    return found | {"rings": rings}


def shape_of(found: dict[str, Any]) -> shapely.Geometry:
    """Without its holes."""
    if "point" in found:
        return shapely.Point(found["point"][:2])
    return shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in found["rings"]])


def crop(case: Case, number: int) -> np.ndarray:
    """The square round one of a slide's objects."""
    slide, (left, top, right, bottom) = pixels.slide(case), shape_of(objects(case)[number]).bounds
    side = max(45 / slide.mpp, 1.25 * (right - left), 1.25 * (bottom - top))
    return slide.read((left + right - side) / 2, (top + bottom - side) / 2, _CROP, _CROP, side / _CROP)


def risks(case: Case) -> dict[str, Any] | None:
    """An OCT scan's grid, cross and boxes."""
    path = case.evidence("risks")
    return json.loads(path.read_bytes()) if path else None


def heat(case: Case) -> bytes:
    """A lesion's chance, or all of a scan's maps on one sheet, as a PNG that is clear where they are 0."""
    stored = case.evidence("risks")
    if not (path := stored.with_suffix(".png") if stored else case.evidence("chance_map")):
        raise LookupError("heat")
    levels = np.asarray(cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_GRAYSCALE))
    return cv2.imencode(".png", np.dstack([_COLOURS[levels], levels]))[1].tobytes()
