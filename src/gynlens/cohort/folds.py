"""Folds that never part one patient's images."""

from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from gynlens.cohort.cases import Case
from gynlens.errors import InputError

Folds = int | Literal["loo"]  # "loo" is a fold for each group.
_ATTEMPTS = 20


def components(count: int, pairs: Iterable[tuple[int, int]]) -> np.ndarray:
    """A number for each of `count` items, shared by those that a chain of pairs joins."""
    ends = np.array(list(pairs), dtype=int).reshape(-1, 2)
    graph = coo_array((np.ones(len(ends)), (ends[:, 0], ends[:, 1])), shape=(count, count))
    return connected_components(graph, directed=False)[1].astype(int)


def patient_groups(cases: Sequence[Case], links: Iterable[tuple[str, str]] = ()) -> np.ndarray:
    """A group for each case, numbered by patient id. Linked patients share one, even through absent ones."""
    links = list(links)
    patients = sorted({case.patient for case in cases}.union(*links))
    number = {patient: at for at, patient in enumerate(patients)}
    groups = components(len(patients), [(number[a], number[b]) for a, b in links])
    return np.unique(groups[[number[case.patient] for case in cases]], return_inverse=True)[1]


def assign_folds(
    labels: np.ndarray, groups: np.ndarray, folds: Folds, seed: int, names: Sequence[str] | None = None
) -> np.ndarray:
    """A fold from 0 for each case, with each class spread evenly. `names` are the classes', for errors."""
    classes, label_at = np.unique(labels, return_inverse=True)
    patients, group_at = np.unique(groups, return_inverse=True)
    counts = np.zeros((len(patients), len(classes)))
    np.add.at(counts, (group_at, label_at), 1)
    holders = (counts > 0).sum(axis=0)
    if folds == "loo":
        if holders.min() > 1:
            return group_at
        folds = max(len(patients), 2)
    if folds < 2:
        raise InputError(f"Cross-validation needs 2 or more folds, not {folds}.")
    if folds <= len(patients) and holders.min() > 1:
        random = np.random.default_rng(seed)
        for _ in range(_ATTEMPTS):
            fold_of = _deal(counts, folds, random)
            if all(len(set(fold_of[column > 0])) > 1 for column in counts.T):
                return fold_of[group_at]
    tally = ", ".join(
        f"{names[label] if names else f'class {label}'}: {count}"
        for label, count in zip(classes, holders, strict=True)
    )
    if len(classes) == 1:
        advice = f"Add patients, or give --folds {len(patients)}." if len(patients) > 1 else "Add patients."
        raise InputError(f"Too few patients for {folds} folds ({len(patients)} in all). {advice}")
    if holders.min() < 2:
        advice = "Each class needs 2 or more: add patients, or merge the class with its neighbour."
    else:
        advice = f"Add patients, or give --folds {len(patients) if folds > len(patients) else folds + 1}."
    raise InputError(f"Too few patients for {folds} folds ({len(patients)} in all; {tally}). {advice}")


def _deal(counts: np.ndarray, folds: int, random: np.random.Generator) -> np.ndarray:
    """Give each group to the fold that has least of its classes: rare classes first, then large groups."""
    shares = counts / counts.sum(axis=0)
    rarity = np.where(counts > 0, (counts > 0).sum(axis=0), np.inf).min(axis=1)
    size = counts.sum(axis=1) * random.uniform(0.5, 1, len(counts))
    held = np.zeros((folds, counts.shape[1]))
    fold_of = np.empty(len(counts), dtype=int)
    for group in np.lexsort((-size, rarity)):
        present = held > 0
        confined = (present & (present.sum(axis=0) == 1) & (counts[group] > 0)).sum(axis=1)
        fold = np.lexsort((held.sum(axis=1), held @ shares[group], confined))[0]
        held[fold] += shares[group]
        fold_of[group] = fold
    return random.permutation(folds)[fold_of]
