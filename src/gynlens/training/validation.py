"""Out-of-fold logits to results, and results to figures with intervals."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from gynlens.cohort.labels import Classes
from gynlens.report.page import interval
from gynlens.runtime.decision import Decision, Row, by_visit
from gynlens.stats.agreement import confusion, measure_grades
from gynlens.stats.comparison import delong
from gynlens.stats.rater import measure
from gynlens.training.calibration import Judged, cross_fit
from gynlens.training.covariates import describe
from gynlens.training.design import NEVER_VALIDATED
from gynlens.training.study import Levels, Study


def judge_folds(study: Study, logits: np.ndarray) -> Judged:
    """From each case's out-of-fold logits, the final decision and the cross-fitted case and patient rows."""
    validated = np.flatnonzero(study.folds != NEVER_VALIDATED)
    cases, logits, folds = [study.cases[row] for row in validated], logits[validated], study.folds[validated]
    parts, shares = folds, None
    if not np.ptp(folds):
        parts = _deal(study.groups[validated], study.labels[validated])
        # Parts this small cannot be stratified. Calibrated to the other parts' prevalence, each patient
        # would be pushed away from her own class, so the prevalence comes from the training patients.
        trained = study.labels[study.folds == NEVER_VALIDATED]
        shares = np.bincount(trained, minlength=len(study.classes.names)) + 0.5
    elif len(set(folds)) == len(set(study.groups[validated])):
        # Likewise with one patient to a fold. A prevalence that is the same for all ranks nobody.
        shares = np.bincount(study.labels, minlength=len(study.classes.names)) + 0.5
    judge = partial(
        cross_fit, cases, parts=parts, classes=study.classes, settings=study.recipe.decision, shares=shares
    )
    covariates = [describe(name, study.cases) for name in study.recipe.covariates]
    judged = judge(logits, covariates=covariates)
    if covariates:
        alone = judge(np.zeros_like(logits), covariates=covariates)
        found = _contrast(study, {"image": judge(logits), "covariates": alone, "both": judged})
        missing = {each.name: sum(not each.read(case) for case in cases) for each in covariates}
        judged = judged._replace(metrics={"covariates": {"missing": missing} | found})
    fold_of = {case.patient: int(fold) + 1 for case, fold in zip(cases, folds, strict=True)}
    for row in judged.rows + judged.patients:
        row["fold"] = fold_of[row["patient"]]
    return judged


def judge_visits(rows: Sequence[Row], without: Callable[[str], Decision]) -> list[Row]:
    """Each visit under the decision that was fitted `without` its patient."""
    return [without(own[0]["patient"]).judge_patients(own)[0] for own in by_visit(rows)]


def _contrast(study: Study, arms: dict[str, Judged]) -> dict[str, Any]:
    """Each arm's measures, and what both together gain in AUC over each alone."""
    group_of = {case.patient: int(group) for case, group in zip(study.cases, study.groups, strict=True)}
    found: dict[str, Any] = {"validation": {}, "gain": {}}
    for level in ("image", "patient"):
        scored = {
            name: Scored(arm.rows if level == "image" else arm.patients, study.classes, group_of)
            for name, arm in arms.items()
        }
        asked = {name: each.question(study.classes.positive) for name, each in scored.items()}
        (truth, _, both), groups = asked["both"], scored["both"].groups
        found["validation"][level] = {name: measure(*question, groups) for name, question in asked.items()}
        found["gain"][level] = {
            name: delong(truth, both, asked[name][2], groups)[0] for name in ("image", "covariates")
        }
    return found


def _deal(groups: np.ndarray, labels: np.ndarray, parts: int = 10) -> np.ndarray:
    """Deal a single validation split's patients into parts, class by class."""
    order = sorted(np.unique(groups), key=lambda group: labels[groups == group].max())
    part_of = {group: position % parts for position, group in enumerate(order)}
    return np.array([part_of[group] for group in groups])


class Scored:
    """The rows that have a truth and a score, as arrays."""

    def __init__(self, rows: Sequence[Row], classes: Classes, group_of: dict[str, int]) -> None:
        scored = [row for row in rows if "score" in row and row["truth"]]
        self.classes = classes
        self.left_out = sum(row["status"] != "ok" for row in rows)
        self.truth = np.array([classes.index(row["truth"]) for row in scored], dtype=int)
        self.call = np.array([classes.index(row["call"]) for row in scored], dtype=int)
        self.groups = np.array([group_of[row["patient"]] for row in scored], dtype=int)
        probabilities = [[row[f"p_{name}"] for name in classes.names] for row in scored]
        self.probabilities = np.reshape(probabilities, (len(scored), len(classes.names)))
        self.confusion = confusion(self.truth, self.call, len(classes.names))

    def question(self, positive: Sequence[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Truth, call and score for whether a case is in one of the `positive` classes."""
        chosen = np.isin(self.classes.names, positive)
        return chosen[self.truth], chosen[self.call], np.minimum(self.probabilities @ chosen, 1.0)

    def metrics(self) -> dict[str, Any]:
        names = self.classes.names
        found: dict[str, Any] = {
            "count": len(self.truth),
            "not_judged": self.left_out,
            "measures": measure(*self.question(self.classes.positive), self.groups),
            "confusion": self.confusion,
        }
        if len(names) > 2:
            found["grades"] = measure_grades(self.truth, self.call, len(names), self.groups)
            found["or_worse"] = {
                f"{name}+": measure(*self.question(names[first:]), self.groups)
                for first, name in list(enumerate(names))[1:]
            }
        return found


def score_levels(levels: Levels, classes: Classes, group_of: dict[str, int]) -> dict[str, Scored]:
    """Leaves out a level that has no score, such as the slides of a model without a slide rule."""
    scored = {level: Scored(rows, classes, group_of) for level, rows in levels.items()}
    return {level: found for level, found in scored.items() if len(found.truth)}


def headline(levels: dict[str, Any], finding: str = "") -> str:
    aucs = [f"AUC {interval(m['measures']['auc'])} per {level}" for level, m in levels.items()]
    return "; ".join([*aucs, *filter(None, [finding])]) or "No case was given a call"


def chance_warnings(levels: dict[str, Any], test: str) -> list[str]:
    """A warning if an AUC's interval does not lie wholly above chance."""
    aucs = {level: metrics["measures"]["auc"] for level, metrics in levels.items()}
    weak = {level: auc for level, auc in aucs.items() if auc.low <= 0.5}
    if not weak:
        return []
    figures = " and ".join(f"{interval(auc)} per {level}" for level, auc in weak.items())
    relation = "includes" if any(auc.high >= 0.5 for auc in weak.values()) else "lies below"
    return [
        f"This model was not shown to be better than chance per {' or per '.join(weak)}: in {test}, the "
        f"95% interval of its AUC {relation} chance (0.5): {figures}. Do not rely on those calls."
    ]
