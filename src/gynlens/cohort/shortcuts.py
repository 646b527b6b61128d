"""Does something trivial, such as brightness or site, predict the label?

The AUC over rows says how strongly. The test of whether that is chance counts a patient once in each class
that she has, since her images resemble each other.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.stats import mannwhitneyu, random_table

NOTABLE_AUC = 0.65
STRONG_AUC = 0.75
FALSE_ALARMS = 0.01  # For all the tests of one cohort together.
_FEWEST_PATIENTS = 3
_DRAWS = 20_000


class Shortcut(NamedTuple):
    cue: str
    auc: float
    p: float


class Cue(NamedTuple):
    """A value for each row: a number, or text for a category. Several cues may share a name."""

    name: str
    values: np.ndarray


def image_cues(colours: np.ndarray, sizes: np.ndarray) -> list[Cue]:
    """Cues from each row's mean red, green and blue, and from its width and height."""
    red, green, blue = ((colours + 1) / (colours + 1).sum(axis=1, keepdims=True)).round(4).T
    width, height = sizes.T
    return [
        Cue("brightness", colours @ (0.299, 0.587, 0.114)),
        *(Cue("colour", values) for values in (red - green, blue, red - blue, green)),
        Cue("image size", width * height),
        Cue("image size", width / height),
        Cue("image size", np.array([f"{w}x{h}" for w, h in sizes])),
    ]


def find_shortcuts(
    cues: Sequence[Cue], questions: Sequence[np.ndarray], groups: np.ndarray
) -> list[Shortcut]:
    """The strongest result for each name of cue. A question is a truth value for each row."""
    cues = [cue for cue in cues if len(np.unique(cue.values)) > 1]
    questions = [truth for truth in questions if truth.any() and not truth.all()]
    level = FALSE_ALARMS / max(len(cues) * len(questions), 1)
    found: dict[str, Shortcut] = {}
    for truth in questions:
        for name, values in cues:
            test: Callable[..., tuple[float, float]] = _category if values.dtype.kind == "U" else _number
            auc, p = test(values, truth, groups)
            if p < level and auc >= (found[name].auc if name in found else NOTABLE_AUC):
                found[name] = Shortcut(name, auc, p)
    return list(found.values())


def _auc(scores: np.ndarray, truth: np.ndarray) -> float:
    return float(mannwhitneyu(scores[truth], scores[~truth], method="asymptotic").statistic) / float(
        truth.sum() * (~truth).sum()
    )


def _number(values: np.ndarray, truth: np.ndarray, groups: np.ndarray) -> tuple[float, float]:
    units, unit_at = np.unique(2 * groups + truth, return_inverse=True)
    means = np.bincount(unit_at, values) / np.bincount(unit_at)
    means = means.astype(np.float32)  # Means of equal values must tie, however many were added up.
    auc = _auc(values, truth)
    return max(auc, 1 - auc), float(mannwhitneyu(means[units % 2 == 1], means[units % 2 == 0]).pvalue)


def _category(values: np.ndarray, truth: np.ndarray, groups: np.ndarray) -> tuple[float, float]:
    """Score each row by its category's share of positives. Categories of few patients count as one."""
    codes = np.unique(values, return_inverse=True)[1]
    patients = np.bincount(np.unique(np.stack([codes, groups]), axis=1)[0])
    common = np.argsort(-patients, kind="stable")[:50]
    kept = np.isin(codes, common) & (patients[codes] >= _FEWEST_PATIENTS)
    codes = np.unique(np.where(kept, codes, -1), return_inverse=True)[1]
    auc = _auc((np.bincount(codes, truth) / np.bincount(codes))[codes], truth)
    if auc < NOTABLE_AUC:
        return auc, 1.0
    first = np.unique(2 * groups + truth, return_index=True)[1]
    table = np.zeros((codes.max() + 1, 2), dtype=int)
    np.add.at(table, (codes[first], truth[first].astype(int)), 1)
    return auc, _independence(table[table.any(axis=1)])


def _independence(table: np.ndarray) -> float:
    """The p-value of chi-squared among random tables with the same margins, which holds for small counts."""
    tables = random_table(table.sum(axis=1), table.sum(axis=0), seed=0)
    expected = tables.mean()
    observed = ((table - expected) ** 2 / expected).sum()
    drawn = ((tables.rvs(_DRAWS) - expected) ** 2 / expected).sum(axis=(1, 2))
    return float((1 + (drawn >= observed - 1e-9).sum()) / (1 + _DRAWS))
