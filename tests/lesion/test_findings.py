import numpy as np
import pytest
from sklearn.metrics import f1_score, precision_score, recall_score

from gynlens.stats.threshold import specificity_threshold
from gynlens.tasks.lesion.findings import clock_hour, outlined
from gynlens.tasks.lesion.measuring import blob_map, compare, fit_blob


def test_clock_positions_run_clockwise_from_the_top():
    assert clock_hour(np.array([0, 1, 0, -1]), np.array([-1, 0, 1, 0])).tolist() == [12, 3, 6, 9]


def test_a_called_lesion_is_always_outlined_and_a_clean_call_never_is():
    faint = np.random.default_rng(0).normal(-4, 0.5, (64, 64)).astype(np.float32)
    assert (outlined(faint, True) > 0).any()
    assert not (outlined(-faint, False) > 0).any()


@pytest.mark.parametrize("seed", range(3))
def test_pixel_figures_are_scikit_learns(seed):
    truth, found = np.random.default_rng(seed).random((2, 20, 20)) < 0.3
    figures = compare(True, truth, found, None)
    for name, score in {"dice": f1_score, "precision": precision_score, "recall": recall_score}.items():
        assert figures[name] == pytest.approx(score(truth.ravel(), found.ravel()))


def test_the_blob_recovers_a_disc():
    assert fit_blob(blob_map((0.4, 0.6, 0.2), (100, 100))[None] > 0) == pytest.approx((0.4, 0.6, 0.2))


def test_a_threshold_for_specificity_is_the_lowest_that_reaches_it():
    truth, score = [0, 0, 0, 0, 0, 1, 1], [1, 2, 3, 4, 6, 5, 7]
    assert specificity_threshold(truth, score, 0.8) == 4.5
