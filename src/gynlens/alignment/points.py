"""Align two photographs from matching points that somebody picked."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from gynlens.alignment.geometry import MAX_STRETCH, Alignment, fit_affine, misses, stretch
from gynlens.cohort.table import parse_number, read_rows
from gynlens.errors import InputError, RefusedError

COLUMNS = ("before_x", "before_y", "after_x", "after_y")
_MIN_BREADTH = 0.1  # Of the points' spread across their line, against that along it.
_MAX_MISS = 0.06  # Of the points' distance from their centre.


def read_points(path: Path) -> tuple[np.ndarray, np.ndarray]:
    """The x and y of each point in `before`, and in `after`."""
    columns, rows = read_rows(path, COLUMNS)
    if missing := [name for name in COLUMNS if name not in columns]:
        raise InputError(f"{path} has no column {missing[0]!r}. It needs {', '.join(COLUMNS)}.")
    points = np.empty((len(rows), 4))
    for point, (number, row) in zip(points, rows.items(), strict=True):
        for at, name in enumerate(COLUMNS):
            point[at] = parse_number(cell := row[columns.index(name)])
            if not np.isfinite(point[at]):
                raise InputError(f"{path}, row {number}: {name} is {cell!r}. It must be a number of pixels.")
    if len(points) < 3:
        raise InputError(
            f"{path} has {len(points)} points. Give at least 3; with 4 or more they are checked."
        )
    return points[:, :2], points[:, 2:]


def align_points(before: ArrayLike, after: ArrayLike) -> Alignment:
    """The affine matrix through three or more pairs. A perspective one would fit any four, right or wrong."""
    source, target = np.asarray(before, float), np.asarray(after, float)
    if source.shape != target.shape or source.shape[1:] != (2,) or not np.isfinite([source, target]).all():
        raise InputError(
            f"Points must be two equal lists of finite x and y, not {source.shape} and {target.shape}."
        )
    if len(source) < 3:
        raise RefusedError(f"There are {len(source)} pairs of points. At least 3 are needed.")
    for name, points in (("before", source), ("after", target)):
        along, across = np.linalg.svd(points - points.mean(axis=0), compute_uv=False)
        if across <= _MIN_BREADTH * along:
            raise RefusedError(f"The points of {name} lie nearly on one line. Spread them round the os.")
    matrix = fit_affine(source, target)
    errors = misses(matrix, source, target)
    allowed = _MAX_MISS * np.sqrt(target.var(axis=0).sum())
    if errors.max() > allowed:
        raise RefusedError(
            f"The points disagree: the best matrix misses one by {errors.max():.1f} pixels, and "
            f"{allowed:.1f} are allowed. Check that each pair marks the same spot."
        )
    if np.linalg.det(matrix) <= 0:
        raise RefusedError(
            "The points mirror the photograph. Check their order, and that x and y are not swapped."
        )
    if stretch(matrix) > MAX_STRETCH:
        raise RefusedError(
            f"The points stretch the photograph {stretch(matrix):.1f} times more one way than the other, and "
            f"{MAX_STRETCH} is allowed. Check that each pair marks the same spot."
        )
    return Alignment(matrix, "points", len(source), len(source), float(np.sqrt(np.mean(errors**2))))
