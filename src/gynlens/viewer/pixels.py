"""The screened images themselves, for the browser. Nothing here comes from a model or a file's metadata."""

import math
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from gynlens.alignment.points import read_points
from gynlens.alignment.reduced import lay_on
from gynlens.errors import InputError, RefusedError, UnreadableError
from gynlens.images.photograph import photograph_size, read_photograph
from gynlens.images.slide import Slide, open_slide
from gynlens.images.volume import read_volume
from gynlens.report.pictures import encode_jpeg, thumbnail
from gynlens.viewer.cases import Case

TILE = 256
_QUICK, _FULL = 1500, 8000  # The longer side of a photograph as it is first sent, and when zoomed into.
_QUALITY = 92


def describe(case: Case) -> dict[str, Any]:
    """What a viewer must know before it asks for pixels."""
    if case.viewer == "slide":
        opened = slide(case)
        return {"size": opened.size, "mpp": opened.mpp, "tile": TILE}
    if case.viewer == "oct":
        count, height, width = frames(case).shape
        return {"size": (width, height), "frames": count}
    found = {"size": photograph_size(case.image())}
    with suppress(UnreadableError):
        found["before_size"] = photograph_size(before_path(case))
    return found


def photograph(path: Path, full: bool = False) -> np.ndarray:
    size = photograph_size(path)
    longest = min(max(size), _FULL if full else _QUICK)
    return thumbnail(read_photograph(path, at_least=min(size) * longest // max(size)), longest)


def before_path(case: Case) -> Path:
    if (path := case.source("before")) is None:
        raise UnreadableError("The before photograph was not found.")
    return path


def aligned(case: Case, points: list[list[float]]) -> np.ndarray:
    """The earlier photograph laid on the later: by a reviewer's `points`, the table's, or automatically."""
    paths = before_path(case), case.image()
    before, after = map(photograph, paths)
    table = case.source("points")
    try:
        pairs = np.hsplit(np.array(points), 2) if points else read_points(table) if table else None
    except InputError as error:
        raise RefusedError(str(error)) from None
    return lay_on(before, after, list(map(photograph_size, paths)), pairs)[0]


@lru_cache(maxsize=3)
def frames(case: Case) -> np.ndarray:
    return read_volume(case.image()).frames


@lru_cache(maxsize=4)
def slide(case: Case) -> Slide:
    """It closes when the last request has let go of it."""
    return open_slide(case.image(), case.mpp)


@lru_cache(maxsize=2048)
def tile(case: Case, level: int, column: int, row: int) -> bytes:
    """At `level`, a pixel is 2 ** level of the slide's. Edge tiles are filled out with white."""
    opened = slide(case)
    if not 0 <= level <= math.log2(max(*opened.size, 2)):
        raise LookupError(level)
    x, y = column * TILE << level, row * TILE << level
    if not (0 <= x < opened.size[0] and 0 <= y < opened.size[1]):
        raise LookupError(column, row)
    return jpeg(opened.read(x, y, TILE, TILE, 2**level))


def jpeg(pixels: np.ndarray) -> bytes:
    return encode_jpeg(pixels, _QUALITY)
