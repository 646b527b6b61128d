"""Compare raters, and groups of them, on the cases that both have read."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Any

import numpy as np

from gynlens.evaluation.study import Rater, Study
from gynlens.stats import comparison
from gynlens.stats.agreement import kappa

Row = dict[str, Any]


def compare_raters(study: Study) -> list[Row]:
    rows = []
    for first, second in combinations(study.raters, 2):
        rows += [*_paired(study, first, second, first.read), *_as_published(study, first, second)]
    return _corrected(rows)


def compare_within(study: Study, subgroups: dict[str, np.ndarray]) -> list[Row]:
    """AUC and accuracy within each value of one column, corrected over all of its values."""
    return _corrected(
        [
            {"subgroup": value} | row
            for value, cases in subgroups.items()
            for first, second in combinations(study.raters, 2)
            for row in _paired(study, first, second, cases, by_class=False)
        ]
    )


def compare_groups(study: Study) -> list[Row]:
    """Each group against each rater that is in no group, and each group with which it shares no reader."""
    grouped = {rater.name for members in study.groups.values() for rater in members}
    sides = {r.name: [r] for r in study.raters if r.call is not None and r.name not in grouped} | study.groups
    rows = []
    for (a, firsts), (b, seconds) in combinations(sides.items(), 2):
        if b in study.groups and not {r.name for r in firsts} & {r.name for r in seconds}:
            rows += [
                {"a": a, "b": b} | row for row in _mcnemar(study, firsts, seconds, np.True_, by_class=True)
            ]
    return _corrected(rows)


def agreement(study: Study) -> list[Row]:
    """Kappa between each two raters: on positive or negative, and weighted on their grades."""
    rows = []
    n_classes = len(study.question.classes.names)
    for first, second in combinations(study.raters, 2):
        if first.call is None or second.call is None:
            continue
        both = first.read & second.read
        patient = study.patient[both]
        row: Row = {"a": first.name, "b": second.name, "cases": int(both.sum())}
        row["kappa"] = kappa(first.call[both], second.call[both], patient)
        if first.grade is not None and second.grade is not None and study.question.ordered and n_classes > 2:
            row["weighted_kappa"] = kappa(
                first.grade[both], second.grade[both], patient, n_classes, weighted=True
            )
        rows.append(row)
    return rows


def _paired(
    study: Study, first: Rater, second: Rater, cases: np.ndarray, by_class: bool = True
) -> Iterator[Row]:
    names = {"a": first.name, "b": second.name}
    if first.score is not None and second.score is not None:
        both = cases & first.read & second.read
        gap, p = comparison.delong(
            study.truth[both], first.score[both], second.score[both], study.patient[both]
        )
        yield (
            names
            | _result("delong", "auc", int(both.sum()), gap.value, p)
            | {"low": gap.low, "high": gap.high}
        )
    if first.call is not None and second.call is not None:
        yield from (names | row for row in _mcnemar(study, [first], [second], cases, by_class))


def _mcnemar(
    study: Study,
    firsts: Sequence[Rater],
    seconds: Sequence[Rater],
    cases: np.ndarray | np.bool_,
    by_class: bool,
) -> Iterator[Row]:
    """Each read on one side is paired with each read of the same case on the other."""
    parts = []
    for first, second in product(firsts, seconds):
        assert first.call is not None and second.call is not None
        both = np.flatnonzero(cases & first.read & second.read)
        parts.append((both, first.call[both], second.call[both]))
    case, a, b = map(np.concatenate, zip(*parts, strict=True))
    truth = study.truth[case]
    among = {"accuracy": np.ones_like(truth)} | (
        {"sensitivity": truth, "specificity": ~truth} if by_class else {}
    )
    for measure, rows in among.items():
        p = comparison.mcnemar(truth[rows], a[rows], b[rows], study.patient[case[rows]])
        test = "mcnemar" if measure == "accuracy" else f"mcnemar_{measure}"
        counted = int((np.bincount(case[rows]) > 0).sum())
        yield _result(test, measure, counted, _gap((a == truth)[rows], (b == truth)[rows]), p)


def _as_published(study: Study, first: Rater, second: Rater) -> Iterator[Row]:
    if first.call is None or second.call is None:
        return
    both = first.read & second.read
    a, b = (first.call == study.truth)[both], (second.call == study.truth)[both]
    for test, p in {
        "z": comparison.two_proportions(a, b),
        "mann_whitney": comparison.mann_whitney(a, b),
    }.items():
        result = _result(test, "accuracy", len(a), _gap(a, b), p) | {"paired": False}
        yield {"a": first.name, "b": second.name} | result


def _gap(first: np.ndarray, second: np.ndarray) -> float:
    return float(first.mean() - second.mean()) if len(first) else np.nan


def _result(test: str, measure: str, cases: int, difference: float, p: float) -> Row:
    return {
        "test": test,
        "measure": measure,
        "paired": True,
        "cases": cases,
        "difference": difference,
        "p": p,
    }


def _corrected(rows: list[Row]) -> list[Row]:
    """Holm's correction, with each kind of test as one family."""
    for test in {row["test"] for row in rows}:
        family = [row for row in rows if row["test"] == test]
        for row, corrected in zip(family, comparison.holm([row["p"] for row in family]), strict=True):
            row["p_holm"] = corrected
    return rows
