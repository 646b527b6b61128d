"""Fit calibration and thresholds to out-of-fold logits, never on the cases that they are reported on."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from gynlens.cohort.cases import Case
from gynlens.cohort.labels import Classes
from gynlens.recipe import Deciding
from gynlens.runtime.covariates import Covariate
from gynlens.runtime.decision import Decision, Row
from gynlens.runtime.results import case_row
from gynlens.stats.threshold import sensitivity_threshold, specificity_threshold, youden_threshold
from gynlens.training.covariates import fit_clinical

# Calibration may flatten a useless network's logits to this spread and no further. Flatter still, the
# scores would rank cases by the other folds' prevalence, which puts a pooled AUC below chance.
_LEAST_SPREAD = 0.15


def fit_decision(
    cases: Sequence[Case],
    logits: np.ndarray,
    classes: Classes,
    settings: Deciding,
    shares: np.ndarray | None = None,
    covariates: Sequence[Covariate] = (),
) -> Decision:
    labels = np.array([classes.index(case.label) for case in cases])
    scale, bias = fit_calibration(logits, labels, shares)
    decision = Decision(
        classes=list(classes.names),
        positive=list(classes.positive),
        scale=scale,
        bias=bias,
        threshold=0.5,
        patient_threshold=0.5,
        **settings.model_dump(include={"combine", "uncertain_odds"}),
    )
    probabilities = decision.probabilities(logits)
    truth = decision.is_positive[labels]
    decision.threshold, decision.patient_threshold = _thresholds(
        decision, cases, probabilities, truth, settings
    )
    if covariates:
        prevalence = None if shares is None else shares @ decision.is_positive / shares.sum()
        clinical = fit_clinical(covariates, cases, decision.scores(probabilities), truth, prevalence)
        pairs = zip(probabilities, cases, strict=True)
        joined = np.array([clinical.join(own, decision.is_positive, case) for own, case in pairs])
        clinical.threshold, clinical.patient_threshold = _thresholds(decision, cases, joined, truth, settings)
        decision.clinical = clinical
    return decision


def _thresholds(
    decision: Decision,
    cases: Sequence[Case],
    probabilities: np.ndarray,
    truth: np.ndarray,
    settings: Deciding,
) -> tuple[float, float]:
    """For an image and for a patient."""
    threshold = _threshold(truth, decision.scores(probabilities), settings, 0.5)
    if settings.combine == "max":  # She is positive if any of her images is.
        return threshold, threshold
    visits: dict[tuple[str, str], list[int]] = {}
    for row, case in enumerate(cases):
        visits.setdefault((case.patient, case.visit), []).append(row)
    return threshold, _threshold(
        np.array([truth[rows].any() for rows in visits.values()]),
        np.array([decision.scores(probabilities[rows].mean(axis=0)) for rows in visits.values()]),
        settings,
        threshold,
    )


def fit_calibration(
    logits: np.ndarray, labels: np.ndarray, shares: np.ndarray | None = None
) -> tuple[float, list[float]]:
    """One positive scale and a bias for each class, by likelihood, with Platt's softened targets.

    Given the classes' `shares`, the cases are weighted to that prevalence in place of their own.
    """
    count = logits.shape[1]
    alike = np.bincount(labels, minlength=count)[labels, None]
    weights = np.ones_like(alike) if shares is None else shares[labels, None] / alike
    weights = weights / weights.sum()
    doubt = 1 / (alike + 2)
    targets = np.where(np.eye(count, dtype=bool)[labels], 1 - doubt, doubt / (count - 1))
    offset = logits.mean(axis=0, dtype=float)
    centred = logits - offset
    spread = max(float((centred - centred.mean(axis=1, keepdims=True)).std()), 1e-2)

    def loss(parameters: np.ndarray) -> tuple[float, np.ndarray]:
        log_p = log_softmax(centred / spread * parameters[0] + parameters[1:], axis=1)
        excess = (np.exp(log_p) - targets) * weights
        gradient = np.r_[(excess * centred).sum() / spread, excess.sum(axis=0)]
        return -(weights * targets * log_p).sum(), gradient

    bounds = [(_LEAST_SPREAD, None), *[(None, None)] * count]
    slope, *bias = minimize(loss, np.r_[1.0, np.zeros(count)], jac=True, bounds=bounds).x
    return float(slope / spread), (bias - offset * slope / spread).tolist()


class Judged(NamedTuple):
    decision: Decision  # Fitted on all the parts: the final model's.
    rows: list[Row]
    patients: list[Row]
    decision_of: dict[str, Decision]  # By patient: the one that was fitted without her.
    metrics: dict[str, Any] = {}  # noqa: RUF012 (never changed). Additions to metrics.json.

    def without(self, patient: str) -> Decision:
        return self.decision_of.get(patient, self.decision)


def cross_fit(
    cases: Sequence[Case],
    logits: np.ndarray,
    parts: np.ndarray,
    classes: Classes,
    settings: Deciding,
    shares: np.ndarray | None = None,
    covariates: Sequence[Covariate] = (),
) -> Judged:
    """Judge each part with a decision fitted on the other parts."""
    rows: dict[int, Row] = {}
    patients, decision_of = [], {}
    for part in np.unique(parts):
        inside, outside = np.flatnonzero(parts == part).tolist(), np.flatnonzero(parts != part).tolist()
        others = [cases[row] for row in outside]
        decision = fit_decision(others, logits[outside], classes, settings, shares, covariates)
        for row in inside:
            judgement = decision.judge_case(logits[row], cases[row], strict=False)
            status = {"status": "ok", "reason": "", "seen_in_training": False}
            rows[row] = case_row(cases[row], decision) | status | judgement
            decision_of[cases[row].patient] = decision
        patients += decision.judge_patients(rows[row] for row in inside)
    final = fit_decision(cases, logits, classes, settings, shares, covariates)
    return Judged(final, [rows[row] for row in range(len(cases))], patients, decision_of)


def _threshold(truth: np.ndarray, scores: np.ndarray, settings: Deciding, otherwise: float) -> float:
    if truth.all() or not truth.any():
        return otherwise
    if settings.sensitivity:
        return float(sensitivity_threshold(truth, scores, settings.sensitivity))
    if settings.specificity:
        return specificity_threshold(truth, scores, settings.specificity)
    return float(youden_threshold(truth, scores))
