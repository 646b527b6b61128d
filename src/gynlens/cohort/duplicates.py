"""Find the same photograph under two names, even when it was resized or encoded again.

A tree over a few coarse frequencies proposes neighbours. Two are one photograph only if their fine detail
agrees too, which it does not between two exposures of one scene or two crops of one field.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial import KDTree

from gynlens.cohort.threads import in_threads
from gynlens.errors import UnreadableError
from gynlens.files import digest
from gynlens.images.photograph import photograph_size, read_photograph

_THUMBNAIL = 24
_FREQUENCIES = 5
_NEIGHBOURS = 8
_RADIUS = 0.15
_COARSE_MATCH = 0.97
_DETAIL = 128
_DETAIL_MATCH = 0.9


@dataclass(frozen=True, slots=True)
class Sketch:
    """What one decoding of a file leaves. One that is no photograph has only `digest` and `error`."""

    path: Path
    digest: str
    error: str = ""
    size: tuple[int, int] = (0, 0)
    colour: tuple[float, ...] = ()
    thumbnail: np.ndarray | None = None


def sketch(path: Path) -> Sketch:
    try:
        pixels, size = read_photograph(path, at_least=_DETAIL), photograph_size(path)
    except UnreadableError as error:
        return Sketch(path, _content(path), str(error))
    thumbnail = _grey(pixels, _THUMBNAIL).astype(np.float16)
    return Sketch(path, _content(path), "", size, tuple(cv2.mean(pixels)[:3]), thumbnail)


def find_duplicates(paths: Sequence[Path]) -> list[tuple[int, int]]:
    """Pairs of positions in `paths`. Of many copies, enough pairs are given to join them all."""
    return match_sketches(list(in_threads(sketch, paths)))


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
    agreements = in_threads(lambda pair: _agreement(read(pair[0]), read(pair[1])), candidates)
    pairs += [pair for pair, value in zip(candidates, agreements, strict=True) if value >= _DETAIL_MATCH]
    return sorted(pairs)


def _content(path: Path) -> str:
    """A digest of a file, or of a folder of frames. Empty where there is nothing to compare."""
    try:
        if path.is_dir():
            frames = sorted(filter(None, (_content(file) for file in path.glob("[!.]*") if file.is_file())))
            return hashlib.sha256("".join(frames).encode()).hexdigest() if frames else ""
        return digest(path) if path.stat().st_size else ""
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


def _agreement(a: np.ndarray, b: np.ndarray) -> float:
    side = min(_DETAIL, *a.shape[:2], *b.shape[:2])
    first, second = (_grey(pixels, side) for pixels in (a, b))
    detail = [cv2.GaussianBlur(g, (0, 0), 1) - cv2.GaussianBlur(g, (0, 0), 2) for g in (first, second)]
    return float(_unit(detail[0]) @ _unit(detail[1]))
