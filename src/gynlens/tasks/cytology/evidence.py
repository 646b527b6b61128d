"""What a screened slide leaves to look at: its GeoJSON, a gallery and an overview map."""

import json
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import shapely

from gynlens.files import replacing
from gynlens.images.slide import Slide
from gynlens.runtime.decision import Row

_CELL_RADIUS = 7.0  # Micrometres: the ring drawn round a nucleus.
_GALLERY = (2, 6)
_CROP = 160
_OVERVIEW = 900
_RED, _GREEN, _GREY = (210, 30, 30), (20, 140, 90), (90, 90, 90)

Judged = Sequence[tuple[shapely.Geometry, Row]]  # Worst first. A row is empty where there is no classifier.


def write_geojson(path: Path, objects: Judged, positive: Sequence[str], mpp: float) -> None:
    """A FeatureCollection that QuPath imports, written a feature at a time."""
    with replacing(path) as partial, partial.open("w", encoding="utf-8") as file:
        file.write('{"type": "FeatureCollection", "features": [')
        for number, (shape, row) in enumerate(objects):
            properties: Row = {"objectType": "detection"}
            if row:
                numbers = {key: round(row[key], 6) for key in row if key == "score" or key.startswith("p_")}
                properties["classification"] = {"name": row["call"], "color": _colour(row, positive)}
                properties["measurements"] = numbers | {"uncertain": int(row["uncertain"])}
            ring = shapely.get_coordinates(_drawn(shape, mpp)).round(2).tolist()
            geometry = {"type": "Polygon", "coordinates": [ring]}
            feature = {"type": "Feature", "geometry": geometry, "properties": properties}
            file.write((",\n" if number else "\n") + json.dumps(feature))
        file.write("\n]}\n")


def gallery(slide: Slide, objects: Judged, positive: Sequence[str]) -> np.ndarray:
    """The first objects side by side, each outlined, with its rank and score."""
    shown = objects[: _GALLERY[0] * _GALLERY[1]]
    step = _CROP + 24
    sheet = np.full((-(-len(shown) // _GALLERY[1]) * step, _GALLERY[1] * (_CROP + 4), 3), 255, np.uint8)
    for rank, (shape, row) in enumerate(shown):
        left, top, right, bottom = shape.bounds
        scale = max(50 / slide.mpp, 1.25 * (right - left), 1.25 * (bottom - top)) / _CROP
        corner = (np.array([left + right, top + bottom]) - _CROP * scale) / 2
        picture = np.ascontiguousarray(slide.read(corner[0], corner[1], _CROP, _CROP, scale))
        # A wider ring than the GeoJSON's leaves the nucleus clear.
        _trace(picture, _drawn(shape, slide.mpp / 1.7), corner, scale, _colour(row, positive))
        y, x = rank // _GALLERY[1] * step, rank % _GALLERY[1] * (_CROP + 4)
        sheet[y : y + _CROP, x : x + _CROP] = picture
        text = f"#{rank + 1}" + (f"  score {row['score']:.2f}" if row else "")
        at = (x, y + _CROP + 15)
        cv2.putText(sheet, text, at, cv2.FONT_HERSHEY_SIMPLEX, 0.45, _colour(row, positive), 1, cv2.LINE_AA)
    return sheet


def overview(slide: Slide, objects: Judged, positive: Sequence[str]) -> np.ndarray:
    """The slide in small, with positive objects in red and the gallery's numbered."""
    scale = max(slide.size) / _OVERVIEW
    width, height = (max(1, int(side / scale)) for side in slide.size)
    picture = np.ascontiguousarray(slide.read(0, 0, width, height, scale))
    for shape, row in reversed(objects):
        if not slide.whole or not row or row["call"] in positive:
            _trace(picture, _drawn(shape, slide.mpp), np.zeros(2), scale, _colour(row, positive), 2)
    for rank, (shape, _) in enumerate(objects[: _GALLERY[0] * _GALLERY[1]], 1):
        _, top, right, _ = np.array(_drawn(shape, slide.mpp).bounds) / scale
        at = (int(min(right, width - 24)), int(max(top, 14)))
        for colour, thickness in (((255, 255, 255), 4), ((0, 0, 0), 1)):
            cv2.putText(
                picture, str(rank), at, cv2.FONT_HERSHEY_SIMPLEX, 0.55, colour, thickness, cv2.LINE_AA
            )
    return picture


def _drawn(shape: shapely.Geometry, mpp: float) -> shapely.Polygon:
    return shape.buffer(_CELL_RADIUS / mpp, quad_segs=4) if isinstance(shape, shapely.Point) else shape


def _colour(row: Row, positive: Sequence[str]) -> tuple[int, int, int]:
    return _GREY if not row else _RED if row["call"] in positive else _GREEN


def _trace(
    picture: np.ndarray,
    shape: shapely.Polygon,
    corner: np.ndarray,
    scale: float,
    colour: tuple[int, ...],
    width: int = 1,
) -> None:
    points = np.round(((shapely.get_coordinates(shape) - corner) / scale - 0.5) * 16).astype(np.int32)
    cv2.polylines(picture, [points], True, colour, width, cv2.LINE_AA, shift=4)
