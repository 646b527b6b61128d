"""Which of a cohort's cases are held out, learnt from and validated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle

import numpy as np

from gynlens.cohort.cases import Case, Cohort
from gynlens.cohort.folds import Folds, assign_folds, patient_groups
from gynlens.errors import InputError
from gynlens.runtime.seen import Seen

NEVER_VALIDATED = -1
_SINGLE_SPLIT = 5  # With one fold, one part in this many validates.


@dataclass(frozen=True)
class Design:
    cases: list[Case]
    groups: np.ndarray  # For each case. One patient's cases, and patients who share an image, have one.
    folds: np.ndarray  # The fold that validates each case, or NEVER_VALIDATED.
    held_out: list[Case]
    group_of: dict[str, int]  # By patient, the held-out ones too.


def design_study(
    cohort: Cohort,
    links: Sequence[tuple[str, str]],
    folds: Folds,
    seed: int,
    holdout: str | None = None,
    seen: Seen | None = None,
) -> Design:
    """`seen` is what the model to be fine-tuned has learnt from: those patients can validate nothing."""
    groups = patient_groups(cohort.cases, links)
    held = np.isin(groups, groups[_matching(cohort.cases, holdout)])
    known = np.isin(groups, groups[[seen is not None and case in seen for case in cohort.cases]])
    if (held & known).any():
        raise InputError(
            "The --from run was trained on some of the --holdout patients, so they test nothing."
        )
    labels = np.array([cohort.classes.index(case.label) or 0 for case in cohort.cases])
    fresh = ~held & ~known
    taught = fresh & [case.teaches and bool(case.label or not cohort.classes) for case in cohort.cases]
    if absent := [name for at, name in enumerate(cohort.classes.names) if at not in labels[taught]]:
        cause = "that the --from run was not trained on" if known.any() else "outside the --holdout"
        raise InputError(f"No patient {cause} has the class {', '.join(absent)}, so it cannot be validated.")
    if not taught.any():
        raise InputError("No patient is left to validate on: all are held out, or known to the --from run.")
    fold_of = np.full(len(groups), NEVER_VALIDATED)
    assigned = _assign(labels[taught], groups[taught], folds, seed, cohort.classes.names)
    fold_by_group = dict(zip(groups[taught], assigned, strict=True))
    # The others, such as patients with only a slide's label, are dealt round by class.
    others = [group for group in np.unique(groups[fresh]) if group not in fold_by_group]
    turns = _turns(folds, len(fold_by_group))
    fold_by_group |= zip(sorted(others, key=lambda group: labels[groups == group].max()), turns, strict=False)
    fold_of[fresh] = [fold_by_group[group] for group in groups[fresh]]
    return Design(
        cases=[case for case, out in zip(cohort.cases, held, strict=True) if not out],
        groups=groups[~held],
        folds=fold_of[~held],
        held_out=[case for case, out in zip(cohort.cases, held, strict=True) if out],
        group_of={case.patient: int(group) for case, group in zip(cohort.cases, groups, strict=True)},
    )


def _turns(folds: Folds, taken: int) -> Iterator[int]:
    if folds == "loo":
        return count(taken)
    return cycle(range(folds) if folds > 1 else [0, *[NEVER_VALIDATED] * (_SINGLE_SPLIT - 1)])


def _assign(
    labels: np.ndarray, groups: np.ndarray, folds: Folds, seed: int, names: Sequence[str]
) -> np.ndarray:
    if folds != 1:
        return assign_folds(labels, groups, folds, seed, names)
    # Calibration is cross-fitted inside the validation split, which needs two patients of each class.
    for parts in range(min(_SINGLE_SPLIT, max(2, len(set(groups)))), 1, -1):
        fold_of = assign_folds(labels, groups, parts, seed, names)
        for part in range(parts):
            if all(len(set(groups[(fold_of == part) & (labels == label)])) > 1 for label in set(labels)):
                return np.where(fold_of == part, 0, NEVER_VALIDATED)
    raise InputError("Too few patients for --folds 1, which needs 3 or more of each class. Try --folds 2.")


def _matching(cases: Sequence[Case], holdout: str | None) -> list[bool]:
    if holdout is None:
        return [False] * len(cases)
    column, equals, value = (part.strip() for part in holdout.partition("="))
    if not equals:
        raise InputError(f"--holdout takes COL=VALUE, such as site=B; found '{holdout}'.")
    rows = [{"patient": case.patient, "visit": case.visit, **case.columns} for case in cases]
    if column.lower() not in rows[0]:
        raise InputError(f"--holdout: there is no column '{column}'. The choices are: {', '.join(rows[0])}.")
    cells = [row[column.lower()] for row in rows]
    matches = [cell.casefold() == value.casefold() for cell in cells]
    if not any(matches):
        values = ", ".join(sorted(set(cells))[:20])
        raise InputError(f"--holdout: no row has {column}={value}. Values in that column: {values}.")
    return matches
