"""Write a photograph's mask, its lesions as GeoJSON, and its pictures."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import shapely

from gynlens.files import write_bytes, write_json
from gynlens.images.mask import outline
from gynlens.report.pictures import encode_png, write_jpeg
from gynlens.runtime.decision import Row
from gynlens.tasks.lesion.findings import Lesion, describe
from gynlens.tasks.lesion.pixels import Photograph

_OUTLINE, _POINT = (60, 255, 120), (40, 220, 255)


def write_mask(folder: Path, name: str, log_odds: np.ndarray, size: tuple[int, int]) -> Row:
    """At the photograph's own size. The map is enlarged before it is cut, so that the edge is smooth."""
    file = f"masks/{name}.png"
    if not (log_odds > 0).any():
        write_bytes(folder / file, _empty_mask(size))
        return {"mask": file}
    mask = cv2.resize(np.clip(log_odds * 40 + 128, 0, 255).astype(np.uint8), size)
    write_bytes(folder / file, encode_png(cv2.threshold(mask, 127, 255, cv2.THRESH_BINARY, dst=mask)[1]))
    return {"mask": file}


@lru_cache(maxsize=4)
def _empty_mask(size: tuple[int, int]) -> bytes:
    return encode_png(np.zeros(size[::-1], np.uint8))


def write_findings(folder: Path, name: str, log_odds: np.ndarray, photograph: Photograph) -> Row:
    lesions, biopsies = describe(log_odds, photograph)
    scale = np.divide(photograph.size, log_odds.shape[::-1])
    points = [((np.array(point) + 0.5) * scale).astype(int) for point in biopsies]
    features = [_feature(lesion, scale) for lesion in lesions]
    features += [_named(shapely.Point(at), "biopsy", {"rank": rank}) for rank, at in enumerate(points, 1)]
    files = {"objects": f"objects/{name}.geojson", "overlay": f"pictures/{name}-overlay.jpg"}
    write_json(folder / files["objects"], {"type": "FeatureCollection", "features": features})
    write_jpeg(folder / files["overlay"], _overlay(photograph.view, log_odds > 0, biopsies))
    return files | {
        "lesions": len(lesions),
        "lesion_share": float(sum(lesion.share for lesion in lesions)),
        "findings": "; ".join(map(_in_words, lesions)),
        "biopsy_points": "; ".join(f"{x} {y}" for x, y in points),
    }


def _in_words(lesion: Lesion) -> str:
    place = "round the os" if len(lesion.hours) > 9 else f"at {lesion.clock} o'clock"
    return f"{lesion.share:.{0 if lesion.share >= 0.01 else 1}%} of the cervix, {place}"


def _feature(lesion: Lesion, scale: np.ndarray) -> dict[str, Any]:
    shape = shapely.union_all([part for _, part in outline(lesion.region.astype(np.uint8))]).simplify(1)
    measured = {"share_of_cervix": lesion.share, "clock": lesion.clock, "hours_reached": len(lesion.hours)}
    return _named(shapely.transform(shape, lambda points: points * scale), "lesion", measured)


def _named(shape: shapely.Geometry, name: str, measurements: dict[str, float]) -> dict[str, Any]:
    properties = {"objectType": "annotation", "classification": {"name": name}, "measurements": measurements}
    return {"type": "Feature", "geometry": shapely.geometry.mapping(shape), "properties": properties}


def _overlay(view: np.ndarray, mask: np.ndarray, biopsies: list[tuple[int, int]]) -> np.ndarray:
    picture = view.copy()
    contours = cv2.findContours(mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    cv2.drawContours(picture, contours, -1, _OUTLINE, 1, cv2.LINE_AA)
    for rank, (x, y) in enumerate(biopsies, 1):
        cv2.circle(picture, (x, y), 6, _POINT, 2, cv2.LINE_AA)
        cv2.putText(
            picture, str(rank), (x + 8, y - 6), cv2.FONT_HERSHEY_SIMPLEX, 0.45, _POINT, 1, cv2.LINE_AA
        )
    return picture
