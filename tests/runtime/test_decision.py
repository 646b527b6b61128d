import numpy as np
import pytest

from gynlens.runtime.decision import Decision


def decision(combine="mean"):
    return Decision(
        classes=["normal", "CIN1", "CIN2", "CIN3"],
        positive=["CIN2", "CIN3"],
        scale=1,
        bias=[0] * 4,
        threshold=0.3,
        patient_threshold=0.6,
        combine=combine,
        uncertain_odds=1.5,
    )


def row(score, visit="", truth=""):
    base = {"patient": "a", "visit": visit, "truth": truth, "status": "refused" if score is None else "ok"}
    return base if score is None else base | decision().judge(np.array([1 - score, 0, score, 0]))


def test_the_call_is_always_on_the_scores_side_of_the_threshold():
    for probabilities in np.random.default_rng(0).dirichlet([1] * 4, 300):
        judged = decision().judge(probabilities)
        assert judged["score"] == pytest.approx(probabilities[2:].sum())
        assert (judged["call"] in ("CIN2", "CIN3")) == (judged["score"] >= 0.3)


def test_only_scores_near_the_threshold_are_uncertain():
    # Odds of 3:7, divided and multiplied by 1.5, are the probabilities 0.222 and 0.391.
    assert [row(score)["uncertain"] for score in (0.22, 0.23, 0.39, 0.4)] == [False, True, True, False]


def test_each_visit_has_one_call_by_the_patients_threshold():
    rows = [row(0.9, "1", "cin 3"), row(0.5, "1", "CIN1"), row(0.5, "2"), row(0.5, "2")]
    first, second = decision().judge_patients(rows)
    assert (first["score"], first["call"], first["truth"]) == (pytest.approx(0.7), "CIN2", "cin 3")
    assert second["call"] == "normal"


def test_a_patient_with_one_image_has_that_images_call():
    assert decision().judge_patients([row(0.5)])[0]["call"] == row(0.5)["call"] == "CIN2"


def test_an_unjudged_image_never_makes_a_patient_negative():
    (refused,) = decision().judge_patients([row(None)])
    (incomplete,) = decision("max").judge_patients([row(None), row(0.1)])
    (positive,) = decision("max").judge_patients([row(None), row(0.9)])
    assert [(r["status"], r.get("call")) for r in (refused, incomplete, positive)] == [
        ("refused", None),
        ("incomplete", None),
        ("ok", "CIN2"),
    ]
