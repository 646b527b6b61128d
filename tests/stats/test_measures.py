import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics
from statsmodels.stats.inter_rater import cohens_kappa

from gynlens.stats.agreement import confusion, measure_grades
from gynlens.stats.calibration import reliability
from gynlens.stats.estimate import Estimate, mean, proportion
from gynlens.stats.prevalence import net_benefit, predictive_values
from gynlens.stats.rater import measure
from gynlens.stats.threshold import sensitivity_threshold, youden_threshold

quick = settings(max_examples=100, deadline=None, derandomize=True, database=None)


@pytest.fixture
def reads():
    rng = np.random.default_rng(0)
    truth = rng.random(200) < 0.4
    score = (0.3 * truth + 0.7 * rng.random(200)).round(2)
    return truth, score >= 0.5, score


@quick
@given(st.integers(0, 300), st.integers(0, 300))
def test_a_share_of_independent_cases_has_the_clopper_pearson_interval(hits, misses):
    if hits + misses:
        exact = stats.binomtest(hits, hits + misses).proportion_ci()
        assert proportion(hits, hits + misses)[1:] == pytest.approx(exact, abs=1e-9)
    else:
        assert np.isnan(proportion(0, 0)).all()


def test_values_match_scikit_learn(reads):
    truth, call, score = reads
    (_, alarms), (missed, _) = metrics.confusion_matrix(truth, call)
    expected = {
        "accuracy": metrics.accuracy_score(truth, call),
        "sensitivity": metrics.recall_score(truth, call),
        "specificity": metrics.recall_score(~truth, ~call),
        "ppv": metrics.precision_score(truth, call),
        "npv": metrics.precision_score(~truth, ~call),
        "f1": metrics.f1_score(truth, call),
        "f1_published": metrics.f1_score(truth, call),
        "youden": metrics.balanced_accuracy_score(truth, call, adjusted=True),
        "missed": missed / 200,
        "false_positive": alarms / 200,
        "kappa": metrics.cohen_kappa_score(truth, call),
        "auc": metrics.roc_auc_score(truth, score),
        "brier": metrics.brier_score_loss(truth, score),
    }
    assert {key: found.value for key, found in measure(*reads).items()} == pytest.approx(expected)


def test_copies_of_a_photograph_do_not_narrow_any_interval(reads):
    once = measure(*reads)
    copied = measure(*(np.repeat(part, 5) for part in reads), np.repeat([f"p{n}" for n in range(200)], 5))
    del once["f1_published"]
    for key, estimate in once.items():
        assert copied[key] == pytest.approx(estimate), key


def test_a_clustered_interval_matches_resampling_patients_at_random():
    rng = np.random.default_rng(1)
    sizes = rng.integers(1, 9, 400)
    hits = rng.binomial(sizes, rng.beta(2, 1, 400))
    values = np.concatenate([np.arange(size) < hit for size, hit in zip(sizes, hits, strict=True)])
    draws = rng.integers(400, size=(10_000, 400))
    resampled = np.quantile(hits[draws].sum(1) / sizes[draws].sum(1), [0.025, 0.975])
    assert mean(values, np.repeat(np.arange(400), sizes))[1:] == pytest.approx(resampled, abs=0.004)


@quick
@given(
    st.lists(
        st.tuples(st.booleans(), st.booleans(), st.sampled_from([0, 0.2, 1]), st.integers(0, 5)),
        min_size=1,
        max_size=14,
    )
)
def test_every_interval_holds_its_value_and_is_never_a_point(rows):
    for key, (value, low, high) in measure(*zip(*rows, strict=True)).items():
        if not math.isnan(value):
            assert -1 - 1e-9 <= low <= value + 1e-9 and value - 1e-9 <= high <= 1 + 1e-9, key
            assert high - low > 0.01, key


def test_a_measure_without_a_denominator_is_undefined():
    found = measure([False] * 4, [False] * 4, [0.1, 0.2, 0.3, 0.4])
    undefined = {key for key, estimate in found.items() if math.isnan(estimate.value)}
    assert undefined == {"sensitivity", "ppv", "f1", "f1_published", "youden", "kappa", "auc"}


def test_a_score_that_is_no_probability_has_no_brier_score():
    assert set(measure([0, 1], score=[3, 8])) == {"auc"}


def test_a_missing_score_is_not_ranked():
    with pytest.raises(ValueError, match="NaN"):
        measure([0, 1], score=[0.2, np.nan])


@pytest.mark.parametrize(("key", "weights"), [("kappa", None), ("weighted_kappa", "quadratic")])
def test_kappa_on_many_cases_matches_statsmodels(key, weights):
    rng = np.random.default_rng(2)
    truth = rng.choice(4, 5000, p=[0.5, 0.3, 0.15, 0.05])
    call = np.clip(truth + rng.integers(-1, 2, 5000), 0, 3)
    counts = confusion(truth, call, 4)
    assert (counts == metrics.confusion_matrix(truth, call)).all()
    other, found = cohens_kappa(counts, wt=weights), measure_grades(truth, call, 4)[key]
    assert found.value == pytest.approx(other.kappa)
    assert found[1:] == pytest.approx((other.kappa_low, other.kappa_upp), abs=0.001)


def test_youden_threshold_is_the_best_and_lies_between_scores(reads):
    truth, _, score = reads
    alarms, hits, _ = metrics.roc_curve(truth, score)
    threshold = youden_threshold(truth, score)
    assert measure(truth, score >= threshold)["youden"].value == pytest.approx((hits - alarms).max())
    assert threshold == pytest.approx((score[score < threshold].max() + score[score > threshold].min()) / 2)


@pytest.mark.parametrize("wanted", [0.5, 0.9, 1])
def test_sensitivity_threshold_is_the_highest_that_is_enough(reads, wanted):
    truth, _, score = reads
    threshold = sensitivity_threshold(truth, score, wanted)
    assert (
        (score[truth] >= threshold).mean() >= wanted > (score[truth] > score[score >= threshold].min()).mean()
    )


def test_predictive_values_follow_bayes_rule():
    found = predictive_values(Estimate(0.9, 0.8, 0.95), Estimate(0.8, 0.7, 0.9), 0.1)
    assert found["ppv_at_prevalence"].value == pytest.approx(90 / (90 + 180))
    assert found["npv_at_prevalence"].value == pytest.approx(720 / (720 + 10))


def test_no_false_alarm_in_a_small_sample_does_not_promise_a_high_ppv():
    ppv = predictive_values(proportion(18, 20), proportion(20, 20), 0.01)["ppv_at_prevalence"]
    assert ppv.value == 1 and ppv.low < 0.1


def test_net_benefit_weighs_false_alarms_by_the_odds(reads):
    truth, _, score = reads
    acted = score >= 0.4
    expected = (acted & truth).mean() - (acted & ~truth).mean() * 0.4 / 0.6
    assert net_benefit(truth, score, np.array([0.4])) == pytest.approx([expected])


def test_calibration_keeps_tied_probabilities_in_one_bin():
    stated, observed, sizes = reliability(np.arange(100) % 4 == 0, np.repeat([0.0, 1.0], [80, 20]))
    assert (stated.tolist(), observed.tolist(), sizes.tolist()) == ([0, 1], [0.25, 0.25], [80, 20])
