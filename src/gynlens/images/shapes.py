"""Read the shapes drawn on a photograph, from LabelMe, COCO or GeoJSON, and paint them."""

import json
import math
import threading
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import shapely

from gynlens.errors import UnreadableError
from gynlens.images.annotation import geojson_shapes, reading, valid_parts

SUFFIXES = frozenset({".json", ".geojson"})

_EXPORT = "Export it again as LabelMe, COCO or GeoJSON."
_LANDMARKS = frozenset(
    {"background", "ignore", "normal", "negative", "cervix", "os", "externalos", "cervicalos"}
    | {"tz", "transformationzone", "scj", "speculum", "glare", "reflection", "blood", "mucus"}
)
_SHIFT = 4  # Binary places of a corner's position.
_PARSING = threading.Lock()

Size = tuple[int, int]


class Runs(NamedTuple):
    """COCO's run-length encoding: pixels off and on by turns, column by column."""

    counts: list[int]


class Drawing(NamedTuple):
    shapes: list[shapely.Polygon | Runs]
    size: Size | None = None  # The width and height that it was drawn on, if the file says.
    upright: bool = False  # Its tool is known to show a photograph as it displays.

    def fits(self, size: Size) -> bool:
        if self.size:
            return self.size == size
        corners = shapely.get_coordinates(self.shapes) / size
        return bool(((corners > -0.02) & (corners < 1.02)).all())

    def paint(self, size: Size) -> np.ndarray:
        mask = np.zeros(size[::-1], np.uint8)
        for shape in self.shapes:
            if isinstance(shape, Runs):
                on = np.arange(len(shape.counts)) % 2 == 1
                mask |= np.repeat(on, shape.counts).reshape(size).T
                continue
            # OpenCV paints the pixels under an edge too, and counts from a pixel's centre.
            inner = shapely.intersection(shape, shapely.box(0, 0, *size)).buffer(-0.5, join_style="mitre")
            rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(inner)))
            if corners := [np.rint((ring - 0.5) * 2**_SHIFT).astype(np.int32) for ring in rings]:
                cv2.fillPoly(mask, corners, (1,), shift=_SHIFT)
        return mask > 0


class _Coco:
    """A file for many photographs, indexed by their names."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.labels = {kind["id"]: kind["name"] for kind in document.get("categories", [])}
        self.images: dict[str, list[Any]] = defaultdict(list)
        self.marks: dict[str, list[Any]] = defaultdict(list)
        for image in document["images"]:
            self.images[_steps(image["file_name"])[0]].append(image)
        for mark in document["annotations"]:
            self.marks[str(mark["image_id"])].append(mark)

    def drawing(self, path: Path, photograph: Path) -> Drawing:
        image = self._find(path, photograph)
        size = _size(image.get("width"), image.get("height"))
        shapes: list[shapely.Polygon | Runs] = []
        for mark in self.marks.get(str(image["id"]), []):
            if not _is_lesion(self.labels.get(mark.get("category_id"), "")):
                continue
            if isinstance(outline := mark.get("segmentation"), dict) and outline:
                height, width = outline["size"]
                if (size := size or (width, height)) != (width, height):
                    raise ValueError(f"an RLE is {width} x {height}, and its image {size[0]} x {size[1]}")
                shapes.append(_runs(outline["counts"], width * height))
            else:
                shapes += _areas(_coco_shape(mark), f"Annotation {mark.get('id', '')} in {path.name}")
        return Drawing(shapes, size)

    def _find(self, path: Path, photograph: Path) -> Any:
        """Among namesakes, the one with most of the photograph's folders."""
        own = _steps(str(photograph.absolute()))

        def likeness(image: Any) -> int:
            named = path.parent / image["file_name"].replace("\\", "/")
            if named.is_file() and named.parent != path.parent:
                return len(own) + 1 if named.samefile(photograph) else 0
            pairs = zip(own, _steps(image["file_name"]), strict=False)
            return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

        scored = [(likeness(image), image) for image in self.images.get(own[0], [])]
        best = [image for score, image in scored if score == max(1, *(score for score, _ in scored))]
        if len(best) != 1:
            raise UnreadableError(
                f"{path.name} lists {len(best)} images that could be {photograph.name}. It must list each "
                "photograph once, even a clean one, with its folder if two share a name."
            )
        return best[0]


def read_drawing(path: Path, photograph: Path) -> Drawing:
    """The lesions that the file marks on this photograph."""
    with reading(path, _EXPORT):
        stat = path.stat()
        with _PARSING:
            parsed = _parse(path.absolute(), (stat.st_mtime_ns, stat.st_size))
        return parsed.drawing(path.absolute(), photograph) if isinstance(parsed, _Coco) else parsed


@lru_cache(maxsize=16)
def _parse(path: Path, stamp: tuple[int, int]) -> Drawing | _Coco:
    document = json.loads(path.read_bytes())
    if "images" in document:
        return _Coco(document)
    labelme = "shapes" in document
    drawn = _labelme(document["shapes"]) if labelme else geojson_shapes(document)
    shapes: list[shapely.Polygon | Runs] = [
        area
        for number, (geometry, label) in enumerate(drawn, 1)
        if _is_lesion(label)
        for area in _areas(geometry, f"Shape {number} in {path.name}")
    ]
    size = _size(document.get("imageWidth"), document.get("imageHeight")) if labelme else None
    return Drawing(shapes, size, upright=labelme)


def _labelme(shapes: Sequence[Any]) -> Iterator[tuple[shapely.Geometry, str]]:
    for shape in shapes:
        kind, points = shape.get("shape_type") or "polygon", np.array(shape["points"], float).reshape(-1, 2)
        if kind == "polygon":
            geometry = shapely.Polygon(points if len(points) > 2 else None)
        elif kind == "rectangle":
            geometry = shapely.box(*points.min(axis=0), *points.max(axis=0))
        elif kind == "circle":
            geometry = shapely.Point(points[0]).buffer(math.dist(points[0], points[1]))
        elif kind in ("line", "linestrip"):
            geometry = shapely.LineString(points)
        elif kind in ("point", "points"):
            geometry = shapely.MultiPoint(points)
        else:
            raise ValueError(f"shape_type {kind} is not polygon, rectangle or circle")
        yield geometry, shape.get("label") or ""


def _coco_shape(mark: dict[str, Any]) -> shapely.Geometry:
    if rings := [np.reshape(ring, (-1, 2)) for ring in mark.get("segmentation") or [] if ring]:
        return shapely.GeometryCollection([shapely.Polygon(r if len(r) > 2 else None) for r in rings])
    left, top, width, height = mark["bbox"]
    return shapely.box(left, top, left + width, top + height)


def _runs(counts: str | list[int], pixels: int) -> Runs:
    lengths = _unpack(counts) if isinstance(counts, str) else [int(count) for count in counts]
    if sum(lengths) != pixels or min(lengths) < 0:
        raise ValueError(f"an RLE covers {sum(lengths)} pixels, and its image has {pixels}")
    return Runs(lengths)


def _unpack(text: str) -> list[int]:
    """Signed numbers at five bits a character. From the fourth, each adds to the last but one."""
    counts: list[int] = []
    value = bits = 0
    for code in (ord(character) - 48 for character in text):
        value, bits = value | (code & 31) << bits, bits + 5
        if not code & 32:
            value -= 1 << bits if code & 16 else 0
            counts.append(value + (counts[-2] if len(counts) > 2 else 0))
            value = bits = 0
    return counts


def _areas(geometry: shapely.Geometry, name: str) -> list[shapely.Polygon]:
    parts = valid_parts(geometry, name)
    if any(isinstance(part, shapely.Point) for part in parts):
        raise UnreadableError(f"{name} is a point, which has no area. Delete it, or draw a polygon or box.")
    return parts


def _is_lesion(label: str) -> bool:
    return "".join(filter(str.isalnum, str(label).casefold())) not in _LANDMARKS


def _size(width: Any, height: Any) -> Size | None:
    return (int(width), int(height)) if width and height else None


def _steps(name: str) -> list[str]:
    """A path's file name, and then its folders from the innermost."""
    return unicodedata.normalize("NFC", name).casefold().replace("\\", "/").split("/")[::-1]
