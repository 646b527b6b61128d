from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from gynlens.cohort.cases import Case, Cohort
from gynlens.cohort.labels import Classes
from gynlens.recipe import Deciding, Recipe
from gynlens.runtime.seen import Seen
from gynlens.training.calibration import cross_fit, fit_calibration, fit_decision
from gynlens.training.design import NEVER_VALIDATED, design_study
from gynlens.training.precision import compare_calls
from gynlens.training.study import Study
from gynlens.training.validation import judge_folds

CLASSES = Classes(("low", "high"), ("high",))


def cases_of(labels, per_patient=1):
    return [
        Case(row, f"p{row // per_patient}", "", "", Path(), CLASSES.names[label], {"site": "AB"[row < 8]})
        for row, label in enumerate(labels)
    ]


def simulate(count, signal, seed=0):
    random = np.random.default_rng(seed)
    raw = random.normal(size=count)
    return (random.random(count) < expit(signal * raw - 1)).astype(int), np.c_[np.zeros(count), raw]


def test_calibration_recovers_the_true_slope_and_intercept():
    labels, logits = simulate(20_000, 2)
    scale, bias = fit_calibration(logits, labels)
    assert (scale, bias[1] - bias[0]) == pytest.approx((2, -1), abs=0.08)


def test_a_parts_own_labels_move_neither_its_scores_nor_its_thresholds():
    labels, logits = simulate(200, 2)
    parts = np.arange(200) // 50
    first = cross_fit(cases_of(labels, 2), logits, parts, CLASSES, Deciding())
    second = cross_fit(
        cases_of(np.where(parts == 0, 1 - labels, labels), 2), logits, parts, CLASSES, Deciding()
    )
    for a, b, count in zip(first[1:3], second[1:3], (50, 25), strict=True):
        same = [
            (x["score"], x["threshold"]) == (y["score"], y["threshold"]) for x, y in zip(a, b, strict=True)
        ]
        assert same == [True] * count + [False] * 3 * count


def test_cross_fitting_leaves_a_useless_network_at_chance():
    aucs = []
    for seed in range(40):
        labels, logits = simulate(150, 0, seed)
        parts = np.argsort(np.argsort(labels, kind="stable")) % 5
        rows = cross_fit(cases_of(labels), logits, parts, CLASSES, Deciding()).rows
        aucs.append(roc_auc_score(labels, [row["score"] for row in rows]))
    assert np.mean(aucs) == pytest.approx(0.5, abs=0.025)


def test_a_single_split_of_few_patients_leaves_a_useless_network_near_chance():
    labels, aucs = np.arange(60) % 2, []
    folds = np.where(np.arange(60) < 12, 0, NEVER_VALIDATED)
    study = Study(Recipe(job="grade"), cases_of(labels), CLASSES, np.arange(60), folds, 0, Path())
    for seed in range(60):
        rows = judge_folds(study, simulate(60, 0, seed)[1]).rows
        aucs.append(roc_auc_score(labels[:12], [row["score"] for row in rows]))
    assert np.mean(aucs) == pytest.approx(0.5, abs=0.07)


def test_a_chosen_sensitivity_holds_on_other_patients():
    labels, logits = simulate(3000, 2)
    rows = cross_fit(cases_of(labels), logits, np.arange(3000) % 5, CLASSES, Deciding(sensitivity=0.95)).rows
    found = np.mean([row["call"] == "high" for row in rows if row["truth"] == "high"])
    assert found == pytest.approx(0.95, abs=0.01)


def test_a_few_cases_that_keep_their_calls_by_luck_do_not_pass():
    labels, logits = simulate(1000, 2)
    decision = fit_decision(cases_of(labels), logits, CLASSES, Deciding())
    exact = decision.probabilities(logits[:20])
    outwards = np.sign(decision.scores(exact) - decision.threshold)[:, None] * [0, 1.0]
    found = compare_calls(exact, decision.probabilities(logits[:20] + outwards), labels[:20] == 1, decision)
    assert (found["agreement"], found["passed"]) == (1, False)


def test_a_precision_that_changes_calls_is_not_kept():
    labels, logits = simulate(1000, 2)
    decision = fit_decision(cases_of(labels), logits, CLASSES, Deciding())
    noise = np.random.default_rng(1).normal(size=logits.shape)
    exact, near, far = (decision.probabilities(logits + size * noise) for size in (0, 0.002, 0.2))
    assert compare_calls(exact, near, labels == 1, decision)["passed"]
    assert not compare_calls(exact, far, labels == 1, decision)["passed"]


@pytest.fixture
def cohort():
    return Cohort(Path(), cases_of(np.arange(80) // 2 % 2, per_patient=2), CLASSES)


def test_a_patient_who_shares_a_photograph_with_a_held_out_one_is_held_out(cohort):
    design = design_study(cohort, [("p0", "p30")], 5, 0, holdout="Site=b")
    assert {case.patient for case in design.held_out} == {"p0", "p1", "p2", "p3", "p30"}


def test_patients_known_to_the_starting_model_are_never_validated(cohort):
    design = design_study(cohort, [], 5, 0, seen=Seen(patients={"p3", "p4"}))
    assert np.flatnonzero(design.folds == NEVER_VALIDATED).tolist() == [6, 7, 8, 9]


def test_one_fold_is_one_split_of_whole_patients(cohort):
    folds = design_study(cohort, [], 1, 0).folds
    assert set(folds) == {0, NEVER_VALIDATED}
    assert (folds == 0).sum() == 16
    assert (folds[::2] == folds[1::2]).all()
