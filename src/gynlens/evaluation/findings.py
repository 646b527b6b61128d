"""Everything that is measured of a study, in the shape of metrics.json."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from gynlens.evaluation import pairs
from gynlens.evaluation.study import Rater, Study
from gynlens.output import FORMAT_VERSION
from gynlens.stats import repeats
from gynlens.stats.agreement import confusion, measure_grades
from gynlens.stats.auc import hanley_mcneil_error, placements, standard_error
from gynlens.stats.calibration import reliability
from gynlens.stats.estimate import Estimate, mean
from gynlens.stats.prevalence import predictive_values
from gynlens.stats.rater import is_probability, measure
from gynlens.stats.threshold import youden_threshold

_HAY = 99
_FEW_PATIENTS = 10


def find(study: Study, prevalence: float | None) -> dict[str, Any]:
    def each(function: Callable[[Study, Rater], Any]) -> dict[str, Any]:
        return {rater.name: found for rater in study.raters if (found := function(study, rater))}

    raters = each(lambda study, rater: _measures(study, rater, prevalence))
    return {
        "format_version": FORMAT_VERSION,
        "classes": study.question.classes.names,
        "positive": study.question.classes.positive,
        "prevalence": prevalence,
        "warnings": [*study.warnings, *_warnings(study, raters)],
        "flow": {"rows": study.rows, "excluded": study.excluded} | study.count(np.ones_like(study.truth)),
        "reads": each(_reads),
        "raters": raters,
        "thresholds": each(_threshold),
        "confusion": each(_confusion),
        "roc": each(_roc),
        "calibration": each(_calibration),
        "groups": {name: _pooled(study, members) for name, members in study.groups.items()},
        "comparisons": pairs.compare_raters(study),
        "group_comparisons": pairs.compare_groups(study),
        "agreement": pairs.agreement(study),
        "subgroups": {name: _subgroups(study, values) for name, values in study.subgroups.items()},
        "subgroup_comparisons": {
            name: pairs.compare_within(study, by) for name, by in study.subgroups.items()
        },
        "repeatability": each(_repeatability),
        "photographs": each(_photographs),
        "needle": each(_needle),
    }


def _measure(study: Study, rater: Rater, cases: np.ndarray) -> dict[str, Estimate]:
    call, score = (None if values is None else values[cases] for values in (rater.call, rater.score))
    measures = measure(study.truth[cases], call, score, study.patient[cases])
    if not gives_probability(rater):
        measures.pop("brier", None)  # A subgroup's scores may lie within 0..1 by chance.
    return measures


def gives_probability(rater: Rater) -> bool:
    return rater.score is not None and bool(rater.read.any()) and is_probability(rater.score[rater.read])


def _measures(study: Study, rater: Rater, prevalence: float | None) -> dict[str, Estimate]:
    read, n_classes = rater.read, len(study.question.classes.names)
    measures = _measure(study, rater, read)
    if rater.grade is not None:
        grades = measure_grades(study.grade[read], rater.grade[read], n_classes, study.patient[read])
        if n_classes > 2:
            measures |= {"grade_accuracy": grades["accuracy"], "grade_kappa": grades["kappa"]}
        if study.question.ordered or n_classes == 2:
            measures["weighted_kappa"] = grades["weighted_kappa"]
    if rater.call is not None and not read.all():
        found = (rater.call & read)[study.truth]
        measures["sensitivity_with_unread"] = mean(found, study.patient[study.truth])
    if rater.call is not None and prevalence is not None:
        measures |= predictive_values(measures["sensitivity"], measures["specificity"], prevalence)
    return measures


def _reads(study: Study, rater: Rater) -> dict[str, Any]:
    reasons, counts = np.unique(study.status[~rater.read], return_counts=True)
    return study.count(rater.read) | {"unread": dict(zip(reasons, counts, strict=True))}


def _threshold(study: Study, rater: Rater) -> dict[str, Any]:
    return {"value": rater.threshold, "source": rater.threshold_source} if rater.threshold_source else {}


def _confusion(study: Study, rater: Rater) -> dict[str, Any]:
    """By grade where the rater gives one, else by positive or negative."""
    names, read = study.question.classes.names, rater.read
    if rater.grade is not None:
        return {"labels": names, "counts": confusion(study.grade[read], rater.grade[read], len(names))}
    if rater.call is not None:
        labels = names if len(names) == 2 else ("negative", "positive")
        return {"labels": labels, "counts": confusion(study.truth[read], rater.call[read], 2)}
    return {}


def _roc(study: Study, rater: Rater) -> dict[str, Any]:
    truth = study.truth[rater.read]
    if rater.score is None or truth.all() or not truth.any():
        return {}
    score = rater.score[rater.read]
    placed, best = placements(truth, score), youden_threshold(truth, score)
    return {
        "delong_error": standard_error(truth, placed, study.patient[rater.read]),
        "hanley_mcneil_error": hanley_mcneil_error(
            placed[truth].mean(), int(truth.sum()), int((~truth).sum())
        ),
        "optimistic_threshold": best,
        "optimistic_sensitivity": (score[truth] >= best).mean(),
        "optimistic_specificity": (score[~truth] < best).mean(),
    }


def _calibration(study: Study, rater: Rater) -> dict[str, Any]:
    if rater.score is None or not gives_probability(rater):
        return {}
    stated, observed, sizes = reliability(study.truth[rater.read], rater.score[rater.read])
    return {
        "mean_probability": np.average(stated, weights=sizes),
        "share_positive": np.average(observed, weights=sizes),
        "expected_error": np.average(np.abs(stated - observed), weights=sizes),
        "bins": {"stated": stated, "observed": observed, "cases": sizes},
    }


def _pooled(study: Study, members: Sequence[Rater]) -> dict[str, Any]:
    """The measures of all these readers' reads together."""
    case = np.concatenate([np.flatnonzero(rater.read) for rater in members])
    call = np.concatenate([rater.call[rater.read] for rater in members if rater.call is not None])
    measures = measure(study.truth[case], call, patients=study.patient[case])
    del measures["f1_published"]
    return {"readers": [rater.name for rater in members], "measures": measures}


def _subgroups(study: Study, values: dict[str, np.ndarray]) -> dict[str, Any]:
    return {
        value: study.count(cases)
        | {"reads": {rater.name: study.count(cases & rater.read) for rater in study.raters}}
        | {"raters": {rater.name: _measure(study, rater, cases & rater.read) for rater in study.raters}}
        for value, cases in values.items()
    }


def _repeatability(study: Study, rater: Rater) -> dict[str, Any]:
    """Only photographs that share a visit and a truth should agree."""
    alike = study.visit * len(study.question.classes.names) + study.grade
    cases = rater.read & (np.bincount(alike, rater.read)[alike] > 1)
    if not cases.any():
        return {}
    found = (
        {}
        if rater.call is None
        else repeats.repeatability(rater.call[cases], alike[cases], study.patient[cases])
    )
    if rater.score is not None:
        found["score_icc"] = Estimate(repeats.intraclass(rater.score[cases], alike[cases]))
    return study.count(cases) | found


def _photographs(study: Study, rater: Rater) -> list[dict]:
    if rater.call is None:
        return []
    truth = (
        np.bincount(study.visit, study.truth)[study.visit] > 0
    )  # An unread photograph still has its truth.
    return repeats.by_photographs(
        *(array[rater.read] for array in (truth, rater.call, study.visit, study.patient))
    )


def _needle(study: Study, rater: Rater) -> dict[str, Any]:
    truth = study.truth[rater.read]
    hay = min(_HAY, int((~truth).sum()))
    if not (hay and truth.any()):
        return {}
    by_call = {} if rater.call is None else repeats.needle_by_call(truth, rater.call[rater.read], hay)
    by_score = {} if rater.score is None else repeats.needle_by_score(truth, rater.score[rater.read], hay)
    return {"negatives": hay} | by_call | by_score


def _warnings(study: Study, raters: dict[str, dict[str, Estimate]]) -> list[str]:
    warnings = [
        f"{name} is lower for positive cases than for negative ones. A score must rise with risk."
        for name, measures in raters.items()
        if "auc" in measures and measures["auc"].high < 0.5
    ]
    for kind, cases in {"positive": study.truth, "negative": ~study.truth}.items():
        if (patients := study.count(cases)["patients"]) < _FEW_PATIENTS:
            warnings.append(f"Patients with a {kind} case: {patients}. That is too few to judge a rater by.")
    return warnings
