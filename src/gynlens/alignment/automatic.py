"""Align two photographs of one cervix, or refuse."""

from collections.abc import Iterator

import numpy as np

from gynlens.alignment.geometry import MAX_STRETCH, Alignment, stretch
from gynlens.alignment.guesses import from_keypoints, from_search
from gynlens.alignment.patches import Fit, Matcher
from gynlens.alignment.view import View, view_of
from gynlens.errors import RefusedError


def align_photographs(before: np.ndarray, after: np.ndarray) -> Alignment:
    """The matrix that lays the cervix of `before` on that of `after`. Raises `RefusedError` if unsure."""
    first, second = view_of(before), view_of(after)
    fit = _best_fit(first, second)
    if fit is None or fit.agree.sum() < 25:
        raise RefusedError("Too few patches of the cervix match.")
    to_after = np.linalg.inv(second.from_photograph)
    error = np.sqrt(np.mean(fit.errors[fit.agree] ** 2)) * to_after[0, 0]
    matrix = to_after @ fit.matrix @ first.from_photograph
    return Alignment(matrix, "automatic", int(fit.agree.sum()), len(fit.agree), float(error))


def _best_fit(before: View, after: View) -> Fit | None:
    matcher = Matcher(before, after)
    fits = [matcher.improve(guess) for guess in _guesses(before, after) if _possible(guess)]
    best = max((fit for fit in fits if _possible(fit.matrix)), key=lambda fit: fit.support, default=None)
    if best is None:
        return None
    best = matcher.improve(best.matrix)
    return best if _possible(best.matrix) else None


def _guesses(before: View, after: View) -> Iterator[np.ndarray]:
    yield from from_keypoints(before, after)
    yield from from_search(before, after, 3)


def _possible(matrix: np.ndarray) -> bool:
    return bool(1 / 9 < np.linalg.det(matrix[:2, :2]) < 9 and stretch(matrix) < MAX_STRETCH)
