"""Find the same photograph under two names, even when it was resized or encoded again.

A tree over a few coarse frequencies proposes neighbours. Two are one photograph only if their fine detail
agrees too, which it does not between two exposures of one scene, two crops of one field or two OCT frames.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial import KDTree

from gynlens.errors import UnreadableError
from gynlens.files import sampled_blocks
from gynlens.images.deep import OtherKindError
from gynlens.images.photograph import photograph_size, read_photograph
from gynlens.images.volume import frame_files
from gynlens.parallel import threaded

_THUMBNAIL = 24
_FREQUENCIES = 5
_NEIGHBOURS = 8
_RADIUS = 0.1
_COARSE_MATCH = 0.97
_DETAIL = 128
_DETAIL_MATCH = 0.9
_RETOUCHED_MATCH = 0.98  # Another exposure is more often the next frame than a retouched copy.
_SAME_EXPOSURE = 2.5
_TILES = 16
_TILE_MATCH = 0.25
_FLAT = 0.15
_GRAIN = 1.0  # Grey levels of fine detail: more than JPEG leaves.


@dataclass(frozen=True, slots=True)
class Sketch:
    """What one decoding leaves. A slide or volume has only `digest`; a damaged file has `error` too."""

    path: Path
    digest: str
    error: str = ""
    size: tuple[int, int] = (0, 0)
    colour: tuple[float, ...] = ()
    thumbnail: np.ndarray | None = None


def sketch(path: Path) -> Sketch:
    try:
        pixels, size = read_photograph(path, at_least=_DETAIL), photograph_size(path)
    except OtherKindError:
        return Sketch(path, _content(path))
    except UnreadableError as error:
        return Sketch(path, _content(path), str(error))
    thumbnail = _grey(pixels, _THUMBNAIL).astype(np.float16)
    return Sketch(path, _content(path), "", size, tuple(cv2.mean(pixels)[:3]), thumbnail)


def match_sketches(sketches: Sequence[Sketch]) -> list[tuple[int, int]]:
    first: dict[str, int] = {}
    pairs = []
    for at, item in enumerate(sketches):
        if item.digest and first.setdefault(item.digest, at) != at:
            pairs.append((first[item.digest], at))
    unique = [at for at in first.values() if sketches[at].thumbnail is not None]
    thumbnails = np.array([sketches[at].thumbnail for at in unique])
    candidates = sorted({(unique[a], unique[b]) for a, b in _look_alike(thumbnails)})
    read = lru_cache(maxsize=64)(lambda at: read_photograph(sketches[at].path, at_least=2 * _DETAIL))
    verdicts = threaded(lambda pair: _same_picture(read(pair[0]), read(pair[1])), candidates)
    pairs += [pair for pair, same in zip(candidates, verdicts, strict=True) if same]
    return sorted(pairs)


def _content(path: Path) -> str:
    """A digest of a file, or of a folder of frames. Empty where there is nothing to compare.

    Of a file as large as a slide, only evenly spaced blocks are read.
    """
    try:
        if path.is_dir():
            frames = sorted(filter(None, (_content(file) for file in frame_files(path))))
            return hashlib.sha256("".join(frames).encode()).hexdigest() if frames else ""
        size = path.stat().st_size
        digest = hashlib.sha256(str(size).encode())
        for block in sampled_blocks(path):
            digest.update(block)
        return digest.hexdigest() if size else ""
    except OSError:
        return ""


def _grey(pixels: np.ndarray, side: int) -> np.ndarray:
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    return cv2.resize(grey, (side, side), interpolation=cv2.INTER_AREA)


def _unit(values: np.ndarray) -> np.ndarray:
    """Centred and of length one, so that a dot product is a correlation. Flat values give zeros."""
    centred = values.ravel().astype(np.float32)
    centred -= centred.mean()
    return centred / max(float(np.linalg.norm(centred)), 0.1)


def _look_alike(thumbnails: np.ndarray) -> Iterator[tuple[int, int]]:
    if len(thumbnails) < 2:
        return
    spectra = (cv2.dct(item.astype(np.float32))[:_FREQUENCIES, :_FREQUENCIES] for item in thumbnails)
    keys = np.array([_unit(spectrum.ravel()[1:]) for spectrum in spectra])
    _, nearest = KDTree(keys).query(keys, _NEIGHBOURS + 1, eps=1, distance_upper_bound=2 * _RADIUS)
    for a, row in enumerate(nearest.tolist()):
        for b in row:
            if b not in (a, len(keys)) and _unit(thumbnails[a]) @ _unit(thumbnails[b]) >= _COARSE_MATCH:
                yield min(a, b), max(a, b)


def _same_picture(a: np.ndarray, b: np.ndarray) -> bool:
    return _same_detail(a, b) and _same_grain(a, b)


def _same_detail(a: np.ndarray, b: np.ndarray) -> bool:
    """Detail must agree overall and in most tiles, so that a shared frame or caption is not enough."""
    first, second = _details(a, b, _DETAIL)
    retouched = np.abs(np.subtract(cv2.mean(a), cv2.mean(b))).max() > _SAME_EXPOSURE
    if _unit(first) @ _unit(second) < (_RETOUCHED_MATCH if retouched else _DETAIL_MATCH):
        return False
    shared, one, other = _by_tile(first, second)
    energy = (one + other) / 2
    textured = energy > _FLAT**2
    return bool(textured.any() and np.quantile(shared[textured] / energy[textured], 0.25) >= _TILE_MATCH)


def _same_grain(a: np.ndarray, b: np.ndarray) -> bool:
    """Neighbouring OCT frames share their layers, and differ in speckle that shows only at a finer scale."""
    shared, one, other = _by_tile(*_details(a, b, 2 * _DETAIL))
    grainy = np.minimum(one, other) > _GRAIN**2
    return bool(np.mean(grainy & (2 * shared < _TILE_MATCH * (one + other))) < 0.25)


def _details(a: np.ndarray, b: np.ndarray, most: int) -> list[np.ndarray]:
    side = max(min(most, *a.shape[:2], *b.shape[:2]) // _TILES, 1) * _TILES
    greys = (_grey(pixels, side) for pixels in (a, b))
    return [cv2.GaussianBlur(grey, (0, 0), 1) - cv2.GaussianBlur(grey, (0, 0), 2) for grey in greys]


def _by_tile(first: np.ndarray, second: np.ndarray) -> list[np.ndarray]:
    """Each tile's covariance, and the variances of the two."""
    products = first * second, first**2, second**2
    return [cv2.resize(product, (_TILES, _TILES), interpolation=cv2.INTER_AREA) for product in products]
