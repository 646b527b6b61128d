"""Read the outlines and points that were drawn in QuPath or ASAP."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np
import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape

from gynlens.errors import UnreadableError

MAX_BYTES = 100_000_000

_EXPORT = "Export it again as QuPath GeoJSON or ASAP XML."
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, SyntaxError, RecursionError, ShapelyError)
_SLIVER = 0.05  # A loop under this share of an outline's largest is a slip of the hand.


class Annotation(NamedTuple):
    """A point or a valid polygon in level-0 pixels, and its class ("" if it has none)."""

    geometry: shapely.Point | shapely.Polygon
    label: str


def read_annotations(path: Path, origin: tuple[float, float] = (0, 0)) -> list[Annotation]:
    """`origin` is the slide's. ASAP counts from the corner of the glass and is shifted; QuPath is not."""
    path = Path(path)
    with reading(path, _EXPORT):
        is_xml = path.suffix.lower() == ".xml"
        drawn = _asap(path, origin) if is_xml else geojson_shapes(json.loads(path.read_bytes()))
        return [
            Annotation(part, label.strip())
            for number, (geometry, label) in enumerate(drawn, 1)
            for part in valid_parts(geometry, f"Annotation {number} in {path.name}")
        ]


@contextmanager
def reading(path: Path, advice: str) -> Iterator[None]:
    """Hold a file of shapes to the limit, and word whatever goes wrong with it for the user."""
    try:
        if (size := path.stat().st_size) > MAX_BYTES:
            raise UnreadableError(
                f"{path.name} holds {size / 1e6:.0f} MB; the limit is {MAX_BYTES // 10**6} MB. "
                "Export it without measurements."
            )
        yield
    except OSError as error:
        raise UnreadableError(f"{path.name} cannot be opened ({error.strerror}). Check its name.") from error
    except _MALFORMED as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).strip()
        raise UnreadableError(f"{path.name} cannot be read as annotations ({cause}). {advice}") from error


def geojson_shapes(document: Any) -> Iterator[tuple[shapely.Geometry, str]]:
    """QuPath writes a FeatureCollection, a list of features or a single one. Others, a bare geometry."""
    for feature in document if isinstance(document, list) else document.get("features", [document]):
        named = (feature.get("properties") or {}).get("classification") or ""
        if isinstance(named, dict):
            named = named.get("name") or ": ".join(named.get("names", []))
        yield shape(feature if "coordinates" in feature else feature["geometry"]), named


def _asap(path: Path, origin: tuple[float, float]) -> Iterator[tuple[shapely.Geometry, str]]:
    root = ElementTree.parse(path).getroot()
    if root.tag != "ASAP_Annotations":
        raise ValueError(f"its root is <{root.tag}>, not <ASAP_Annotations>")
    for element in root.iterfind("Annotations/Annotation"):
        corners = sorted(element.iter("Coordinate"), key=lambda corner: int(corner.attrib["Order"]))
        # ASAP writes numbers in the computer's locale.
        points = [[float(corner.attrib[axis].replace(",", ".")) for axis in "XY"] for corner in corners]
        group = element.get("PartOfGroup", "None")
        geometry = _asap_shape(element.attrib["Type"], np.reshape(points, (-1, 2)) - origin)
        yield geometry, "" if group == "None" else group


def _asap_shape(kind: str, points: np.ndarray) -> shapely.Geometry:
    """A spline is the polygon of its control points, as in the masks that ASAP itself makes."""
    if kind in ("Dot", "PointSet"):
        return shapely.MultiPoint(points)
    if kind == "Measurement":
        return shapely.LineString(points)
    if kind not in ("Polygon", "Rectangle", "Spline"):
        raise ValueError(f"type {kind} is not Polygon, Rectangle, Spline, Dot or PointSet")
    return shapely.Polygon(points if len(points) > 2 else None)


def valid_parts(geometry: shapely.Geometry, name: str) -> list[shapely.Point | shapely.Polygon]:
    if not np.isfinite(shapely.get_coordinates(geometry)).all():
        raise UnreadableError(f"{name} has a coordinate that is not a number. Export it again.")
    if hasattr(geometry, "geoms"):
        return [part for member in geometry.geoms for part in valid_parts(member, name)]
    if isinstance(geometry, shapely.LineString):
        raise UnreadableError(f"{name} is a line, which encloses nothing. Delete it, or draw a polygon.")
    geometry = shapely.force_2d(geometry)
    if not geometry.is_valid:
        geometry = shapely.make_valid(geometry, method="structure", keep_collapsed=False)
    if geometry.is_empty:
        raise UnreadableError(f"{name} has no area. Delete it, or draw it again.")
    parts = shapely.get_parts(geometry)
    return list(parts[shapely.area(parts) >= _SLIVER * shapely.area(parts).max()])
