"""Align two photographs of one cervix, or refuse."""

from collections.abc import Iterator

import numpy as np

from gynlens.alignment.geometry import MAX_STRETCH, Alignment, misses, move, stretch
from gynlens.alignment.guesses import from_keypoints, from_votes
from gynlens.alignment.patches import Fit, Matcher, consensus, polish
from gynlens.alignment.view import MIN_SIDE, SIDE, View, view_of
from gynlens.errors import RefusedError

MIN_MATCHES = 28  # Chance gives about 15 between two women.
MIN_SHARE = 0.1
_CERTAIN = 0.7  # No other motion can have more of the cervix behind it, so the search stops.
_MAX_GUESSES = 6
_MAX_ZOOM, _MAX_ASPECT = 3, 4
_ADVICE = "Check that both show the same cervix, in focus, or give matching points."


def align_photographs(before: np.ndarray, after: np.ndarray) -> Alignment:
    """The matrix that lays the cervix of `before` on that of `after`. Raises `RefusedError` if unsure."""
    for name, photograph in (("before", before), ("after", after)):
        _require_size(name, *photograph.shape[1::-1])
    first, second = view_of(before), view_of(after)
    matcher = Matcher(first, second)
    fit = _best_fit(matcher)
    _require_evidence(fit)
    for _ in range(2):
        if _possible((polished := polish(fit)).matrix, first) and polished.agree.sum() >= MIN_MATCHES / 2:
            fit = matcher.test(polished.matrix)
    to_after = np.linalg.inv(second.from_photograph)
    matrix = to_after @ fit.matrix @ first.from_photograph
    error = np.sqrt(np.mean(fit.errors[fit.agree] ** 2)) * to_after[0, 0]
    return Alignment(matrix / matrix[2, 2], "automatic", int(fit.agree.sum()), len(fit.agree), float(error))


def _require_size(name: str, width: int, height: int) -> None:
    if min(width, height) < max(MIN_SIDE, max(width, height) / _MAX_ASPECT):
        raise RefusedError(
            f"The {name} photograph is {width} x {height} pixels. Each side must be at least {MIN_SIDE}, "
            f"and at most {_MAX_ASPECT} times the other."
        )


def _require_evidence(fit: Fit) -> None:
    if (matches := fit.agree.sum()) < MIN_MATCHES:
        raise RefusedError(
            f"Only {matches} patches of the cervix match, and {MIN_MATCHES} are needed. {_ADVICE}"
        )
    if fit.share < MIN_SHARE:
        raise RefusedError(
            f"The photographs match at the rim, but in only {fit.share:.0%} of the middle of the cervix, and "
            f"{MIN_SHARE:.0%} is needed. {_ADVICE}"
        )


def _best_fit(matcher: Matcher) -> Fit:
    fits: list[Fit] = []
    tried: list[np.ndarray] = []
    middle = np.add(matcher.before.centre, np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)]) * SIDE / 6)
    for guess in _guesses(matcher.before, matcher.after):
        known = (misses(guess, middle, move(middle, other)).max() < 8 for other in tried)
        if any(known) or not _possible(guess, matcher.before):
            continue
        tried.append(guess)
        if _possible((fit := consensus(matcher.test(guess))).matrix, matcher.before):
            fits.append(fit)
        if len(tried) == _MAX_GUESSES or (fit.share > _CERTAIN and fit.agree.sum() >= 2 * MIN_MATCHES):
            break
    if not fits:
        raise RefusedError(f"No part of the cervix matches. {_ADVICE}")
    fits.sort(key=lambda fit: -fit.support)
    fits[:2] = [_climb(matcher, fit) if fit.support > fits[0].support / 2 else fit for fit in fits[:2]]
    best = max(fits, key=lambda fit: fit.support)
    # A still vaginal wall can outnumber a moving cervix, but cannot explain the middle.
    rival = max((consensus(fit, central=True) for fit in fits), key=lambda fit: fit.share)
    if rival.share > max(1.5 * best.share, 0.35) and _possible(rival.matrix, matcher.before):
        return _climb(matcher, rival, central=True)
    return best


def _climb(matcher: Matcher, fit: Fit, central: bool = False) -> Fit:
    """Match again while that helps, since patches that start closer match better."""
    for _ in range(2):
        again = consensus(matcher.test(fit.matrix), central)
        if again.support <= fit.support or not _possible(again.matrix, matcher.before):
            break
        fit = again
    return fit


def _guesses(before: View, after: View) -> Iterator[np.ndarray]:
    yield from from_keypoints(before, after)
    yield from from_votes(before, after)


def _possible(matrix: np.ndarray, before: View) -> bool:
    """Whether a camera could have moved so: no mirror, and little stretch or tilt."""
    x, y = before.centre
    depths = np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) * before.size @ matrix[2, :2] + matrix[2, 2]
    if depths.min() < 0.55 * depths.max():
        return False
    here = move(np.array([(x, y), (x + 1, y), (x, y + 1)]), matrix)
    local = here[1:] - here[0]
    return bool(_MAX_ZOOM**-2 < np.linalg.det(local) < _MAX_ZOOM**2 and stretch(local) < MAX_STRETCH)
